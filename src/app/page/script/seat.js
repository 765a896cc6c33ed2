// One player at one board: picking a start and a landing, undo and redo.

import { data, has } from "./data.js";
import { Position, jump } from "./rules.js";
import { listed, plural, whyIllegal } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Move, Puzzle } from "./data.js" */
/** @import { Notice } from "./dom.js" */

/** @typedef {"player" | "hint" | "show" | "link"} Maker */
/** @typedef {"tap" | "key"} Input How a point was picked. A click is a tap. */

/**
 * @typedef {object} SeatState
 * @property {(Move & {by: Maker})[]} moves Those that follow the puzzle's own.
 * @property {number} played How many of them are on the board. Redo plays the others.
 * @property {number | null} picked
 * @property {string} refusal Why the last pick was refused.
 * @property {number} [undone] How many moves the last action took back.
 */

/** @returns {SeatState} */
export const emptySeat = () => ({ moves: [], played: 0, picked: null, refusal: "" });

export class Seat {
  /** @param {Puzzle} puzzle @param {SeatState} own The part of the state that it reads and changes. */
  constructor(puzzle, own) {
    this.puzzle = puzzle;
    this.own = own;
  }

  get position() {
    return new Position(this.puzzle, [...this.puzzle.after, ...this.own.moves.slice(0, this.own.played)]);
  }

  /** Takes a point as the start or the landing, and gives the move if it made one. @param {number} point @param {Input} input */
  pick(point, input) {
    const { position, own } = this;
    const { picked } = own;
    this.drop();
    const isDoubleTapOnLanding = input === "tap" && picked === null && point === position.moves.at(-1)?.to;
    if (point === picked || isDoubleTapOnLanding || position.left === 0) return undefined;
    if (picked !== null && !position.brokenRule(picked, point)) return this.play(jump(picked, point), "player");
    const isAnotherStart = position.legalMoves().some(({ from }) => from === point);
    if (picked !== null && !isAnotherStart) own.refusal = whyIllegal(position, picked, point);
    else if (has(position.empty, point)) own.picked = point;
    else own.refusal = `Start covered: ${data.names[point]} already holds a counter. Each move starts on an empty point.`;
    return undefined;
  }

  /** Forgets the picked start, and what there was to say of the last action. */
  drop() {
    Object.assign(this.own, { picked: null, refusal: "", undone: undefined });
  }

  /** @param {Move | undefined} move @param {Maker} by */
  play(move, by) {
    const { moves, played } = this.own;
    if (!move) return undefined;
    if (moves[played]?.text !== move.text) moves.length = played;
    moves[played] = { ...move, by };
    this.drop();
    this.own.played += 1;
    return move;
  }

  /** Takes back this many moves, or as many as there are. @param {number} count */
  takeBack(count) {
    this.drop();
    this.own.undone = Math.min(count, this.own.played);
    this.own.played -= this.own.undone;
  }

  /** Says what the last action took back, if anything. */
  tookBack() {
    const { moves, played, undone } = this.own;
    if (!undone) return undefined;
    return `Took back ${undone === 1 ? moves[played].text : plural(undone, "move")}`;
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

  /** What the last pick calls for, if anything. @returns {Notice | undefined} */
  notice() {
    const { picked, refusal } = this.own;
    if (refusal) return { text: refusal, tone: "bad" };
    if (picked === null) return undefined;
    const landings = this.overlay().routes.reduce((set, { to }) => set | (1 << to), 0);
    const start = data.names[picked];
    if (!landings) return { text: `No move starts from ${start} now. Pick another start.` };
    return { text: `From ${start}, land on ${listed(landings, "disjunction")}.` };
  }
}
