// "My board": the player copies the counters on a real board, in any order, and gets advice.

import { pointingOut } from "./coach.js";
import { data, has, members } from "./data.js";
import { byId } from "./dom.js";
import { Position } from "./rules.js";
import { page } from "./state.js";
import { animateMove, showTable } from "./table.js";
import { listed, plural } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Notice } from "./dom.js" */

/** The position after the moves that the puzzle fixes. */
export const opening = new Position(data.puzzle, data.puzzle.after);
/** The points on which every game of this puzzle has its first counters. */
const due = (opening.counters & ~data.puzzle.covered) | (data.puzzle.start === null ? 0 : 1 << data.puzzle.start);

export class MyBoard {
  /** @param {number} point */
  pick(point) {
    const [name, { placed, leave }] = [data.names[point], data.puzzle];
    if (has(placed, point)) page().refusal = `${name} is covered before play, and stays so.`;
    else if (has(leave, point)) page().refusal = `${name} must stay empty. If it holds a counter, lift that first.`;
    else this.flip(1 << point);
  }

  restart() {
    this.flip(page().covered ^ data.puzzle.covered);
  }

  /** @param {number} set */
  flip(set) {
    Object.assign(page(), { covered: page().covered ^ set, refusal: undefined });
  }

  show() {
    const { covered, refusal } = page();
    // Beyond the opening the order is unknown, so no move is the first.
    const early = [opening, ...opening.moves.map((_, count) => opening.at(count))].find(({ counters }) => counters === covered);
    const position = early ?? new Position({ ...data.puzzle, covered, start: null, startFrom: null, after: [] }, []);
    const [overlay, notice] = this.advice(position, Boolean(early));
    showTable("Copy your board", position, overlay, refusal ? { text: refusal, tone: "bad" } : notice);
    byId("clock").hidden = true;
  }

  /** @param {Position} position @param {boolean} isEarly @returns {[Overlay, Notice]} */
  advice(position, isEarly) {
    const fixed = isEarly && opening.moves.at(position.moves.length);
    const move = fixed ? opening.canWin() && fixed : position.hint();
    const [lift, missing] = [data.lifts[position.empty] ?? 0, isEarly ? 0 : due & position.empty];
    const plain = { marks: new Map(), routes: [] };
    if (missing || (lift & due && opening.canWin())) {
      const text = missing ? `This game begins by covering ${listed(due)}. Tap ${listed(missing)} too, if your board did.` : "No win is left.";
      return [plain, { text, action: ["Start again", () => this.restart()] }];
    }
    if (position.left === 0) return [plain, { text: "Solved! Every counter is down.", tone: "good" }];
    if (move && !position.counters) {
      return [plain, { text: `Tap each point that is covered on your own board, in any order. If none is, play ${move.text}.` }];
    }
    if (move) {
      const play = () => {
        this.flip(1 << move.to);
        animateMove(move);
      };
      return [pointingOut(move), { text: `Play ${move.text}. This board can still be won.`, tone: "good", action: ["Play it", play] }];
    }
    if (!lift || lift & due) return [plain, { text: `This puzzle has no solution: ${data.whyNoSolution}.`, tone: "bad" }];
    for (const point of members(lift)) plain.marks.set(point, { look: "lift", said: "lift it", tag: "lift" });
    const why = position.left < 0 ? `The game has only ${plural(data.puzzle.counters, "counter")}.` : "No win is left.";
    const text = `${why} Lift ${listed(lift)}, and it can be won again. No fewer will do.`;
    return [plain, { text, tone: "bad", action: ["Lift", () => this.flip(lift)] }];
  }
}
