// Which moves are legal, and what the tables say of them. Nothing here searches.

import { data, has, members, points } from "./data.js";
/** @import { Move, Puzzle } from "./data.js" */

/** A puzzle after some legal moves. */
export class Position {
  /** @param {Puzzle} puzzle @param {Move[]} moves */
  constructor(puzzle, moves) {
    this.puzzle = puzzle;
    this.moves = moves;
    this.counters = moves.reduce((set, move) => set | (1 << move.to), puzzle.covered);
    this.empty = (2 ** points.length - 1) & ~this.counters & ~puzzle.placed;
    this.down = members(this.counters).length;
    this.left = puzzle.counters - this.down;
  }

  /** @param {Move} move */
  after(move) {
    return new Position(this.puzzle, [...this.moves, move]);
  }

  /** The position when only so many moves had been played. @param {number} count */
  at(count) {
    return new Position(this.puzzle, this.moves.slice(0, count));
  }

  /** The rule that a move breaks, named as `pentalpha check` names it. @param {number} from @param {number} to */
  brokenRule(from, to) {
    const { leave, start, startFrom } = this.puzzle;
    if (this.left <= 0) return "no counters left";
    if (data.steps[from][to] === null) return "not on one line";
    if (!jump(from, to)) return "wrong distance";
    if (!has(this.empty, from)) return "start covered";
    if (!has(this.empty, to)) return "landing covered";
    if (has(leave, to)) return "point to leave empty";
    const obeys = (start ?? to) === to && (startFrom ?? from) === from;
    return obeys || this.moves.length > 0 ? null : "wrong named start";
  }

  legalMoves() {
    return data.jumps.filter(({ from, to }) => !this.brokenRule(from, to));
  }

  /** @returns {bigint} */
  solutions() {
    // The tables know of no named start, so the first move is taken apart.
    if (this.moves.length === 0 && this.left > 0) {
      return this.legalMoves().reduce((sum, move) => sum + this.after(move).solutions(), 0n);
    }
    const series = data.series[data.positions[this.puzzle.leave][this.empty]];
    return BigInt(series.split(" ")[this.left] ?? 0);
  }

  canWin() {
    return this.solutions() > 0n;
  }

  /** The number, from 1, of the first move after which no win was left; 0 if there is none. */
  fatalMove() {
    return this.moves.findIndex((_, index) => !this.at(index + 1).canWin()) + 1;
  }

  /** A move that wins: if it can be, the one that lands where the last counter started. */
  hint() {
    const winning = this.legalMoves().filter((move) => this.after(move).canWin());
    return winning.find(({ to }) => to === this.moves.at(-1)?.from) ?? winning.at(0);
  }
}

/** @param {number} from @param {number} to */
export const jump = (from, to) => data.jumps.find((move) => move.from === from && move.to === to);
