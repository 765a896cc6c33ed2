// The attempt on the board, at the page's puzzle or a challenge, with help and the clock.

import { attemptCalled, begin, currentAttempt, noteHelp, puzzleOf, rowOf } from "./attempts.js";
import { choose, listChallenges, nextChallenge, shownChallenge } from "./challenges.js";
import { coached, listLegalMoves, pointingOut } from "./coach.js";
import { data } from "./data.js";
import { byId, control, element, enable } from "./dom.js";
import { Seat } from "./seat.js";
import { act, page, state } from "./state.js";
import { animateMove, boards, showTable } from "./table.js";
import { clockFace, openingText, plural } from "./words.js";
/** @import { Move } from "./data.js" */
/** @import { Notice } from "./dom.js" */

const THREE_MINUTES = 180_000;

/** It keeps nothing of its own, and is made anew for each action and each drawing. */
export class Solo {
  constructor() {
    this.challenge = shownChallenge();
    this.attempt = currentAttempt(this.challenge);
    this.seat = new Seat(puzzleOf(this.attempt, this.challenge), this.attempt);
  }

  get timeLeft() {
    const { isTimed, startedAt, finishedAt } = this.attempt;
    return THREE_MINUTES - (isTimed && startedAt ? (finishedAt ?? Date.now()) - startedAt : 0);
  }

  /** @param {number} point */
  pick(point) {
    this.change(() => this.seat.pick(point));
  }

  drop() {
    this.change(() => this.seat.drop());
  }

  undo() {
    const { played, replaced, game, help } = this.attempt;
    const earlier = attemptCalled(replaced);
    if (played > 0 || !earlier) return this.change(() => this.seat.goTo(played - 1));
    noteHelp(earlier, ...help);
    state.current[game] = earlier.id;
  }

  redo() {
    const move = this.attempt.moves.at(this.attempt.played);
    this.change(() => move && this.seat.play(move, move.by));
  }

  restart() {
    begin(this.challenge, this.attempt);
  }

  hint() {
    const { position } = this.seat;
    if (position.left === 0) return;
    this.change(() => {
      this.seat.drop();
      this.attempt.asked = "hint";
      const { from, to } = position.hint() ?? position.moves[this.wayBack() - 1] ?? {};
      if (to !== undefined) boards[0].reveal([to, from]);
    }, "a hint");
  }

  /** One step of it: takes back any fatal move, or plays the next. */
  showTheRest() {
    const { position } = this.seat;
    if (position.left === 0 || !(this.wayBack() || position.canWin())) return this.hint();
    this.change(() => {
      const move = this.wayBack() ? this.goBack() : this.seat.play(position.hint(), "show");
      if (move) boards[0].reveal([move.from, move.to]);
      if (this.seat.position.left !== 0) this.attempt.asked = "show";
      return move;
    }, "Show the rest");
  }

  /** The number of the fatal move, if taking it back would help. */
  wayBack() {
    const { position, puzzle } = this.seat;
    return position.at(puzzle.after.length).canWin() ? position.fatalMove() : 0;
  }

  /** @returns {undefined} */
  goBack() {
    this.seat.goTo(this.wayBack() - 1 - this.seat.puzzle.after.length);
  }

  /** The switches count as help when the player acts while they are on. */
  noteSwitches() {
    if (this.seat.position.left === 0 || this.timeLeft <= 0) return;
    if (page().coach) noteHelp(this.attempt, "the coach");
    if (page().counts) noteHelp(this.attempt, "the counts");
  }

  /** @param {() => Move | void} step Gives the move, if it plays one. @param {string[]} help */
  change(step, ...help) {
    const { attempt } = this;
    attempt.asked = undefined;
    if (this.timeLeft <= 0) return;
    this.noteSwitches();
    noteHelp(attempt, ...help);
    const move = step();
    if (!move) return;
    attempt.startedAt ??= Date.now();
    if (this.seat.position.left === 0) Object.assign(attempt, { win: rowOf(attempt), finishedAt: attempt.finishedAt ?? Date.now() });
    animateMove(move);
  }

  show() {
    const { seat, attempt, challenge, seat: { position } } = this;
    const [{ coach, counts }, hasTime] = [page(), this.timeLeft > 0];
    const hinted = attempt.asked === "hint" ? position.hint() : undefined;
    const overlay = hinted ? pointingOut(hinted) : coach || counts ? coached(seat, Boolean(counts)) : seat.overlay();
    const tellsLoss = !position.canWin() && (coach || counts || attempt.asked === "hint" || seat.isStuck() || attempt.played === 0);
    if (tellsLoss && this.wayBack()) {
      overlay.marks.set(position.moves[this.wayBack() - 1].to, { look: "loses", said: "the fatal move", tag: "fatal" });
    }
    const aim = plural(attempt.counters, "counter");
    showTable(challenge ? `No. ${challenge.name}: ${aim}` : `Place ${aim}`, position, overlay, this.notice(hinted, tellsLoss));

    if (challenge) listChallenges(challenge);
    control("counters").value = String(attempt.counters);
    control("start").value = String(attempt.start ?? "");
    control("timed").checked = Boolean(attempt.isTimed);
    Object.assign(byId("clock"), { hidden: !attempt.isTimed, textContent: clockFace(this.timeLeft) });
    byId("moves").replaceChildren(...position.moves.map(({ text }) => element("li", "", text)));
    byId("legal-moves").hidden = !counts;
    if (counts) listLegalMoves(position, (move) => act(() => this.change(() => seat.play(move, "player"))));
    enable(byId("undo"), attempt.played > 0 ? hasTime : Boolean(attemptCalled(attempt.replaced)));
    enable(byId("redo"), attempt.played < attempt.moves.length && hasTime);
    for (const tool of ["hint", "show"]) enable(byId(tool), position.left !== 0 && hasTime);
  }

  /** @param {Move | undefined} hinted @param {boolean} tellsLoss @returns {Notice} */
  notice(hinted, tellsLoss) {
    const { position } = this.seat;
    const placed = `${position.down} of ${position.puzzle.counters} placed`;
    if (position.left === 0) return this.cheer();
    if (this.timeLeft <= 0) return { text: `Time is up, with ${placed}.`, tone: "bad", action: ["Try again", () => this.restart()] };
    const picking = this.seat.notice();
    if (picking) return picking;
    if (tellsLoss) return this.loss(placed);
    if (hinted) {
      const why = hinted.to === position.moves.at(-1)?.from ? "It lands where the last counter started." : "A win is still possible after it.";
      return { text: `Play ${hinted.text}. ${why}`, action: ["Play it", () => this.change(() => this.seat.play(hinted, "hint"))] };
    }
    const open = page().counts ? ` ${plural(position.solutions(), "solution")} from here.` : "";
    const winnable = page().coach ? " A win is still possible." : "";
    if (this.attempt.played > 0) return { text: `Played ${position.moves.at(-1)?.text}: ${placed}.${open || winnable}` };
    return { text: attemptCalled(this.attempt.replaced) ? `A new game. Undo brings the last one back.${open}` : open.trim() || openingText };
  }

  /** @param {string} placed @returns {Notice} */
  loss(placed) {
    const fatal = this.wayBack();
    if (!fatal) {
      const isOwnPuzzle = JSON.stringify(this.seat.puzzle) === JSON.stringify(data.puzzle);
      return { text: `This puzzle has no solution${isOwnPuzzle ? `: ${data.whyNoSolution}` : ""}.`, tone: "bad" };
    }
    const outcome = this.seat.isStuck() ? `Stuck, with ${placed}.` : "No win is left.";
    const text = `${outcome} Move ${fatal} (${this.seat.position.moves[fatal - 1].text}) was fatal: it cut the empty points apart.`;
    return { text, tone: "bad", action: ["Back to it", () => this.change(() => this.goBack(), "the way back to a fatal move")] };
  }

  /** @returns {Notice} */
  cheer() {
    const { moves, played, win, isTimed } = this.attempt;
    const by = moves[played - 1]?.by;
    if (!win || by === "show" || by === "link") {
      const text = `Solved, ${by === "link" ? "in the link" : "as shown"}. Undo and Redo step through it.`;
      return { text, tone: "good", action: ["Try it", () => this.restart()] };
    }
    const next = this.challenge && nextChallenge(this.challenge);
    const spare = isTimed ? `, with ${clockFace(this.timeLeft)} to spare` : "";
    const solved = `Solved ${win.help.length > 0 ? "with" : "without"} help${spare}! Every counter is down.`;
    const last = this.challenge && !next ? " That is all the challenges done." : "";
    return { text: solved + last, tone: "good", action: next ? ["Next", () => choose(next)] : ["Play again", () => this.restart()] };
  }
}
