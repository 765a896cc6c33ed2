// How an attempt stands, in words, with the button that fits.

import { hasMovedIn } from "./attempts.js";
import { choose, nextChallenge } from "./challenges.js";
import { lastDeed } from "./state.js";
import { clockFace, noSolutionText, openingText, plural } from "./words.js";
/** @import { Move } from "./data.js" */
/** @import { Notice } from "./notice.js" */
/** @import { Solo } from "./solo.js" */

/**
 * @param {Solo} solo
 * @param {Move | undefined} hinted The move that the player asked for.
 * @param {boolean} tellsLoss Whether no win is left, and the player may know it.
 * @returns {Notice}
 */
export function outlookOf(solo, hinted, tellsLoss) {
  const { seat, switches } = solo;
  const { position, count } = seat;
  if (position.left === 0) return cheer(solo);
  if (solo.timeLeft <= 0) return { text: `Time is up, with ${count}.`, tone: "bad", action: ["Try again", () => solo.restart()] };
  const landings = seat.landingsText();
  if (landings) return { text: landings };
  if (tellsLoss) return loss(solo);
  if (hinted) {
    const followsTrick = hinted.to === position.moves.at(-1)?.from;
    const why = followsTrick ? "It lands where the last counter started." : "A win is still possible after it.";
    return { text: `Play ${hinted.text}. ${why}`, action: ["Play it", () => solo.play(hinted, "hint")] };
  }
  if (switches.counts) return { count, text: `${plural(position.solutions(), "solution")} from here.` };
  if (!hasMovedIn(solo.attempt.game)) {
    // A phone has no room for the whole rule after the sentence about an action.
    return lastDeed?.did ? { count, text: "Tap a start, and then its landing." } : { text: openingText };
  }
  return { count, text: switches.coach ? "A win is still possible." : "" };
}

/** @param {Solo} solo @returns {Notice} */
function loss(solo) {
  const { seat } = solo;
  const fatal = solo.wayBack();
  if (!fatal) return { text: noSolutionText(seat.puzzle), tone: "bad" };
  const outcome = seat.isStuck() ? `Stuck, with ${seat.count}.` : "No win is left.";
  const text = `${outcome} Move ${fatal} (${seat.position.moves[fatal - 1].text}) was fatal: it cut the empty points apart.`;
  return { text, tone: "bad", action: ["Back to it", () => solo.backToFatalMove()] };
}

/** @param {Solo} solo @returns {Notice} */
function cheer(solo) {
  const { moves, played, help, isTimed } = solo.attempt;
  const by = moves[played - 1]?.by ?? "show";
  if (by === "show" || by === "link") {
    const text = `Solved, ${by === "link" ? "in the link" : "as shown"}. Undo and Redo step through it.`;
    return { text, tone: "good", action: ["Try it", () => solo.restart()] };
  }
  const spare = isTimed ? `, with ${clockFace(solo.timeLeft)} to spare` : "";
  const solved = `Solved ${help.length > 0 ? "with" : "without"} help${spare}! Every counter is down.`;
  const next = solo.challenge && nextChallenge(solo.challenge);
  if (next) return { text: solved, tone: "good", action: ["Next", () => choose(next)] };
  const last = solo.challenge ? " That is all the challenges done." : "";
  return { text: solved + last, tone: "good", action: ["Play again", () => solo.restart()] };
}
