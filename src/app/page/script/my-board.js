// "My board": the player copies the counters on a real board, in any order, and gets advice.

import { writeAddress } from "./address.js";
import { pointingOut } from "./coach.js";
import { data, has, members } from "./data.js";
import { byId } from "./dom.js";
import { Position } from "./rules.js";
import { listed, plural } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Notice } from "./dom.js" */
/** @import { Table } from "./table.js" */

export class MyBoard {
  /** @param {Table} table @param {number} covered */
  constructor(table, covered) {
    this.table = table;
    this.covered = covered;
  }

  /** @param {number} point */
  pick(point) {
    const [name, { placed, leave }] = [data.names[point], data.puzzle];
    if (has(placed, point)) this.table.tell({ text: `${name} is covered before play, and stays so.`, tone: "bad" });
    else if (has(leave, point)) this.table.tell({ text: `${name} must stay empty. If it holds a counter, lift that first.`, tone: "bad" });
    else this.flip(1 << point);
  }

  restart() {
    this.flip(this.covered);
  }

  /** @param {number} set */
  flip(set) {
    this.covered ^= set;
    this.show();
  }

  show() {
    // The order is unknown, so no move is the first.
    const puzzle = { ...data.puzzle, covered: this.covered, start: null, startFrom: null, after: [] };
    const position = new Position(puzzle, []);
    this.table.show("Copy your board", position, ...this.advice(position));
    byId("clock").hidden = true;
    writeAddress({ mode: "my-board", puzzle, moves: [] });
  }

  /** @param {Position} position @returns {[Overlay, Notice]} */
  advice(position) {
    const [move, lift] = [position.hint(), data.lifts[position.empty]];
    const plain = { marks: new Map(), routes: [] };
    if (position.left === 0) return [plain, { text: "Solved! Every counter is down.", tone: "good" }];
    if (move && !this.covered) {
      return [plain, { text: `Tap each point that is covered on your own board, in any order. If none is, play ${move.text}.` }];
    }
    if (move) {
      const play = () => {
        this.flip(1 << move.to);
        this.table.animate(move);
      };
      return [pointingOut(move), { text: `Play ${move.text}. This board can still be won.`, tone: "good", action: ["Play it", play] }];
    }
    if (!lift) return [plain, { text: `This puzzle has no solution: ${data.whyNoSolution}.`, tone: "bad" }];
    for (const point of members(lift)) plain.marks.set(point, { look: "lift", said: "lift it", tag: "lift" });
    const why = position.left < 0 ? `The game has only ${plural(data.puzzle.counters, "counter")}.` : "No win is left.";
    const text = `${why} Lift ${listed(lift)}, and it can be won again. No fewer will do.`;
    return [plain, { text, tone: "bad", action: ["Lift", () => this.flip(lift)] }];
  }
}
