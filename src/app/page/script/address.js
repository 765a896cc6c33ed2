// Following an address, and keeping the browser's address and history up to date.
//
// An address chooses what the window shows, and never takes anything from the player. If it was taken from one of the
// player's games, it leads to that game as it stands. Anything else is shown on a visit, in front of the player's own.

import { addAttempt, attemptAt, attemptThrough, bringUp, currentAttempt, gameOf } from "./attempts.js";
import { isSamePuzzle, noteHelp, textsOf } from "./attempts.js";
import { byId } from "./dom.js";
import { Misfit, readLink } from "./link.js";
import { Match } from "./match.js";
import { isOwnBoard } from "./my-board.js";
import { Seat } from "./seat.js";
import { act, isStored, moveTo, page, place, state } from "./state.js";
/** @import { Link } from "./link.js" */
/** @import { Place } from "./state.js" */

/**
 * @typedef {object} Entry What the page notes in the browser's history, so that a reload or Back needs no link.
 * @property {number} [player]
 * @property {Place} [place] An entry that the page of an earlier release wrote has none.
 * @property {boolean} [isStored]
 */

/** @param {string} link */
export function writeAddress(link) {
  /** @type {Entry} */
  const entry = { player: state.player, place, isStored };
  // Safari refuses more than 100 changes in a few seconds, so only a real change is made.
  if ((location.hash || "#") === link && JSON.stringify(history.state) === JSON.stringify(entry)) return;
  tryHistory(() => history.replaceState(entry, "", link));
}

/** Shows what an entry of the history stands for. A new address has no entry. @param {Entry | null} entry */
export function arrive(entry) {
  if (entry && entry.player !== state.player) moveTo(page().place);
  else if (entry?.place) moveTo(entry.place);
  else if (location.hash) followLink(location.hash);
  else moveTo({ tab: "play", challenge: place.challenge });
}

/** A pasted link gets an entry of its own, so that Back returns from it. @param {string} address */
export function openPasted(address) {
  tryHistory(() => history.pushState(null, ""));
  act(() => followLink(address));
}

/** @param {() => void} change */
function tryHistory(change) {
  try {
    change();
  } catch {
    // Some viewers of attachments have no address to change.
  }
}

/** @param {string} address */
function followLink(address) {
  try {
    const link = readLink(address);
    moveTo({ tab: link.tab, challenge: link.challenge?.name ?? place.challenge });
    if (link.tab === "my-board") openMyBoard(link);
    else if (link.tab === "match") openMatch(link);
    else openAttempt(link);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    byId("misfit").textContent =
      `That link does not fit this page: ${error.message}. It may be for another set or board. Your own game is as you left it.`;
  }
  scrollTo(0, 0);
}

/** @param {Link} link */
function openMyBoard({ tab, puzzle: { covered, counters } }) {
  if (!isOwnBoard(covered, counters)) place.visit = { tab, board: { covered, counters } };
}

/** @param {Link} link */
function openMatch({ tab, puzzle: { counters, start } }) {
  const isOwn = isSamePuzzle(new Match().puzzle, { counters, start });
  if (!isOwn) place.visit = { tab, match: { counters, start } };
}

/** @param {Link} link */
function openAttempt({ challenge, puzzle, moves }) {
  const current = currentAttempt(challenge);
  if (moves.length === 0) {
    if (!isSamePuzzle(current, puzzle)) bringUp(attemptAt({ ...puzzle, isTimed: current.isTimed }));
    return;
  }
  let attempt = attemptThrough(gameOf(challenge), puzzle, textsOf(moves));
  if (!attempt) {
    attempt = addAttempt(gameOf(challenge), puzzle);
    for (const move of moves) new Seat(puzzle, attempt).play(move, "link");
    noteHelp(attempt, ["a link"]);
  } else if (attempt.played !== moves.length) {
    attempt.asked = "address";
  }
  bringUp(attempt);
}
