// The attempt on the screen, at the page's puzzle or a challenge, with help and the clock.

import { attemptCalled, beginAfter, currentAttempt, hasLinkedMoves, noteAbandoned } from "./attempts.js";
import { noteHelp, puzzleOf, rowOf, textsOf } from "./attempts.js";
import { choose, listChallenges, nextChallenge, shownChallenge } from "./challenges.js";
import { coached, listLegalMoves, pointingOut } from "./coach.js";
import { byId, control, element, enable, sayAgain } from "./dom.js";
import { Seat } from "./seat.js";
import { act, page, place, shownVisit } from "./state.js";
import { animateMove, boards, showTable } from "./table.js";
import { clockFace, noSolutionText, openingText, plural } from "./words.js";
/** @import { Move } from "./data.js" */
/** @import { Notice } from "./dom.js" */
/** @import { Link } from "./link.js" */
/** @import { Input } from "./seat.js" */
/** @import { Switches } from "./state.js" */

const THREE_MINUTES = 180_000;
export const SWITCHES = /** @type {const} */ (["coach", "counts"]);

/** It keeps nothing of its own, and is made anew for each action and each drawing. */
export class Solo {
  constructor() {
    this.challenge = shownChallenge();
    const current = currentAttempt(this.challenge);
    this.attempt = attemptCalled(shownVisit()?.attempt) ?? current;
    this.isVisit = this.attempt !== current;
    this.seat = new Seat(puzzleOf(this.attempt, this.challenge), this.attempt);
  }

  get timeLeft() {
    const { isTimed, startedAt, finishedAt } = this.attempt;
    return THREE_MINUTES - (isTimed && startedAt ? (finishedAt ?? Date.now()) - startedAt : 0);
  }

  /** Each challenge has switches of its own, so it shows no marks until the player asks for them there. @returns {Switches} */
  get switches() {
    if (!this.challenge) return page();
    return page().challengeSwitches?.[this.attempt.game] ?? {};
  }

  /** @returns {Link} */
  link() {
    const { moves, played } = this.attempt;
    return { tab: place.tab, challenge: this.challenge, puzzle: this.seat.puzzle, moves: moves.slice(0, played) };
  }

  visitText() {
    if (!this.isVisit) return undefined;
    const cost = this.challenge ? " It counts as help." : "";
    if (hasLinkedMoves(this.attempt)) return `This is someone else’s game, from a link.${cost}`;
    return this.attempt.moves.length > 0 ? "This is another game of yours." : "This puzzle came from a link.";
  }

  /** @param {number} point @param {Input} input */
  pick(point, input) {
    this.change(() => this.seat.pick(point, input));
    if (this.attempt.refusal) sayAgain(byId("message"));
  }

  drop() {
    this.change(() => this.seat.drop());
  }

  undo() {
    this.change(() => this.seat.takeBack(1));
  }

  redo() {
    const move = this.attempt.moves.at(this.attempt.played);
    this.change(() => move && this.seat.play(move, move.by));
  }

  restart() {
    beginAfter(this.attempt);
  }

  hint() {
    const { position } = this.seat;
    if (position.left === 0) return;
    sayAgain(byId("message"));
    this.change(() => {
      this.seat.drop();
      this.attempt.asked = "hint";
      const move = position.hint() ?? position.moves[this.wayBack() - 1];
      if (move) boards[0].reveal([move.to, move.from]);
    }, "a hint");
  }

  /** One step of it: takes back any fatal move, or plays the next. */
  showTheRest() {
    const { position } = this.seat;
    if (this.timeLeft <= 0) return;
    if (position.left === 0 || !(this.wayBack() || position.canWin())) return this.hint();
    if (rowOf(this.attempt)) this.continueInCopy();
    this.change(() => {
      const move = this.wayBack() ? this.goBack() : this.seat.play(position.hint(), "show");
      if (move) boards[0].reveal([move.from, move.to]);
      if (this.seat.position.left !== 0) this.attempt.asked = "show";
      return move;
    }, "Show the rest");
  }

  /** Leaves the player's attempt as it is, to be handed in, and goes on in a copy whose moves are not the player's. */
  continueInCopy() {
    const { moves, played, help, startedAt, abandoned } = this.attempt;
    const shown = moves.map((move) => ({ ...move, by: move.by === "link" ? move.by : "show" }));
    this.seat.drop();
    this.attempt.asked = undefined;
    this.attempt = Object.assign(beginAfter(this.attempt), { moves: shown, played, help, startedAt, abandoned });
    this.seat = new Seat(this.seat.puzzle, this.attempt);
  }

  /** The number of the fatal move, if taking it back would help. */
  wayBack() {
    const { position, puzzle } = this.seat;
    return position.at(puzzle.after.length).canWin() ? position.fatalMove() : 0;
  }

  /** Takes back the fatal move and those after it. @returns {undefined} */
  goBack() {
    this.seat.takeBack(this.seat.position.moves.length + 1 - this.wayBack());
  }

  /** @param {keyof Switches} id @param {boolean} isOn */
  setSwitch(id, isOn) {
    const { switches } = this;
    if (this.challenge) page().challengeSwitches = { ...page().challengeSwitches, [this.attempt.game]: switches };
    // Help is noted with the switch on, even if it is being turned off, since the player has seen its marks.
    switches[id] = true;
    this.noteSwitches();
    switches[id] = isOn;
  }

  /** The switches count as help when the player acts while they are on. */
  noteSwitches() {
    if (this.seat.position.left === 0 || this.timeLeft <= 0) return;
    if (this.switches.coach) noteHelp(this.attempt, ["the coach"]);
    if (this.switches.counts) noteHelp(this.attempt, ["the counts"]);
  }

  /**
   * Every change to the attempt goes through here.
   * @param {() => Move | void} step Gives the move, if it plays one. @param {string[]} help
   */
  change(step, ...help) {
    const { attempt } = this;
    attempt.asked = undefined;
    if (this.timeLeft <= 0) return;
    this.noteSwitches();
    noteHelp(attempt, help);
    const line = textsOf(attempt.moves);
    const move = step();
    this.setClock(Boolean(move));
    if (!move) return;
    noteAbandoned(attempt, line);
    if (this.seat.position.left === 0) attempt.win = rowOf(attempt);
    animateMove(move);
  }

  /**
   * The clock runs from the first move, and stands still only while the last counter is down.
   * @param {boolean} hasMoved
   */
  setClock(hasMoved) {
    const { attempt } = this;
    if (hasMoved) attempt.startedAt ??= Date.now();
    if (this.seat.position.left === 0) {
      attempt.finishedAt ??= Date.now();
    } else if (attempt.finishedAt) {
      if (attempt.startedAt) attempt.startedAt += Date.now() - attempt.finishedAt;
      attempt.finishedAt = undefined;
    }
  }

  show() {
    const { seat, attempt, challenge } = this;
    const { position } = seat;
    const { coach, counts } = this.switches;
    const hinted = attempt.asked === "hint" ? position.hint() : undefined;
    let overlay = seat.overlay();
    if (hinted) overlay = pointingOut(hinted);
    else if (coach || counts) overlay = coached(seat, Boolean(counts));
    const mayTellLoss = coach || counts || attempt.asked === "hint" || seat.isStuck() || attempt.played === 0;
    const tellsLoss = mayTellLoss && !position.canWin();
    if (tellsLoss && this.wayBack()) {
      overlay.marks.set(position.moves[this.wayBack() - 1].to, { look: "loses", said: "the fatal move", tag: "fatal" });
    }
    const notice = this.notice(hinted, tellsLoss);
    if (attempt.asked === "address") notice.text += " That address is from this game.";
    const aim = plural(attempt.counters, "counter");
    showTable(challenge ? `No. ${challenge.name}: ${aim}` : `Place ${aim}`, position, overlay, notice);
    this.showControls();
  }

  showControls() {
    const { seat, attempt, challenge } = this;
    const { position } = seat;
    const hasTime = this.timeLeft > 0;
    if (challenge) listChallenges(challenge);
    for (const id of SWITCHES) control(id).checked = Boolean(this.switches[id]);
    control("counters").value = String(attempt.counters);
    control("start").value = String(attempt.start ?? "");
    control("timed").checked = Boolean(attempt.isTimed);
    byId("clock").hidden = !attempt.isTimed;
    byId("clock").textContent = clockFace(this.timeLeft);
    byId("whose-moves").textContent = this.isVisit && hasLinkedMoves(attempt) ? "The link’s moves" : "Your moves";
    byId("moves").replaceChildren(...position.moves.map(({ text }) => element("li", "", text)));
    byId("legal-moves").hidden = !this.switches.counts;
    if (this.switches.counts) listLegalMoves(position, (move) => act(() => new Solo().play(move, "player")));
    enable(byId("undo"), attempt.played > 0 && hasTime);
    enable(byId("redo"), attempt.played < attempt.moves.length && hasTime);
    for (const tool of ["hint", "show"]) enable(byId(tool), position.left !== 0 && hasTime);
  }

  /** Plays a whole move that a button offered. @param {Move} move @param {"player" | "hint"} by */
  play(move, by) {
    this.change(() => this.seat.play(move, by));
  }

  /** @param {Move | undefined} hinted @param {boolean} tellsLoss @returns {Notice} */
  notice(hinted, tellsLoss) {
    const { position } = this.seat;
    const placed = `${position.down} of ${position.puzzle.counters} placed`;
    if (position.left === 0) return this.cheer();
    if (this.timeLeft <= 0) return { text: `Time is up, with ${placed}.`, tone: "bad", action: ["Try again", () => this.restart()] };
    const picking = this.seat.notice();
    if (picking) return picking;
    const tookBack = this.seat.tookBack();
    if (tellsLoss) {
      const loss = this.loss(placed);
      return tookBack ? { ...loss, text: `${tookBack}. ${loss.text}` } : loss;
    }
    if (hinted) {
      const followsTrick = hinted.to === position.moves.at(-1)?.from;
      const why = followsTrick ? "It lands where the last counter started." : "A win is still possible after it.";
      return { text: `Play ${hinted.text}. ${why}`, action: ["Play it", () => this.play(hinted, "hint")] };
    }
    const solutions = this.switches.counts ? ` ${plural(position.solutions(), "solution")} from here.` : "";
    if (!tookBack && this.attempt.played === 0) return { text: solutions.trim() || openingText };
    const winnable = this.switches.coach ? " A win is still possible." : "";
    return { text: `${tookBack ?? `Played ${position.moves.at(-1)?.text}`}: ${placed}.${solutions || winnable}` };
  }

  /** @param {string} placed @returns {Notice} */
  loss(placed) {
    const fatal = this.wayBack();
    if (!fatal) return { text: noSolutionText(this.seat.puzzle), tone: "bad" };
    const outcome = this.seat.isStuck() ? `Stuck, with ${placed}.` : "No win is left.";
    const text = `${outcome} Move ${fatal} (${this.seat.position.moves[fatal - 1].text}) was fatal: it cut the empty points apart.`;
    return { text, tone: "bad", action: ["Back to it", () => this.change(() => this.goBack(), "the way back to a fatal move")] };
  }

  /** @returns {Notice} */
  cheer() {
    const { moves, played, help, isTimed } = this.attempt;
    const by = moves[played - 1]?.by ?? "show";
    if (by === "show" || by === "link") {
      const text = `Solved, ${by === "link" ? "in the link" : "as shown"}. Undo and Redo step through it.`;
      return { text, tone: "good", action: ["Try it", () => this.restart()] };
    }
    const spare = isTimed ? `, with ${clockFace(this.timeLeft)} to spare` : "";
    const solved = `Solved ${help.length > 0 ? "with" : "without"} help${spare}! Every counter is down.`;
    const next = this.challenge && nextChallenge(this.challenge);
    if (next) return { text: solved, tone: "good", action: ["Next", () => choose(next)] };
    const last = this.challenge ? " That is all the challenges done." : "";
    return { text: solved + last, tone: "good", action: ["Play again", () => this.restart()] };
  }
}
