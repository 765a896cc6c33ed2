// Best of five: two players race on two boards at once, and the first to finish takes the round.

import { currentAttempt, puzzleOf } from "./attempts.js";
import { Board } from "./board.js";
import { data } from "./data.js";
import { byId, enable, showNotice, showTally } from "./dom.js";
import { Seat, emptySeat } from "./seat.js";
import { act, page } from "./state.js";
import { offer } from "./table.js";
import { conditions, plural } from "./words.js";
/** @import { Variation } from "./attempts.js" */
/** @import { Move } from "./data.js" */
/** @import { Notice } from "./dom.js" */
/** @import { SeatState } from "./seat.js" */

/** @typedef {Variation & {seats: SeatState[], rounds: number[]}} MatchState */

const ROUNDS_TO_WIN = 3;

/** Each player's half of the screen. */
const sides = ["Player 1", "Player 2"].map((name, side) => {
  const root = /** @type {HTMLElement} */ (document.importNode(/** @type {HTMLTemplateElement} */ (byId("player")).content.children[0], true));
  const [stage, heading, tally, message, undo, restart] = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("h2, span, .stage, p, button"));
  const race = (/** @type {(seat: Seat) => Move | void} */ step) => act(() => new Match().change(side, step));
  root.setAttribute("aria-label", (heading.textContent = name));
  undo.onclick = () => race((seat) => seat.goTo(seat.own.played - 1));
  restart.onclick = () => race((seat) => seat.goTo(0));
  // The mouse must not take the focus, or the other player's space would press what it clicked.
  root.onmousedown = (event) => event.preventDefault();
  // While two fingers are down, a browser makes a click of neither.
  root.addEventListener("touchend", (event) => {
    const tapped = event.target instanceof Element && event.target.closest("button");
    if (!tapped || !event.cancelable) return;
    event.preventDefault();
    tapped.click();
  });
  byId("match").insertAdjacentElement(side === 0 ? "afterbegin" : "beforeend", root);
  return { name, tally, message, undo, restart, board: new Board(stage, data.lines, (point) => race((seat) => seat.pick(point))) };
});

/** A round's empty boards. @param {Variation} variation @returns {MatchState} */
const newRound = ({ counters, start }, rounds = [0, 0]) => ({ counters, start, rounds, seats: [emptySeat(), emptySeat()] });

/** Like `Solo`, it keeps nothing of its own. A match takes Play's variation when it starts. */
export class Match {
  constructor() {
    this.match = page().match ?? newRound(currentAttempt());
    this.puzzle = puzzleOf(this.match);
    this.seats = this.match.seats.map((own) => new Seat(this.puzzle, own));
    this.winner = this.seats.findIndex((seat) => seat.position.left === 0);
    this.isRacing = Boolean(page().match) && this.winner < 0;
  }

  /** Typed names go to the first player, which leaves the mouse to the second. @param {number} point */
  pick(point) {
    this.change(0, (seat) => seat.pick(point));
  }

  undo() {
    this.change(0, (seat) => seat.goTo(seat.own.played - 1));
  }

  drop() {
    this.change(0, (seat) => seat.drop());
  }

  /** @param {number} side @param {(seat: Seat) => Move | void} step Gives the move, if it plays one. */
  change(side, step) {
    const move = this.isRacing && step(this.seats[side]);
    if (!move) return;
    sides[side].board.animate(move);
    if (this.seats[side].position.left !== 0) return;
    this.match.rounds[side] += 1;
    this.seats[1 - side].drop();
  }

  show() {
    this.seats.forEach((seat, side) => {
      const { board, tally, message, undo, restart } = sides[side];
      board.show(seat.position, seat.overlay());
      showTally(tally, this.match.rounds[side], ROUNDS_TO_WIN, "rounds won");
      const placed = `${seat.position.down} of ${this.puzzle.counters} placed.`;
      showNotice(message, seat.notice() ?? { text: seat.isStuck() ? `Stuck, with ${placed}` : placed });
      for (const tool of [undo, restart]) enable(tool, this.isRacing && seat.own.played > 0);
    });
    byId("match").classList.toggle("waiting", !this.isRacing);
    enable(byId("end-match"), Boolean(page().match));
    showNotice(byId("score"), this.notice());
    offer(byId("next-round"), this.notice());
  }

  /** @returns {Notice} */
  notice() {
    const { winner, puzzle, match: { rounds } } = this;
    const aim = `place ${plural(puzzle.counters, "counter")}`;
    const start = () => (page().match = newRound(currentAttempt()));
    if (!new Seat(puzzle, emptySeat()).position.hint()) return { text: "This puzzle has no move that wins, so there is nothing to race for.", tone: "bad" };
    if (this.isRacing) return { text: `Round ${rounds[0] + rounds[1] + 1}: be the first to ${aim}. ${conditions(puzzle)}` };
    if (winner < 0) {
      const how = matchMedia("(pointer: fine)").matches ? " Player 1 types the points, and Player 2 clicks them." : "";
      return { text: `Best of five: race to ${aim}, both at once.${how}`, action: ["Start", start] };
    }
    const [name, score] = [sides[winner].name, `${rounds[winner]}–${rounds[1 - winner]}`];
    if (rounds[winner] === ROUNDS_TO_WIN) return { text: `${name} wins the match: ${score}.`, tone: "good", action: ["New match", start] };
    return { text: `${name} takes the round: ${score}.`, tone: "good", action: ["Next round", () => (page().match = newRound(puzzle, rounds))] };
  }
}
