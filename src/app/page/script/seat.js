// One player's attempt: picking a start and a landing, undo and redo.

import { data, has } from "./data.js";
import { Position, jump } from "./rules.js";
import { listed, whyIllegal } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Move, Puzzle } from "./data.js" */
/** @import { Notice } from "./dom.js" */

export class Seat {
  /** @param {Puzzle} puzzle @param {Move[]} moves */
  constructor(puzzle, moves = puzzle.after) {
    this.position = new Position(puzzle, moves);
    /** @type {Move[]} The next to be redone comes first. */
    this.undone = [];
    /** @type {number | null} */
    this.picked = null;
    /** Why the last pick was refused. */
    this.refusal = "";
  }

  /** Takes a point as the start or the landing, and gives the move if it made one. @param {number} point */
  pick(point) {
    const { position, picked } = this;
    this.drop();
    if (picked === point || position.left === 0) return undefined;
    if (picked !== null && !position.brokenRule(picked, point)) return this.play(jump(picked, point));
    if (picked !== null) this.refusal = whyIllegal(position, picked, point);
    else if (has(position.empty, point)) this.picked = point;
    else this.refusal = `Start covered: ${data.names[point]} already holds a counter. Each move starts on an empty point.`;
    return undefined;
  }

  drop() {
    this.picked = null;
    this.refusal = "";
  }

  /** @param {Move | undefined} move */
  play(move) {
    this.drop();
    if (!move) return undefined;
    this.undone = this.undone[0]?.text === move.text ? this.undone.slice(1) : [];
    this.position = this.position.after(move);
    return move;
  }

  /** Goes back to so many moves, but not into those that the puzzle fixes. @param {number} count */
  backTo(count) {
    const { moves, puzzle } = this.position;
    const kept = Math.max(count, puzzle.after.length);
    this.drop();
    this.undone = [...moves.slice(kept), ...this.undone];
    this.position = this.position.at(kept);
  }

  undo() {
    this.backTo(this.position.moves.length - 1);
  }

  hasOwnMoves() {
    return this.position.moves.length > this.position.puzzle.after.length;
  }

  isStuck() {
    return this.position.left !== 0 && this.position.legalMoves().length === 0;
  }

  /** The picked start and its legal landings. @returns {Overlay} */
  overlay() {
    const routes = this.position.legalMoves().filter(({ from }) => from === this.picked);
    const marks = new Map(routes.map(({ to }) => [to, { look: "landing", said: "legal landing" }]));
    if (this.picked !== null) marks.set(this.picked, { look: "picked", said: "picked as the start" });
    return { marks, routes };
  }

  /** What the last pick calls for, if anything. @returns {Notice | undefined} */
  notice() {
    if (this.refusal) return { text: this.refusal, tone: "bad" };
    if (this.picked === null) return undefined;
    const landings = this.overlay().routes.reduce((set, { to }) => set | (1 << to), 0);
    const start = data.names[this.picked];
    return { text: landings ? `From ${start}, land on ${listed(landings, "disjunction")}.` : `No move starts from ${start} now. Tap it again to drop it.` };
  }
}
