// The player's attempts, and what is on record of each.
//
// A game is a challenge or the page's own puzzle, which has variations. Three rules hold:
// - Each challenge and each variation has one current attempt. An attempt stops being current only when the player
//   restarts it or asks to be shown the rest. Any other attempt is seen on a visit.
// - An attempt is handed in as one row: its first win, or else its moves if the player made the last of them.
// - Help counts for the attempt that it was taken in. On a challenge it also counts for every later move.

import { data, fingerprint } from "./data.js";
import { emptySeat } from "./seat.js";
import { place, shownVisit, state } from "./state.js";
/** @import { Challenge, Move } from "./data.js" */
/** @import { SeatState } from "./seat.js" */

/** @typedef {{counters: number, start: number | null, isTimed?: boolean}} Variation */
/** @typedef {{moves: string[], help: string[]}} Row */

/**
 * @typedef {object} Course
 * @property {number} id
 * @property {string} game
 * @property {string[]} help In the words of the CSV.
 * @property {Row} [win] As it stood when the player first won. Nothing changes it afterwards.
 * @property {string[][]} [abandoned] Lines of play that were undone and played otherwise. A bookmark may hold one.
 * @property {number} [startedAt]
 * @property {number} [finishedAt] Set while the last counter is down.
 * @property {"hint" | "show" | "address"} [asked] What the last action asked for.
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
  if (state.current[attempt.game] !== attempt.id) place.visit = { tab: place.tab, attempt: attempt.id };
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

/**
 * The attempt that an address with these moves was taken from, if it is one of the player's. The current attempt is
 * preferred, and then the latest.
 * @param {string} game @param {Variation} variation @param {string[]} line
 */
export function attemptThrough(game, variation, line) {
  const current = attemptCalled(state.current[game]);
  const passedThrough = (/** @type {Attempt} */ attempt) => {
    const isHeld = beginsWith(textsOf(attempt.moves), line);
    if (attempt !== current && hasLinkedMoves(attempt)) {
      // Someone else's moves are shown as their link gives them, however far the player has stepped through them.
      return isHeld && (attempt.moves[line.length - 1].by !== "link" || attempt.played === line.length);
    }
    return isHeld || [attempt.win?.moves ?? [], ...(attempt.abandoned ?? [])].some((known) => beginsWith(known, line));
  };
  const candidates = state.attempts.filter((attempt) => attempt.game === game && isSamePuzzle(attempt, variation));
  const found = candidates.filter(passedThrough);
  const isKept = (/** @type {Attempt} */ attempt) => state.current[variationKey(game, attempt)] === attempt.id;
  return found.find((attempt) => attempt === current) ?? found.filter(isKept).at(-1) ?? found.at(-1);
}

/** Remembers a line that the attempt held, if it holds it no longer. @param {Attempt} attempt @param {string[]} line */
export function noteAbandoned(attempt, line) {
  if (beginsWith(textsOf(attempt.moves), line)) return;
  attempt.abandoned = [...(attempt.abandoned ?? []), line].slice(-MOST_ABANDONED);
}

/** @param {Attempt} attempt @returns {Row | undefined} */
export function rowOf({ win, moves, played, help }) {
  if (win) return win;
  const isLastMoveOwn = ["player", "hint"].includes(moves[played - 1]?.by);
  return isLastMoveOwn ? { moves: textsOf(moves.slice(0, played)), help: [...help] } : undefined;
}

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
