// One player at one board: picking a start and a landing, undo and redo.

import { data, has } from "./data.js";
import { Position, jump } from "./rules.js";
import { nextStamp } from "./state.js";
import { listed, plural, whyIllegal } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Move, Puzzle } from "./data.js" */
/** @import { Deed } from "./notice.js" */

/** @typedef {"player" | "hint" | "show" | "link"} Maker */
/** @typedef {"tap" | "key" | "name"} Input How a point was picked: by a tap or click, by a key on its button, or by typing. */
/** @typedef {Move & {by: Maker, stamp?: number}} PlayedMove */

/**
 * @typedef {object} SeatState
 * @property {PlayedMove[]} moves Those that follow the puzzle's own.
 * @property {number} played How many of them are on the board. Redo plays the others.
 * @property {number | null} picked
 */

/** @returns {SeatState} */
export const emptySeat = () => ({ moves: [], played: 0, picked: null });

export class Seat {
  /** @param {Puzzle} puzzle @param {SeatState} own The part of the state that it reads and changes. */
  constructor(puzzle, own) {
    this.puzzle = puzzle;
    this.own = own;
  }

  get position() {
    return new Position(this.puzzle, [...this.puzzle.after, ...this.own.moves.slice(0, this.own.played)]);
  }

  get count() {
    return `${this.position.down} of ${this.puzzle.counters} placed`;
  }

  /** Takes a point as the start or the landing. @param {number} point @param {Input} input @returns {Deed} */
  pick(point, input) {
    const { position, own: { picked } } = this;
    if (position.left === 0) return {};
    if (picked === null) return this.pickStart(point, input);
    const move = position.brokenRule(picked, point) ? undefined : jump(picked, point);
    if (move) return this.play(move, "player");
    // Who points at the board may change their mind. Typed names come in pairs, and the second is always the landing.
    if (input !== "name") {
      if (point === picked) return this.drop();
      if (position.legalMoves().some(({ from }) => from === point)) return this.pickStart(point, input);
    }
    return this.refuse(whyIllegal(position, picked, point));
  }

  /** @param {number} point @param {Input} input @returns {Deed} */
  pickStart(point, input) {
    const { position } = this;
    const name = data.names[point];
    if (has(position.empty, point)) {
      this.own.picked = point;
      return {};
    }
    const isDoubleTapOnLanding = input === "tap" && point === position.moves.at(-1)?.to;
    if (isDoubleTapOnLanding) return { did: `${name} holds the last counter` };
    return this.refuse(`Start covered: ${name} already holds a counter. Each move starts on an empty point.`);
  }

  /** @param {string} refusal @returns {Deed} */
  refuse(refusal) {
    this.drop();
    return { refusal };
  }

  /** Forgets the picked start. @returns {Deed} */
  drop() {
    const { picked } = this.own;
    this.own.picked = null;
    return { did: picked === null ? "No start is picked" : `Dropped the start ${data.names[picked]}` };
  }

  /** A move that is redone keeps its stamp. @param {Move} move @param {Maker} by @returns {Deed} */
  play(move, by) {
    const { moves, played } = this.own;
    if (moves[played]?.text !== move.text) moves.length = played;
    moves[played] = { stamp: nextStamp(), ...move, by };
    this.drop();
    this.own.played += 1;
    return { did: `Played ${move.text}`, move };
  }

  /** Takes back this many moves, or as many as there are. @param {number} count @returns {Deed} */
  takeBack(count) {
    const { own } = this;
    const undone = Math.min(count, own.played);
    this.drop();
    own.played -= undone;
    if (undone === 0) return { did: "There is no move to take back" };
    return { did: `Took back ${undone === 1 ? own.moves[own.played].text : plural(undone, "move")}` };
  }

  isStuck() {
    return this.position.left !== 0 && this.position.legalMoves().length === 0;
  }

  /** The picked start and its legal landings. @returns {Overlay} */
  overlay() {
    const { picked } = this.own;
    const routes = this.position.legalMoves().filter(({ from }) => from === picked);
    const marks = new Map(routes.map(({ to }) => [to, { look: "landing", said: "legal landing" }]));
    if (picked !== null) marks.set(picked, { look: "picked", said: "picked as the start" });
    return { marks, routes };
  }

  /** Where the picked start can land, if one is picked. */
  landingsText() {
    const { picked } = this.own;
    if (picked === null) return undefined;
    const landings = this.overlay().routes.reduce((set, { to }) => set | (1 << to), 0);
    const start = data.names[picked];
    if (!landings) return `No move starts from ${start} now. Pick another start.`;
    return `From ${start}, land on ${listed(landings, "disjunction")}.`;
  }
}
