// The player's attempts, and what is on record of each.

import { data, fingerprint } from "./data.js";
import { emptySeat } from "./seat.js";
import { state } from "./state.js";
/** @import { Challenge } from "./data.js" */
/** @import { SeatState } from "./seat.js" */

/** @typedef {{counters: number, start: number | null, isTimed?: boolean}} Variation */
/** @typedef {{moves: string[], help: string[]}} Row */

/**
 * @typedef {object} Course
 * @property {number} id
 * @property {string} game
 * @property {string[]} help In the words of the CSV.
 * @property {Row} [win] As it stood when the player first won. Nothing changes it afterwards.
 * @property {number} [replaced] The attempt that Undo brings back.
 * @property {number} [startedAt]
 * @property {number} [finishedAt]
 * @property {"hint" | "show"} [asked] What the last action asked for.
 */

/** @typedef {Course & Variation & SeatState} Attempt */

const MOST_ATTEMPTS = 1000;

/** A challenge is the same game in every set that has its name and its puzzle. @param {Challenge} [challenge] */
export const gameOf = (challenge) => (challenge ? `challenge ${fingerprint(challenge.puzzle)} ${challenge.name}` : `play ${fingerprint(data.puzzle)}`);
export const challengesByGame = new Map(data.challenges.map((it) => [gameOf(it), it]));

/** @param {Variation} variation @param {Challenge} [challenge] */
export const puzzleOf = ({ counters, start }, challenge) => challenge?.puzzle ?? { ...data.puzzle, counters, start };

/** @param {Variation} one @param {Variation} other */
export const isSameVariation = (one, other) => one.counters === other.counters && one.start === other.start;

/** @param {number | undefined} id */
export const attemptCalled = (id) => state.attempts.find((it) => it.id === id);

/** @param {Challenge} [challenge] */
export const currentAttempt = (challenge) => attemptCalled(state.current[gameOf(challenge)]) ?? begin(challenge, challenge?.puzzle ?? data.puzzle);

/** An attempt is on record once it is won, or while its last move is the player's. @param {Attempt} attempt @returns {Row | undefined} */
export function rowOf({ win, moves, played, help }) {
  const isOwn = ["player", "hint"].includes(moves[played - 1]?.by);
  return win ?? (isOwn ? { moves: moves.slice(0, played).map(({ text }) => text), help: [...help] } : undefined);
}

/** @param {Attempt} attempt @param {string[]} help */
export function noteHelp(attempt, ...help) {
  attempt.help = [...new Set([...attempt.help, ...help])];
}

/** @param {Challenge | undefined} challenge @param {Variation} variation */
export function addAttempt(challenge, { counters, start, isTimed }) {
  const id = (state.attempts.at(-1)?.id ?? 0) + 1;
  /** @type {Attempt} */
  const attempt = { id, game: gameOf(challenge), counters, start, isTimed, help: [], ...emptySeat() };
  state.attempts.push(attempt);
  return attempt;
}

/** Puts a new attempt on the board. @param {Challenge | undefined} challenge @param {Variation} variation */
export function begin(challenge, variation, canUndo = false) {
  const [last, attempt] = [attemptCalled(state.current[gameOf(challenge)]), addAttempt(challenge, variation)];
  state.current[attempt.game] = attempt.id;
  // Help must show in some row, so an attempt that leaves none passes it on.
  if (last && !rowOf(last)) noteHelp(attempt, ...last.help);
  if (last?.moves.length === 0) attempt.replaced = last.replaced;
  else if (canUndo) attempt.replaced = last?.id;
  prune();
  return attempt;
}

function prune() {
  const current = new Set(Object.values(state.current));
  const inUse = state.attempts.filter(({ id }) => current.has(id)).flatMap(({ id, replaced }) => [id, replaced]);
  const kept = new Set([...inUse, ...state.attempts.filter(rowOf).slice(-MOST_ATTEMPTS).map(({ id }) => id)]);
  state.attempts = state.attempts.filter(({ id, game, win }) => kept.has(id) || (win && game.startsWith("challenge")));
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
