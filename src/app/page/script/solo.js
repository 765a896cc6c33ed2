// The attempt on the screen, at the page's puzzle or a challenge, with help and the clock.

import { attemptCalled, beginAfter, costsStar, currentAttempt, hasLinkedMoves, noteAbandoned } from "./attempts.js";
import { noteDeadEnd, noteHelp, ownLine, puzzleOf, rowOf, textsOf } from "./attempts.js";
import { listChallenges, shownChallenge } from "./challenges.js";
import { coached, listLegalMoves, pointingOut } from "./coach.js";
import { byId, control, element, enable } from "./dom.js";
import { outlookOf } from "./outlook.js";
import { ask } from "./question.js";
import { Seat } from "./seat.js";
import { act, page, place, shownVisit } from "./state.js";
import { animateMove, boards, showTable } from "./table.js";
import { clockFace, plural, starCostText } from "./words.js";
/** @import { Move } from "./data.js" */
/** @import { Deed } from "./notice.js" */
/** @import { Link } from "./link.js" */
/** @import { Input } from "./seat.js" */
/** @import { Switches } from "./state.js" */

const THREE_MINUTES = 180_000;
export const SWITCHES = /** @type {const} */ (["coach", "counts"]);
const SWITCH_NAMES = { coach: "Coach", counts: "Count solutions" };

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

  lacksStart() {
    return this.attempt.picked === null;
  }

  /** @param {number} point @param {Input} input */
  pick(point, input) {
    return this.change(() => this.seat.pick(point, input));
  }

  /** @param {string} why */
  refuse(why) {
    return this.change(() => this.seat.refuse(why));
  }

  /** Plays a whole move that a button offered. @param {Move} move @param {"player" | "hint"} by */
  play(move, by) {
    return this.change(() => this.seat.play(move, by));
  }

  drop() {
    return this.change(() => this.seat.drop());
  }

  undo() {
    return this.change(() => this.seat.takeBack(1));
  }

  redo() {
    const move = this.attempt.moves.at(this.attempt.played);
    return this.change(() => (move ? this.seat.play(move, move.by) : { did: "There is no move to redo" }));
  }

  /** @returns {Deed} */
  restart() {
    beginAfter(this.attempt);
    return { did: "Restarted" };
  }

  /**
   * Every kind of help goes through here. If it would cost a star, it is given only after a yes.
   * @param {(solo: Solo) => Deed} giveHelp @returns {Deed | undefined}
   */
  withConsent(giveHelp) {
    const { challenge } = this;
    if (!challenge || !costsStar(challenge)) return giveHelp(this);
    // Another window may change the state while the question is open, so the answer reads it anew.
    const accept = () => giveHelp(new Solo());
    const decline = () => ({ did: "No help was taken" });
    ask("Take help?", [starCostText(challenge)], [["Yes, help me", accept]], ["No, keep trying", decline]);
    return undefined;
  }

  hint() {
    return this.withConsent((solo) => solo.giveHint());
  }

  showTheRest() {
    return this.withConsent((solo) => solo.showNextStep());
  }

  backToFatalMove() {
    return this.withConsent((solo) => solo.change(() => solo.goBack(), "the way back to a fatal move"));
  }

  /** @param {keyof Switches} id @param {boolean} isOn */
  setSwitch(id, isOn) {
    return isOn ? this.withConsent((solo) => solo.turnSwitch(id, true)) : this.turnSwitch(id, false);
  }

  /** The hint itself is the notice, which stays until the next change. @returns {Deed} */
  giveHint() {
    const { position } = this.seat;
    if (position.left === 0) return {};
    return this.change(() => {
      this.seat.drop();
      this.attempt.asked = "hint";
      const move = position.hint() ?? position.moves[this.wayBack() - 1];
      if (move) boards[0].reveal([move.to, move.from]);
      return {};
    }, "a hint");
  }

  /** Takes back any fatal move, or else plays the next move of a solution. @returns {Deed} */
  showNextStep() {
    const { position } = this.seat;
    if (this.timeLeft <= 0) return {};
    const move = position.hint();
    if (!move && (position.left === 0 || !this.wayBack())) return this.giveHint();
    if (rowOf(this.attempt)) this.continueInCopy();
    return this.change(() => {
      const deed = move ? this.seat.play(move, "show") : this.goBack();
      if (move) boards[0].reveal([move.from, move.to]);
      if (this.seat.position.left !== 0) this.attempt.asked = "show";
      return deed;
    }, "Show the rest");
  }

  /** Leaves the player's attempt as it is, to be handed in, and goes on in a copy whose moves are not the player's. */
  continueInCopy() {
    const { moves, played, help, startedAt, abandoned, linked } = this.attempt;
    const shown = moves.map((move) => ({ ...move, by: move.by === "link" ? move.by : "show" }));
    this.seat.drop();
    this.attempt.asked = undefined;
    this.attempt = Object.assign(beginAfter(this.attempt), { moves: shown, played, help, startedAt, abandoned, linked });
    this.seat = new Seat(this.seat.puzzle, this.attempt);
  }

  /** The number of the fatal move, if taking it back would help. */
  wayBack() {
    const { position, puzzle } = this.seat;
    return position.at(puzzle.after.length).canWin() ? position.fatalMove() : 0;
  }

  /** Takes back the fatal move and those after it. */
  goBack() {
    noteDeadEnd(this.attempt);
    return this.seat.takeBack(this.seat.position.moves.length + 1 - this.wayBack());
  }

  /** @param {keyof Switches} id @param {boolean} isOn @returns {Deed} */
  turnSwitch(id, isOn) {
    const { switches } = this;
    if (this.challenge) page().challengeSwitches = { ...page().challengeSwitches, [this.attempt.game]: switches };
    // Help is noted with the switch on, even if it is being turned off, since the player has seen its marks.
    switches[id] = true;
    this.noteSwitches();
    switches[id] = isOn;
    return { did: `${SWITCH_NAMES[id]} is ${isOn ? "on" : "off"}` };
  }

  /** The switches count as help when the player acts while they are on. */
  noteSwitches() {
    if (this.seat.position.left === 0 || this.timeLeft <= 0) return;
    if (this.switches.coach) noteHelp(this.attempt, ["the coach"]);
    if (this.switches.counts) noteHelp(this.attempt, ["the counts"]);
  }

  /**
   * Every change to the attempt goes through here.
   * @param {() => Deed} step @param {string[]} help @returns {Deed}
   */
  change(step, ...help) {
    const { attempt } = this;
    attempt.asked = undefined;
    if (this.timeLeft <= 0) return {};
    this.noteSwitches();
    noteHelp(attempt, help);
    if (this.seat.isStuck()) noteDeadEnd(attempt);
    const line = textsOf(attempt.moves);
    const deed = step();
    this.setClock(Boolean(deed.move));
    if (deed.move) {
      noteAbandoned(attempt, line);
      if (this.seat.position.left === 0) attempt.win ??= ownLine(attempt);
      animateMove(deed.move);
    }
    return deed;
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
    const notice = outlookOf(this, hinted, tellsLoss);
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
}
