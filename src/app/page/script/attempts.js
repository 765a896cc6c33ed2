// The player's attempts, and what is on record of each.
//
// A game is a challenge or the page's own puzzle, which has variations. Three rules hold:
// - Each challenge and each variation has one current attempt. An attempt stops being current only when the player
//   restarts it or asks to be shown the rest. Any other attempt is seen on a visit.
// - An attempt is handed in as one row: its first win, or else its moves if the player made the last of them. If the
//   player went back from a dead end and has not come as far again, the row is that dead end.
// - Help counts for the attempt that it was taken in. On a challenge it also counts for every later move.

import { data, fingerprint } from "./data.js";
import { emptySeat } from "./seat.js";
import { nextStamp, place, shownVisit, state } from "./state.js";
/** @import { Challenge, Move } from "./data.js" */
/** @import { PlayedMove, SeatState } from "./seat.js" */

/** @typedef {{counters: number, start: number | null, isTimed?: boolean}} Variation */
/** @typedef {{moves: string[], help: string[], stamps?: number[]}} Row */

/**
 * @typedef {object} Course
 * @property {number} id
 * @property {string} game
 * @property {string[]} help In the words of the CSV.
 * @property {Row} [win] As it stood when the player first won. Nothing changes it afterwards.
 * @property {Row} [deadEnd] The longest line that the player knew to be lost, and went back from.
 * @property {string[]} [linked] The moves of someone else's link, if the attempt began with one.
 * @property {string[][]} [abandoned] Lines of play that were undone and played otherwise. A bookmark may hold one.
 * @property {number} [startedAt]
 * @property {number} [finishedAt] Set while the last counter is down.
 * @property {"hint" | "show"} [asked] What the last action asked for.
 */

/** @typedef {Course & Variation & SeatState} Attempt */

const MOST_ROWS = 1000;
/** An attempt without a row is kept for a while, since Back or a bookmark may lead to it. */
const MOST_RECENT = 100;
const MOST_ABANDONED = 100;

/** A challenge is the same game in every set that has its name and its puzzle. @param {Challenge} [challenge] */
export function gameOf(challenge) {
  return challenge ? `challenge ${fingerprint(challenge.puzzle)} ${challenge.name}` : `play ${fingerprint(data.puzzle)}`;
}

export const challengesByGame = new Map(data.challenges.map((challenge) => [gameOf(challenge), challenge]));

/** @param {string} game */
export const isChallenge = (game) => game.startsWith("challenge");

/**
 * The key of a variation's current attempt. A challenge has no variations.
 * @param {string} game @param {Variation} variation
 */
export function variationKey(game, { counters, start, isTimed }) {
  return isChallenge(game) ? game : `${game} ${counters} ${start}${isTimed ? " timed" : ""}`;
}

/** @param {Variation} variation @param {Challenge} [challenge] */
export const puzzleOf = ({ counters, start }, challenge) => challenge?.puzzle ?? { ...data.puzzle, counters, start };

/** The clock is no part of a puzzle. @param {Variation} one @param {Variation} other */
export const isSamePuzzle = (one, other) => one.counters === other.counters && one.start === other.start;

/** @param {Move[]} moves */
export const textsOf = (moves) => moves.map(({ text }) => text);

/** @param {string[]} line @param {string[]} beginning */
const beginsWith = (line, beginning) => beginning.every((text, index) => line[index] === text);

/** @param {string[]} line @param {string[]} other */
const isSameLine = (line, other) => line.length === other.length && beginsWith(line, other);

/** @param {PlayedMove | undefined} move */
export const isOwnMove = (move) => move?.by === "player" || move?.by === "hint";

/** @param {string} game */
export const hasMovedIn = (game) => state.attempts.some((attempt) => attempt.game === game && attempt.moves.length > 0);

/** @param {Attempt} attempt */
export const hasLinkedMoves = ({ moves }) => moves.some(({ by }) => by === "link");

/** @param {number | undefined} id */
export const attemptCalled = (id) => state.attempts.find((attempt) => attempt.id === id);

/** @param {string} game @param {Variation} variation */
export function addAttempt(game, { counters, start, isTimed }) {
  const id = (state.attempts.at(-1)?.id ?? 0) + 1;
  /** @type {Attempt} */
  const attempt = { id, game, counters, start, isTimed, help: [], ...emptySeat() };
  state.attempts.push(attempt);
  return attempt;
}

/** The attempt on the player's own board, at a challenge or else in Play. @param {Challenge} [challenge] */
export function currentAttempt(challenge) {
  const game = gameOf(challenge);
  return attemptCalled(state.current[game]) ?? makeCurrent(addAttempt(game, challenge?.puzzle ?? data.puzzle));
}

/** A variation of Play, as the player left it. @param {Variation} variation */
export function attemptAt(variation) {
  const key = variationKey(gameOf(), variation);
  const attempt = attemptCalled(state.current[key]) ?? addAttempt(gameOf(), variation);
  state.current[key] = attempt.id;
  return attempt;
}

/** The keys under which an attempt can be current. @param {Attempt} attempt */
const keysOf = (attempt) => [attempt.game, variationKey(attempt.game, attempt)];

/** @param {Attempt} attempt */
export function makeCurrent(attempt) {
  for (const key of keysOf(attempt)) state.current[key] = attempt.id;
  return attempt;
}

/** Puts an attempt on the screen. Unless it is the current one, that is a visit. @param {Attempt} attempt */
export function bringUp(attempt) {
  if (state.current[attempt.game] !== attempt.id) place.visit = { ...shownVisit(), tab: place.tab, attempt: attempt.id };
  else if (shownVisit()) place.visit = undefined;
  forgetOldAttempts();
}

/** Puts an empty attempt in the place of the one on the screen. @param {Attempt} last */
export function beginAfter(last) {
  const attempt = addAttempt(last.game, last);
  // Help must show in some row, so an attempt that leaves no row passes its help on.
  if (!rowOf(last)) attempt.help = [...last.help];
  for (const key of keysOf(last)) {
    if (state.current[key] === last.id) state.current[key] = attempt.id;
  }
  bringUp(attempt);
  return attempt;
}

/** @param {string} game @param {Variation} variation */
const attemptsAt = (game, variation) => state.attempts.filter((attempt) => attempt.game === game && isSamePuzzle(attempt, variation));

/** Whether these moves have come in someone else's link before. @param {string} game @param {Variation} variation @param {string[]} line */
export function isKnownLink(game, variation, line) {
  return attemptsAt(game, variation).some(({ linked }) => linked && isSameLine(linked, line));
}

/**
 * An attempt that shows someone else's moves just as their link gives them: the current one, or else a link's.
 * @param {string} game @param {Variation} variation @param {string[]} line
 */
export function attemptShowing(game, variation, line) {
  const found = attemptsAt(game, variation).filter(({ moves, played }) => isSameLine(textsOf(moves.slice(0, played)), line));
  return found.find(({ id }) => id === state.current[game]) ?? found.filter(hasLinkedMoves).at(-1);
}

/**
 * The attempt in which the player made these moves, or the last of them. The current attempt is preferred, and then
 * the latest.
 * @param {string} game @param {Variation} variation @param {string[]} line
 */
export function attemptThrough(game, variation, line) {
  const current = attemptCalled(state.current[game]);
  const found = attemptsAt(game, variation).filter(({ moves, linked = [], win, abandoned = [] }) => {
    const held = [textsOf(moves), win?.moves ?? [], ...abandoned];
    return !beginsWith(linked, line) && held.some((known) => beginsWith(known, line));
  });
  const isKept = (/** @type {Attempt} */ attempt) => state.current[variationKey(game, attempt)] === attempt.id;
  return found.find((attempt) => attempt === current) ?? found.filter(isKept).at(-1) ?? found.at(-1);
}

/** Remembers a line that the attempt held, if it holds it no longer. @param {Attempt} attempt @param {string[]} line */
export function noteAbandoned(attempt, line) {
  if (beginsWith(textsOf(attempt.moves), line)) return;
  attempt.abandoned = [...(attempt.abandoned ?? []), line].slice(-MOST_ABANDONED);
}

/** The moves on the board, if the player made the last of them. @param {Attempt} attempt @returns {Row | undefined} */
export function ownLine({ moves, played, help }) {
  const line = moves.slice(0, played);
  if (!isOwnMove(line.at(-1))) return undefined;
  return { moves: textsOf(line), help: [...help], stamps: line.map(({ stamp }) => stamp ?? 0) };
}

/** The longer of the attempt's dead end and the moves on the board. @param {Attempt} attempt */
function furthestLine(attempt) {
  const { deadEnd, help } = attempt;
  const line = ownLine(attempt);
  const isBehind = deadEnd && deadEnd.moves.length > (line?.moves.length ?? 0);
  return isBehind ? { ...deadEnd, help: [...help] } : line;
}

/** Keeps the moves on the board for handing in, before they are taken back. @param {Attempt} attempt */
export function noteDeadEnd(attempt) {
  attempt.deadEnd = furthestLine(attempt);
}

/** @param {Attempt} attempt @returns {Row | undefined} */
export const rowOf = (attempt) => attempt.win ?? furthestLine(attempt);

/** Whether help would cost a star that the player can still earn. @param {Challenge} challenge */
export const costsStar = (challenge) => !state.help?.[gameOf(challenge)] && !progress().get(challenge);

/** @param {string} game @param {string[]} help */
export function noteChallengeHelp(game, help) {
  if (!isChallenge(game) || help.length === 0) return;
  state.help ??= {};
  state.help[game] = [...new Set([...(state.help[game] ?? []), ...help])];
}

/**
 * Adds this help to the attempt, together with all that was ever taken on its challenge.
 * @param {Attempt} attempt @param {string[]} help
 */
export function noteHelp(attempt, help) {
  for (const kind of help) {
    state.helpStamps ??= {};
    state.helpStamps[attempt.game] = { ...state.helpStamps[attempt.game], [kind]: nextStamp() };
  }
  noteChallengeHelp(attempt.game, help);
  attempt.help = [...new Set([...attempt.help, ...(state.help?.[attempt.game] ?? []), ...help])];
}

function forgetOldAttempts() {
  const current = new Set(Object.values(state.current));
  const recent = new Set([...state.attempts.filter(rowOf).slice(-MOST_ROWS), ...state.attempts.slice(-MOST_RECENT)]);
  state.attempts = state.attempts.filter((attempt) => {
    return current.has(attempt.id) || recent.has(attempt) || (attempt.win && isChallenge(attempt.game));
  });
}

/** For each solved challenge of this page, whether it was ever solved without help. */
export function progress() {
  /** @type {Map<Challenge, boolean>} */
  const solved = new Map();
  for (const { game, win } of state.attempts) {
    const challenge = challengesByGame.get(game);
    if (challenge && win) solved.set(challenge, solved.get(challenge) || win.help.length === 0);
  }
  return solved;
}
