// Which moves are legal, and what the tables say of them. Nothing here searches for moves.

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
    return waysToPlay(this.left, this.empty, this.puzzle.leave);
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

  /** The smallest set among these counters whose lifting leaves a win; 0 if there is none. @param {number} liftable */
  fewestToLift(liftable) {
    let best = { set: 0, size: Infinity };
    // This step goes through every subset of `liftable`, from the largest number down.
    for (let set = liftable; set > 0; set = (set - 1) & liftable) {
      const size = members(set).length;
      if (size <= best.size && waysToPlay(this.left + size, this.empty | set, this.puzzle.leave) > 0n) best = { set, size };
    }
    return best.set;
  }
}

/** @param {number} moveCount @param {number} empty @param {number} leave */
function waysToPlay(moveCount, empty, leave) {
  const series = data.series[data.positions[leave][empty]];
  return BigInt(series.split(" ")[moveCount] ?? 0);
}

/** @param {number} from @param {number} to */
export const jump = (from, to) => data.jumps.find((move) => move.from === from && move.to === to);

/** The position after the moves that the page's puzzle fixes. */
export const opening = new Position(data.puzzle, data.puzzle.after);

/** The variations that the page's puzzle allows. */
export const counterChoices = Array.from({ length: Math.max(data.mostCounters, data.puzzle.counters) }, (_, at) => at + 1)
  .filter((count) => count > opening.down || count === data.puzzle.counters);
export const startChoices = opening.moves.length > 0 ? [] : members(opening.empty & ~data.puzzle.leave);
