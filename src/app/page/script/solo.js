// One attempt by one player, at the page's puzzle or a challenge, with help and the clock.

import { writeAddress } from "./address.js";
import { listChallenges, nextChallenge } from "./challenges.js";
import { coached, listLegalMoves, pointingOut } from "./coach.js";
import { data } from "./data.js";
import { byId, control, element, enable } from "./dom.js";
import { keepAttempt, keepSolved, saveAttempts } from "./record.js";
import { Seat } from "./seat.js";
import { clockFace, openingText, plural } from "./words.js";
/** @import { View } from "./address.js" */
/** @import { Challenge, Move } from "./data.js" */
/** @import { Notice } from "./dom.js" */
/** @import { Table } from "./table.js" */

const THREE_MINUTES = 180_000;
const SHOWING_PACE = 750;

export class Solo {
  /** @param {Table} table @param {View} view @param {(view: View) => void} open Starts another game. */
  constructor(table, view, open) {
    this.table = table;
    this.view = view;
    this.open = open;
    this.seat = new Seat(view.puzzle, view.moves);
    this.isTimed = view.mode === "play" && control("timed").checked;
    this.timeLeft = THREE_MINUTES;
    this.clock = this.showing = 0;
    // Moves that came in the address may be anyone's.
    this.hadHelp = this.seat.hasOwnMoves();
    this.wantsHint = this.isKept = this.wasShown = false;
    this.showChallenges();
  }

  /** @param {number} point */
  pick(point) {
    this.change(() => this.seat.pick(point));
  }

  drop() {
    this.change(() => this.seat.drop());
  }

  undo() {
    this.change(() => this.seat.undo());
  }

  redo() {
    this.change(() => this.seat.play(this.seat.undone[0]));
  }

  restart() {
    this.open({ ...this.view, moves: this.view.puzzle.after });
  }

  hint() {
    this.change(() => {
      this.seat.drop();
      this.wantsHint = true;
      this.hadHelp ||= this.seat.position.left !== 0;
    });
  }

  /** Takes back any fatal move, and plays on a move at a time until the player steps in. */
  showTheRest() {
    const back = this.wayBack();
    if (this.timeLeft <= 0 || this.seat.position.left === 0) return;
    if (!back && !this.seat.position.canWin()) return this.hint();
    this.keep();
    this.hadHelp = this.wasShown = true;
    this.change(() => (back ? this.seat.backTo(back - 1) : this.seat.play(this.seat.position.hint())));
    this.showing = window.setTimeout(() => this.showTheRest(), SHOWING_PACE);
  }

  /** The number of the fatal move, if taking it back would help. */
  wayBack() {
    const { position } = this.seat;
    return position.at(position.puzzle.after.length).canWin() ? position.fatalMove() : 0;
  }

  /** @param {() => Move | void} act Gives the move, if it plays one. */
  change(act) {
    if (this.timeLeft <= 0) return;
    clearTimeout(this.showing);
    this.wantsHint = false;
    const played = act();
    if (played) this.afterMove();
    this.show();
    if (played) this.table.animate(played);
  }

  afterMove() {
    this.isKept = false;
    if (this.seat.position.left === 0) {
      this.close();
      if (this.view.challenge && !this.wasShown) keepSolved(this.view.challenge.name, !this.hadHelp);
      this.showChallenges();
    } else if (this.isTimed && !this.clock) {
      const end = Date.now() + this.timeLeft;
      this.clock = window.setInterval(() => {
        this.timeLeft = end - Date.now();
        byId("clock").textContent = clockFace(this.timeLeft);
        if (this.timeLeft > 0) return;
        this.close();
        this.seat.drop();
        this.show();
      }, 200);
    }
  }

  /** Stops the timers, and puts the attempt on record. */
  close() {
    clearTimeout(this.showing);
    clearInterval(this.clock);
    this.clock = 0;
    this.keep();
  }

  keep() {
    if (this.isOpen()) keepAttempt(this.current());
    this.isKept = true;
  }

  /** @returns {View} */
  current() {
    return { ...this.view, moves: this.seat.position.moves };
  }

  /** Whether the player has moves of their own that are not on record. */
  isOpen() {
    return !this.isKept && !this.wasShown && this.seat.hasOwnMoves();
  }

  save() {
    const { challenge, puzzle } = this.view;
    const saved = saveAttempts(this.current(), this.isOpen());
    const options = [
      challenge && "--challenges set.csv",
      !challenge && puzzle.counters !== data.puzzle.counters && `--counters ${puzzle.counters}`,
      !challenge && puzzle.start !== null && `--start ${data.names[puzzle.start]}`,
    ];
    const command = ["pentalpha check --file attempts.csv", ...options].filter(Boolean).join(" ");
    return saved ? `Saved ${plural(saved, "attempt")} at this game, for: ${command}` : "There is nothing to save until you make a move.";
  }

  /** @param {Challenge} challenge */
  choose(challenge) {
    this.open({ mode: "challenges", puzzle: challenge.puzzle, moves: [], challenge });
    this.table.focus();
  }

  showChallenges() {
    if (this.view.challenge) listChallenges(this.view.challenge, (challenge) => this.choose(challenge));
  }

  show() {
    const { seat, view: { challenge, puzzle } } = this;
    const { position } = seat;
    const [hasCoach, hasCounts] = [control("coach").checked, control("counts").checked];
    this.hadHelp ||= (hasCoach || hasCounts) && position.left !== 0;
    const hinted = this.wantsHint ? position.hint() : undefined;
    const overlay = hinted ? pointingOut(hinted) : hasCoach || hasCounts ? coached(seat, hasCounts) : seat.overlay();
    const tellsLoss = !position.canWin() && (hasCoach || hasCounts || this.wantsHint || seat.isStuck() || !seat.hasOwnMoves());
    if (tellsLoss && this.wayBack()) {
      overlay.marks.set(position.moves[this.wayBack() - 1].to, { look: "loses", said: "the fatal move", tag: "fatal" });
    }
    const aim = plural(puzzle.counters, "counter");
    this.table.show(challenge ? `No. ${challenge.name}: ${aim}` : `Place ${aim}`, position, overlay, this.notice(hinted, tellsLoss));

    Object.assign(byId("clock"), { hidden: !this.isTimed, textContent: clockFace(this.timeLeft) });
    byId("moves").replaceChildren(...position.moves.map(({ text }) => element("li", "", text)));
    byId("legal-moves").hidden = !hasCounts;
    if (hasCounts) listLegalMoves(position, (move) => this.change(() => seat.play(move)));
    enable(byId("undo"), seat.hasOwnMoves() && this.timeLeft > 0);
    enable(byId("redo"), seat.undone.length > 0 && this.timeLeft > 0);
    for (const tool of ["hint", "show"]) enable(byId(tool), position.left !== 0 && this.timeLeft > 0);
    writeAddress(this.current());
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
      return { text: `Play ${hinted.text}. ${why}`, action: ["Play it", () => this.change(() => this.seat.play(hinted))] };
    }
    const open = control("counts").checked ? ` ${plural(position.solutions(), "solution")} from here.` : "";
    const winnable = control("coach").checked ? " A win is still possible." : "";
    if (!this.seat.hasOwnMoves()) return { text: open.trim() || openingText };
    return { text: `Played ${position.moves.at(-1)?.text}: ${placed}.${open || winnable}` };
  }

  /** @param {string} placed @returns {Notice} */
  loss(placed) {
    const fatal = this.wayBack();
    if (!fatal) {
      const isOwnPuzzle = JSON.stringify(this.view.puzzle) === JSON.stringify(data.puzzle);
      return { text: `This puzzle has no solution${isOwnPuzzle ? `: ${data.whyNoSolution}` : ""}.`, tone: "bad" };
    }
    const goBack = () => {
      this.keep();
      this.hadHelp = true;
      this.change(() => this.seat.backTo(fatal - 1));
    };
    const state = this.seat.isStuck() ? `Stuck, with ${placed}.` : "No win is left.";
    const move = this.seat.position.moves[fatal - 1].text;
    return { text: `${state} Move ${fatal} (${move}) was fatal: it cut the empty points apart.`, tone: "bad", action: ["Back to it", goBack] };
  }

  /** @returns {Notice} */
  cheer() {
    const next = this.view.challenge && nextChallenge(this.view.challenge);
    const spare = this.isTimed ? `, with ${clockFace(this.timeLeft)} to spare` : "";
    const solved = `Solved${this.hadHelp ? "" : " without help"}${spare}! Every counter is down.`;
    const last = this.view.challenge && !next ? " That is all the challenges done." : "";
    if (this.wasShown) return { text: "Solved, as shown. Undo and Redo step through it.", tone: "good", action: ["Try it", () => this.restart()] };
    return { text: solved + last, tone: "good", action: next ? ["Next", () => this.choose(next)] : ["Play again", () => this.restart()] };
  }
}
