// Best of five: two players race on two boards at once, and the first to finish takes the round.

import { currentAttempt, puzzleOf } from "./attempts.js";
import { Board } from "./board.js";
import { data } from "./data.js";
import { byId, enable, showTally } from "./dom.js";
import { showNotice } from "./notice.js";
import { Seat, emptySeat } from "./seat.js";
import { act, lastDeed, page, place, shownVisit } from "./state.js";
import { offer } from "./table.js";
import { countEveryTap } from "./taps.js";
import { conditions, plural } from "./words.js";
/** @import { Variation } from "./attempts.js" */
/** @import { Link } from "./link.js" */
/** @import { Deed, Notice } from "./notice.js" */
/** @import { Input, SeatState } from "./seat.js" */

/** @typedef {Variation & {seats: SeatState[], rounds: number[], isFromLink?: boolean}} MatchState */

const ROUNDS_TO_WIN = 3;

/** Each player's half of the screen. */
const sides = ["Player 1", "Player 2"].map((name, side) => {
  const template = /** @type {HTMLTemplateElement} */ (byId("player"));
  const root = /** @type {HTMLElement} */ (document.importNode(template.content.children[0], true));
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const race = (/** @type {(seat: Seat) => Deed} */ step) => act(() => new Match().change(side, step));
  root.setAttribute("aria-label", name);
  part("h2").textContent = name;
  part(".undo").onclick = () => race((seat) => seat.takeBack(1));
  part(".restart").onclick = () => race((seat) => seat.takeBack(Infinity));
  // The mouse must not take the focus, or the other player's space would press what it clicked.
  root.onmousedown = (event) => event.preventDefault();
  countEveryTap(root);
  byId("match").insertAdjacentElement(side === 0 ? "afterbegin" : "beforeend", root);
  const board = new Board(part(".stage"), data.lines, (point, input) => race((seat) => seat.pick(point, input)));
  return { name, board, tally: part("[role=img]"), message: part("[role=status]"), tools: [part(".undo"), part(".restart")] };
});

/** What each player did last. A player's line must not change because the other one has moved. @type {Deed[]} */
let deedsBySide = [];
/**
 * The last action that was neither player's. It stays through a round, so that a move does not shift the boards.
 * @type {Deed | undefined}
 */
let sharedDeed;

const emptySeats = () => [emptySeat(), emptySeat()];

/** @param {Variation} variation @param {boolean} isFromLink @returns {MatchState} */
const newMatch = ({ counters, start }, isFromLink) => ({ counters, start, isFromLink, rounds: [0, 0], seats: emptySeats() });

/** Asks first, if there is a match. @param {string} question */
function mayForgetMatch(question) {
  const { match } = page();
  return !match || confirm(`${question}, and forget its score of ${match.rounds.join("–")} and the moves of this round?`);
}

/** Like `Solo`, it keeps nothing of its own. A match takes its variation from Play or from a link when it starts. */
export class Match {
  constructor() {
    this.invitation = shownVisit()?.match;
    this.match = this.invitation ? newMatch(this.invitation, true) : (page().match ?? newMatch(currentAttempt(), false));
    this.hasStarted = this.match === page().match;
    this.puzzle = puzzleOf(this.match);
    this.seats = this.match.seats.map((own) => new Seat(this.puzzle, own));
    this.winner = this.seats.findIndex((seat) => seat.position.left === 0);
    this.isRacing = this.hasStarted && this.winner < 0;
  }

  /** @returns {Link} */
  link() {
    return { tab: "match", puzzle: this.puzzle, moves: [] };
  }

  visitText() {
    return this.invitation && "This match came from a link.";
  }

  lacksStart() {
    return this.seats[0].own.picked === null;
  }

  /** Typed names go to the first player, which leaves the mouse to the second. @param {number} point @param {Input} input */
  pick(point, input) {
    return this.change(0, (seat) => seat.pick(point, input));
  }

  /** @param {string} why */
  refuse(why) {
    return this.change(0, (seat) => seat.refuse(why));
  }

  undo() {
    return this.change(0, (seat) => seat.takeBack(1));
  }

  drop() {
    return this.change(0, (seat) => seat.drop());
  }

  /** @returns {Deed} */
  start() {
    if (this.invitation && !mayForgetMatch("End the match that you were playing")) return {};
    page().match = this.match.isFromLink ? newMatch(this.match, true) : newMatch(currentAttempt(), false);
    if (this.invitation) place.visit = undefined;
    return { did: "Match begun" };
  }

  /** @returns {Deed} */
  nextRound() {
    this.match.seats = emptySeats();
    return { did: "Boards cleared" };
  }

  /** @returns {Deed} */
  end() {
    if (!this.hasStarted || !mayForgetMatch("End this match")) return {};
    page().match = undefined;
    return { did: "Match ended" };
  }

  /** @param {number} side @param {(seat: Seat) => Deed} step @returns {Deed | undefined} */
  change(side, step) {
    if (!this.isRacing) return undefined;
    const seat = this.seats[side];
    const deed = step(seat);
    if (deed.move) sides[side].board.animate(deed.move);
    if (seat.position.left === 0) {
      this.match.rounds[side] += 1;
      this.seats[1 - side].drop();
    }
    return { ...deed, side };
  }

  noteLastDeed() {
    if (lastDeed?.side === undefined) {
      deedsBySide = [];
      sharedDeed = lastDeed;
    } else {
      deedsBySide[lastDeed.side] = lastDeed;
      if (!this.isRacing) sharedDeed = undefined;
    }
  }

  show() {
    this.noteLastDeed();
    for (const [side, seat] of this.seats.entries()) {
      const { name, board, tally, message, tools } = sides[side];
      board.show(seat.position, seat.overlay());
      showTally(tally, this.match.rounds[side], ROUNDS_TO_WIN, "rounds won");
      showNotice(message, deedsBySide[side], this.standing(seat), name);
      for (const tool of tools) enable(tool, this.isRacing && seat.own.played > 0);
    }
    byId("match").classList.toggle("waiting", !this.isRacing);
    enable(byId("end-match"), this.hasStarted);
    const notice = this.notice();
    showNotice(byId("score"), sharedDeed, notice);
    // The button stays on the screen during a round, so that it keeps the focus.
    offer(byId("next-round"), notice.action ?? ["Start", () => {}]);
    enable(byId("next-round"), Boolean(notice.action));
  }

  /** @param {Seat} seat @returns {Notice} */
  standing(seat) {
    if (seat.isStuck()) return { text: `Stuck, with ${seat.count}.` };
    const landings = seat.landingsText();
    return landings ? { text: landings } : { count: seat.count };
  }

  /** @returns {Notice} */
  notice() {
    const { winner, puzzle, match } = this;
    const { rounds } = match;
    const aim = `place ${plural(puzzle.counters, "counter")}`;
    if (!new Seat(puzzle, emptySeat()).position.hint()) {
      return { text: "This puzzle has no move that wins, so there is nothing to race for.", tone: "bad" };
    }
    if (this.isRacing) return { text: `Round ${rounds[0] + rounds[1] + 1}: be the first to ${aim}. ${conditions(puzzle)}` };
    if (!this.hasStarted) {
      const how = matchMedia("(pointer: fine)").matches ? " Player 1 types the points, and Player 2 clicks them." : "";
      return { text: `Best of five: race to ${aim}, both at once.${how}`, action: ["Start", () => this.start()] };
    }
    const { name } = sides[winner];
    const score = `${rounds[winner]}–${rounds[1 - winner]}`;
    if (rounds[winner] === ROUNDS_TO_WIN) {
      return { text: `${name} wins the match: ${score}.`, tone: "good", action: ["New match", () => this.start()] };
    }
    return { text: `${name} takes the round: ${score}.`, tone: "good", action: ["Next round", () => this.nextRound()] };
  }
}
