// "My board": the player copies the counters on a real board, in any order, and gets advice.

import { currentAttempt } from "./attempts.js";
import { pointingOut } from "./coach.js";
import { data, has, members } from "./data.js";
import { byId } from "./dom.js";
import { Position, opening } from "./rules.js";
import { page, shownVisit } from "./state.js";
import { animateMove, showTable } from "./table.js";
import { listed, noSolutionText, plural } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Deed, Notice } from "./notice.js" */
/** @import { Link } from "./link.js" */

/** The points on which every game of this puzzle has its first counters. */
const due = (opening.counters & ~data.puzzle.covered) | (data.puzzle.start === null ? 0 : 1 << data.puzzle.start);

const MOST_BOARDS_SEEN = 100;

/** @param {number} covered @param {number} counters */
const boardKey = (covered, counters) => `${covered} ${counters}`;

/** Whether My board is like this now, or has been since its last Restart. @param {number} covered @param {number} counters */
export function isOwnBoard(covered, counters) {
  const present = boardKey(page().covered, currentAttempt().counters);
  return [present, ...(page().boardsSeen ?? [])].includes(boardKey(covered, counters));
}

/** @param {number} covered @param {number} counters */
function noteBoardSeen(covered, counters) {
  const key = boardKey(covered, counters);
  const others = (page().boardsSeen ?? []).filter((seen) => seen !== key);
  page().boardsSeen = [...others, key].slice(-MOST_BOARDS_SEEN);
}

/** Like `Solo`, it keeps nothing of its own. The game has as many counters as Play has. */
export class MyBoard {
  constructor() {
    this.visited = shownVisit()?.board;
    this.own = this.visited ?? page();
    this.puzzle = { ...data.puzzle, counters: (this.visited ?? currentAttempt()).counters };
  }

  /** @returns {Link} */
  link() {
    return { tab: "my-board", puzzle: { ...this.puzzle, covered: this.own.covered }, moves: [] };
  }

  visitText() {
    return this.visited && "This board came from a link.";
  }

  /** @param {number} point */
  pick(point) {
    const name = data.names[point];
    if (has(this.puzzle.placed, point)) return this.refuse(`${name} is covered before play, and stays so.`);
    if (has(this.puzzle.leave, point)) return this.refuse(`${name} must stay empty. If it holds a counter, lift that first.`);
    return this.flip(1 << point);
  }

  /** @returns {Deed} */
  restart() {
    if (!this.visited) page().boardsSeen = [];
    const { did } = this.flip(this.own.covered ^ this.puzzle.covered);
    return { did: did ? `Restarted. ${did}` : "Restarted" };
  }

  /** @param {string} refusal @returns {Deed} */
  refuse(refusal) {
    return { refusal };
  }

  /** Covers the empty points of the set, and lifts the counters from its other points. @param {number} set @returns {Deed} */
  flip(set) {
    const [lifted, covered] = [set & this.own.covered, set & ~this.own.covered];
    this.own.covered ^= set;
    const changes = [lifted && `Lifted ${listed(lifted)}`, covered && `Covered ${listed(covered)}`];
    return { did: changes.filter(Boolean).join(". ") };
  }

  show() {
    const { puzzle } = this;
    const { covered } = this.own;
    if (!this.visited) noteBoardSeen(covered, puzzle.counters);
    const begun = new Position(puzzle, puzzle.after);
    const early = [begun, ...puzzle.after.map((_, count) => begun.at(count))].find(({ counters }) => counters === covered);
    // Beyond the opening the order is unknown, so no move is the first.
    const position = early ?? new Position({ ...puzzle, covered, start: null, startFrom: null, after: [] }, []);
    const [overlay, notice] = this.advice(position, Boolean(early), begun.canWin());
    showTable("Copy your board", position, overlay, notice);
    const source = this.visited ? "the link" : "Play";
    byId("conditions").prepend(`The game has ${plural(puzzle.counters, "counter")}, as in ${source}. `);
    byId("clock").hidden = true;
  }

  /** @param {Position} position @param {boolean} isEarly @param {boolean} isSolvable @returns {[Overlay, Notice]} */
  advice(position, isEarly, isSolvable) {
    /** @type {Overlay} */
    const plain = { marks: new Map(), routes: [] };
    /** @type {[string, () => Deed]} */
    const startAgain = ["Start again", () => this.restart()];
    const missing = isEarly ? 0 : due & position.empty;
    if (missing) {
      const text = `This game begins by covering ${listed(due)}. Tap ${listed(missing)} too, if your board did.`;
      return [plain, { text, action: startAgain }];
    }
    if (position.left === 0) return [plain, { text: "Solved! Every counter is down.", tone: "good" }];

    const fixed = isEarly && opening.moves.at(position.moves.length);
    const move = fixed ? isSolvable && fixed : position.hint();
    if (move && !position.counters) {
      return [plain, { text: `Tap each point that is covered on your own board, in any order. If none is, play ${move.text}.` }];
    }
    if (move) {
      const play = () => {
        this.flip(1 << move.to);
        animateMove(move);
        return { did: `Played ${move.text}` };
      };
      const text = `Play ${move.text}. This board can still be won.`;
      return [pointingOut(move), { text, tone: "good", action: ["Play it", play] }];
    }

    const lift = isEarly && due ? 0 : position.fewestToLift(position.counters & ~due);
    if (!lift && isSolvable) return [plain, { text: "No win is left.", action: startAgain }];
    if (!lift) return [plain, { text: noSolutionText(this.puzzle), tone: "bad" }];
    for (const point of members(lift)) plain.marks.set(point, { look: "lift", said: "lift it", tag: "lift" });
    const why = position.left < 0 ? `The game has only ${plural(this.puzzle.counters, "counter")}.` : "No win is left.";
    const text = `${why} Lift ${listed(lift)}, and it can be won again. No fewer will do.`;
    return [plain, { text, tone: "bad", action: ["Lift", () => this.flip(lift)] }];
  }
}
