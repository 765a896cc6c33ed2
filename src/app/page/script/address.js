// Following an address, and keeping the browser's address and history up to date.
//
// An address chooses what the window shows, and never takes anything from the player. If it was taken from one of the
// player's games, it leads to that game as it stands. Anything else is shown on a visit, in front of the player's own.
// A link that was pasted, or that has shown someone else's moves before, always shows exactly its moves.

import { addAttempt, attemptAt, attemptShowing, attemptThrough, bringUp, currentAttempt, gameOf } from "./attempts.js";
import { costsStar, isKnownLink, isSamePuzzle, noteHelp, textsOf } from "./attempts.js";
import { byId } from "./dom.js";
import { Misfit, readLink } from "./link.js";
import { Match } from "./match.js";
import { isOwnBoard } from "./my-board.js";
import { ask, withdrawQuestion } from "./question.js";
import { pageOpening } from "./recent.js";
import { Seat } from "./seat.js";
import { act, homePlace, isStored, moveTo, page, place, state } from "./state.js";
import { starCostText } from "./words.js";
/** @import { Link } from "./link.js" */
/** @import { Deed } from "./notice.js" */
/** @import { Answer } from "./question.js" */
/** @import { Opening } from "./recent.js" */
/** @import { Place } from "./state.js" */

/**
 * @typedef {object} Entry What the page notes in the browser's history, so that a reload or Back needs no link.
 * @property {number} [player]
 * @property {Place} [place] An entry that the page of an earlier release wrote has none.
 * @property {boolean} [isStored]
 * @property {Opening} [opening]
 */

/** @typedef {Link & {source: "address" | "pasted"}} Arrival A link, and how it came. */

/** @param {string} link */
export function writeAddress(link) {
  /** @type {Entry} */
  const entry = { player: state.player, place, isStored, opening: pageOpening };
  // Safari refuses more than 100 changes in a few seconds, so only a real change is made.
  if ((location.hash || "#") === link && JSON.stringify(history.state) === JSON.stringify(entry)) return;
  tryHistory(() => history.replaceState(entry, "", link));
}

/**
 * Shows what an entry of the history stands for. A new address has no entry.
 * @param {Entry | null} entry @returns {Deed | undefined}
 */
export function arrive(entry) {
  // A question belongs to the place that is being left.
  withdrawQuestion();
  if (entry && entry.player !== state.player) moveTo(page().place);
  else if (entry?.place) moveTo(entry.place);
  else if (location.hash) return followLink(location.hash, "address");
  else moveTo({ tab: "play", challenge: place.challenge });
  return { did: "Showing the game at this address" };
}

/** A pasted link gets an entry of its own, so that Back returns from it. @param {string} address */
export function openPasted(address) {
  tryHistory(() => history.pushState(null, ""));
  act(() => followLink(address, "pasted"));
}

/** @param {() => void} change */
function tryHistory(change) {
  try {
    change();
  } catch {
    // Some viewers of attachments have no address to change.
  }
}

/** @param {string} address @param {Arrival["source"]} source @returns {Deed | undefined} */
function followLink(address, source) {
  scrollTo(0, 0);
  try {
    return offerLink({ ...readLink(address), source });
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    byId("misfit").textContent =
      `That link does not fit this page: ${error.message}. It may be for another set or board. Your own game is as you left it.`;
    return undefined;
  }
}

/** The attempt that a link with moves leads to, unless those moves are new. @param {Arrival} link */
function attemptFor({ challenge, puzzle, moves, source }) {
  const [game, line] = [gameOf(challenge), textsOf(moves)];
  const isFriends = source === "pasted" || isKnownLink(game, puzzle, line);
  const own = isFriends ? undefined : attemptThrough(game, puzzle, line);
  return own ?? attemptShowing(game, puzzle, line);
}

/** Someone else's moves for a challenge are help, so they are shown only after a yes. @param {Arrival} link */
function offerLink(link) {
  const { challenge, moves } = link;
  const hasNewMoves = moves.length > 0 && !attemptFor(link);
  if (!hasNewMoves || !challenge || !costsStar(challenge)) return openLink(link);
  /** @type {Answer} */
  const alone = ["No, try it myself", () => openLink({ ...link, moves: [] })];
  const details = ["This link has someone else’s moves, and seeing them counts as help.", starCostText(challenge)];
  ask("Show the link’s moves?", details, [["Yes, show them", () => openLink(link)]], alone);
  return undefined;
}

/** @param {Arrival} link @returns {Deed} */
function openLink(link) {
  const home = homePlace();
  moveTo({ tab: link.tab, challenge: link.challenge?.name ?? place.challenge });
  if (link.tab === "my-board") openMyBoard(link);
  else if (link.tab === "match") openMatch(link);
  else openAttempt(link);
  if (!place.visit) return { did: "That address leads to your own game" };
  place.visit.home = home;
  return { did: "Opened the link" };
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

/** @param {Arrival} link */
function openAttempt(link) {
  const { challenge, puzzle, moves } = link;
  const current = currentAttempt(challenge);
  if (moves.length === 0) {
    if (!isSamePuzzle(current, puzzle)) bringUp(attemptAt({ ...puzzle, isTimed: current.isTimed }));
    return;
  }
  let attempt = attemptFor(link);
  if (!attempt) {
    attempt = addAttempt(gameOf(challenge), puzzle);
    attempt.linked = textsOf(moves);
    for (const move of moves) new Seat(puzzle, attempt).play(move, "link");
    noteHelp(attempt, ["a link"]);
  }
  bringUp(attempt);
}
