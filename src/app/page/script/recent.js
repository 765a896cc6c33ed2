// Recent work, which a new player may keep as their own.
//
// Every move and every help gets a stamp, a number that only grows. Work is recent if it was stamped after this window
// opened the page, and after somebody last claimed the work by saving it or by answering whose it is.

import { ownLine } from "./attempts.js";
import { state } from "./state.js";
/** @import { Attempt, Row } from "./attempts.js" */
/** @import { State } from "./state.js" */

/** @typedef {{player?: number, stamp: number}} Opening The last stamp when the page was opened, and whose it was. */

/** The help of an attempt that goes on from moves of the player before. */
const EARLIER_MOVES = "another player's moves";

/** @type {Opening} */
export let pageOpening = { stamp: 0 };

/** @param {Opening} [earlier] A reload does not count as opening the page, and so gives the opening before it. */
export function noteOpening(earlier) {
  pageOpening = earlier ?? { player: state.player, stamp: state.lastStamp ?? 0 };
}

export function claimWork() {
  state.claimedStamp = state.lastStamp;
}

/** What an earlier release stored has no stamp. @param {number} [stamp] */
function isRecent(stamp = 0) {
  // The stamps begin again with each new player.
  const opened = pageOpening.player === state.player ? pageOpening.stamp : 0;
  return stamp > Math.max(opened, state.claimedStamp ?? 0);
}

/** @param {string} game @param {string} kind */
const stampOfHelp = (game, kind) => state.helpStamps?.[game]?.[kind];

/** @param {string} game @param {string[]} help */
const recentHelp = (game, help) => help.filter((kind) => isRecent(stampOfHelp(game, kind)));

/** @param {string} game @param {string[]} help @param {(number | undefined)[]} stamps Those of the moves. */
function helpOfNewPlayer(game, help, stamps) {
  return [...recentHelp(game, help), ...(stamps.every(isRecent) ? [] : [EARLIER_MOVES])];
}

/** @param {string} game @param {Row | undefined} row */
function recentRow(game, row) {
  if (!row?.stamps?.some(isRecent)) return undefined;
  return { ...row, help: helpOfNewPlayer(game, row.help, row.stamps) };
}

/** The attempt without the earlier player's win, help and undone moves. @param {Attempt} attempt @returns {Attempt} */
function recentPart(attempt) {
  const { game, played, finishedAt } = attempt;
  const lastRecent = attempt.moves.map(({ stamp }) => isRecent(stamp)).lastIndexOf(true);
  const moves = attempt.moves.slice(0, Math.max(played, lastRecent + 1));
  // An attempt keeps only its first win, so a recent one may be on the board alone.
  const winOnBoard = finishedAt ? ownLine(attempt) : undefined;
  return {
    ...attempt,
    moves,
    help: helpOfNewPlayer(game, attempt.help, moves.map(({ stamp }) => stamp)),
    win: recentRow(game, attempt.win) ?? recentRow(game, winOnBoard),
    deadEnd: recentRow(game, attempt.deadEnd),
  };
}

/** @param {Attempt} attempt */
export const hasRecentMoves = ({ moves }) => moves.some(({ stamp }) => isRecent(stamp));

/** Whether there are moves, wins or help on a challenge that are not recent. */
export function hasEarlierWork() {
  const stampsOfWin = (/** @type {Attempt} */ { win }) => (win ? (win.stamps ?? [0]) : []);
  const ofMoves = state.attempts.flatMap((attempt) => [...attempt.moves.map(({ stamp }) => stamp), ...stampsOfWin(attempt)]);
  const ofHelp = Object.entries(state.help ?? {}).flatMap(([game, kinds = []]) => kinds.map((kind) => stampOfHelp(game, kind)));
  return ![...ofMoves, ...ofHelp].every(isRecent);
}

/** What the state would hold if only the recent work were kept. @returns {Omit<State, "name">} */
export function recentWork() {
  const attempts = state.attempts.filter(hasRecentMoves).map(recentPart);
  const ids = new Set(attempts.map(({ id }) => id));
  const current = Object.entries(state.current).filter(([, id]) => id !== undefined && ids.has(id));
  const help = Object.entries(state.help ?? {})
    .map(([game, kinds = []]) => [game, recentHelp(game, kinds)])
    .filter(([, kinds]) => kinds.length > 0);
  // My board and a match are on nobody's record, so they stay. A switch that stayed on would count as help.
  const switchesOff = { coach: false, counts: false, challengeSwitches: {} };
  const pages = Object.entries(state.pages).map(([key, kept]) => [key, { ...kept, ...switchesOff }]);
  return {
    attempts,
    current: Object.fromEntries(current),
    help: Object.fromEntries(help),
    pages: Object.fromEntries(pages),
    lastStamp: state.lastStamp,
    savedAt: state.savedAt,
  };
}
