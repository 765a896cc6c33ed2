// Best of five: two players race on two boards at once, and the first to finish takes the round.

import { writeAddress } from "./address.js";
import { Board } from "./board.js";
import { data } from "./data.js";
import { byId, enable, showNotice, showTally } from "./dom.js";
import { Position } from "./rules.js";
import { Seat } from "./seat.js";
import { conditions, plural } from "./words.js";
/** @import { Move, Puzzle } from "./data.js" */
/** @import { Notice } from "./dom.js" */

const ROUNDS_TO_WIN = 3;

/** One player's half of the screen. */
class Side {
  /** @param {Match} match @param {string} name */
  constructor(match, name) {
    this.match = match;
    this.name = name;
    this.rounds = 0;
    this.seat = new Seat(match.puzzle);
    const template = /** @type {HTMLTemplateElement} */ (byId("player"));
    this.root = document.importNode(template.content.children[0], true);
    const [stage, heading, tally, message, undo, restart] = this.root.querySelectorAll("h2, span, .stage, p, button");
    this.parts = { tally, message, undo, restart };
    this.root.setAttribute("aria-label", (heading.textContent = name));
    this.board = new Board(stage, data.lines, (point) => this.change(() => this.seat.pick(point)));
    undo.addEventListener("click", () => this.change(() => this.seat.undo()));
    restart.addEventListener("click", () => this.change(() => this.seat.backTo(0)));
    // While two fingers are down, a browser makes a click of neither.
    this.root.addEventListener("touchend", (event) => {
      const tapped = event.target instanceof Element && event.target.closest("button");
      if (!tapped || !event.cancelable) return;
      event.preventDefault();
      tapped.click();
    });
  }

  /** @param {() => Move | void} act Gives the move, if it plays one. */
  change(act) {
    if (!this.match.isRacing) return;
    const played = act();
    if (this.seat.position.left === 0) this.match.endRound(this);
    this.match.show();
    if (played) this.board.animate(played);
  }

  show() {
    const { seat, parts } = this;
    this.board.show(seat.position, seat.overlay());
    showTally(parts.tally, this.rounds, ROUNDS_TO_WIN, "rounds won");
    const placed = `${seat.position.down} of ${seat.position.puzzle.counters} placed.`;
    showNotice(parts.message, seat.notice() ?? { text: seat.isStuck() ? `Stuck, with ${placed}` : placed });
    for (const tool of [parts.undo, parts.restart]) enable(tool, this.match.isRacing && seat.hasOwnMoves());
  }
}

export class Match {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.isRacing = false;
    /** @type {Side | undefined} */
    this.lastWinner = undefined;
    /** @type {Side[]} */
    this.sides = [new Side(this, "Player 1"), new Side(this, "Player 2")];
    byId("match").prepend(this.sides[0].root);
    byId("match").append(this.sides[1].root);
  }

  /** Typed names go to the first player, which leaves the mouse to the second. @param {number} point */
  pick(point) {
    this.sides[0].change(() => this.sides[0].seat.pick(point));
  }

  undo() {
    this.sides[0].change(() => this.sides[0].seat.undo());
  }

  drop() {
    this.sides[0].change(() => this.sides[0].seat.drop());
  }

  startRound() {
    const isOver = this.lastWinner?.rounds === ROUNDS_TO_WIN;
    for (const side of this.sides) {
      side.seat = new Seat(this.puzzle);
      if (isOver) side.rounds = 0;
    }
    this.isRacing = true;
    this.show();
  }

  /** @param {Side} winner */
  endRound(winner) {
    winner.rounds += 1;
    this.lastWinner = winner;
    this.isRacing = false;
    for (const side of this.sides) side.seat.drop();
  }

  close() {
    for (const side of this.sides) side.root.remove();
  }

  show() {
    for (const side of this.sides) side.show();
    byId("match").classList.toggle("waiting", !this.isRacing);
    showNotice(byId("score"), this.notice(), byId("next-round"));
    writeAddress({ mode: "match", puzzle: this.puzzle, moves: [] });
  }

  /** @returns {Notice} */
  notice() {
    const [first, second] = this.sides.map(({ rounds }) => rounds);
    const [winner, start] = [this.lastWinner, () => this.startRound()];
    const aim = `place ${plural(this.puzzle.counters, "counter")}`;
    const opening = new Position(this.puzzle, this.puzzle.after);
    if (!opening.hint()) return { text: "This puzzle has no move that wins, so there is nothing to race for.", tone: "bad" };
    if (this.isRacing) return { text: `Round ${first + second + 1}: be the first to ${aim}. ${conditions(this.puzzle)}` };
    if (!winner) {
      const how = matchMedia("(pointer: fine)").matches ? " Player 1 types the points, and Player 2 clicks them." : "";
      return { text: `Best of five: race to ${aim}, both at once.${how}`, action: ["Start", start] };
    }
    const score = `${winner.rounds}–${first + second - winner.rounds}`;
    const [prize, next] = winner.rounds === ROUNDS_TO_WIN ? ["wins the match", "New match"] : ["takes the round", "Next round"];
    return { text: `${winner.name} ${prize}: ${score}.`, tone: "good", action: [next, start] };
  }
}
