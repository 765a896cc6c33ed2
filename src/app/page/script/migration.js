// Takes in what the pages of earlier releases left behind.

import { addAttempt, attemptCalled, attemptThrough, gameOf, makeCurrent, noteChallengeHelp } from "./attempts.js";
import { hasLinkedMoves, puzzleOf, rowOf, textsOf, variationKey } from "./attempts.js";
import { data } from "./data.js";
import { Misfit, readLink } from "./link.js";
import { Position } from "./rules.js";
import { Seat } from "./seat.js";
import { PAGE, PREFIX, page, state, tryStore } from "./state.js";
/** @import { Attempt } from "./attempts.js" */

/**
 * @typedef {object} FirstStore What the page of 0.1.0 stored, under a key of its own.
 * @property {[string, boolean][]} [solved] The names of solved challenges, and whether each was solved without help.
 * @property {string[][]} [attempts] Rows of a variation, a challenge and then the moves.
 */

/** The page of 0.1.0 did not store what help was taken. */
const UNKNOWN_HELP = "not recorded";

/** It is safe to run on every start, and must run before the page first stores anything. */
export function migrate() {
  if (!state.pages[PAGE]) takeInFirstRelease();
  keepReplacedAttempts();
  // A link used to be known only by those of its moves that were still in its attempt.
  for (const attempt of state.attempts.filter(hasLinkedMoves)) {
    attempt.linked ??= textsOf(attempt.moves.filter(({ by }) => by === "link"));
  }
  // Help used to stay with its attempt alone. Unknown help was surely taken only where 0.1.0 gave no star for a win.
  for (const { game, help, win } of state.attempts) {
    const isFirstReleaseWin = win?.moves.length === 0;
    noteChallengeHelp(game, isFirstReleaseWin ? win.help : help.filter((kind) => kind !== UNKNOWN_HELP));
  }
}

function takeInFirstRelease() {
  /** @type {FirstStore | undefined} */
  const old = tryStore((store) => JSON.parse(store.getItem(PREFIX + PAGE) ?? ""));
  if (old) takeInFirstStore(old);
  // Of all the releases, only 0.1.0 leaves an address in the history without an entry of its own.
  const visited = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  const wasOpenHere = visited?.type === "reload" || visited?.type === "back_forward";
  if (!history.state && (old || wasOpenHere)) takeInUnfinishedGame();
}

/** @param {FirstStore} old */
function takeInFirstStore(old) {
  const solved = new Map(old.solved);
  const helpAt = (name = "") => (solved.get(name) ? [] : [UNKNOWN_HELP]);
  // Progress outlived its attempts, so it becomes a win without moves.
  for (const challenge of data.challenges.filter(({ name }) => solved.has(name))) {
    addAttempt(gameOf(challenge), challenge.puzzle).win = { moves: [], help: helpAt(challenge.name) };
  }
  for (const [variation, cell, ...texts] of old.attempts ?? []) {
    const challenge = data.challenges.find((known) => known.cell === cell);
    const [counters, start] = variation.split(" ").map(Number);
    const puzzle = puzzleOf({ counters, start: Number.isNaN(start) ? null : start }, challenge);
    const attempt = addAttempt(gameOf(challenge), puzzle);
    const seat = new Seat(puzzle, attempt);
    for (const text of texts.slice(puzzle.after.length)) {
      const move = data.jumps.find((known) => known.text === text);
      if (move) seat.play(move, "player");
    }
    attempt.help = helpAt(challenge?.name);
    // A solution to a challenge that was never solved came from a link, or was shown.
    if (challenge && seat.position.left === 0 && !solved.has(challenge.name)) {
      for (const move of attempt.moves) move.by = "show";
    }
  }
}

/**
 * The page of 0.1.0 stored a game when it ended. Until then the address alone held it. Nothing tells the player's
 * bookmark from a friend's link, so both are taken in, with unknown help.
 */
function takeInUnfinishedGame() {
  try {
    const { tab, challenge, puzzle, moves } = readLink(location.hash);
    if (tab === "my-board") page().covered = puzzle.covered;
    const game = gameOf(challenge);
    const isFinished = new Position(puzzle, [...puzzle.after, ...moves]).left === 0;
    if (moves.length === 0 || isFinished || attemptThrough(game, puzzle, textsOf(moves))) return;
    const attempt = makeCurrent(addAttempt(game, puzzle));
    for (const move of moves) new Seat(puzzle, attempt).play(move, "player");
    attempt.help = [UNKNOWN_HELP];
  } catch (error) {
    // The player is told of a misfit when the address is followed.
    if (!(error instanceof Misfit)) throw error;
  }
}

/** A link or a change of variation used to replace the player's attempt, and Undo brought it back. */
function keepReplacedAttempts() {
  for (const id of Object.values(state.current)) {
    /** @type {Attempt & {replaced?: number} | undefined} */
    const attempt = attemptCalled(id);
    if (!attempt) continue;
    const key = variationKey(attempt.game, attempt);
    state.current[key] ??= attempt.id;
    const replaced = attemptCalled(attempt.replaced);
    delete attempt.replaced;
    if (!replaced) continue;
    const replacedKey = variationKey(replaced.game, replaced);
    if (replacedKey !== key) state.current[replacedKey] = replaced.id;
    else if (!rowOf(attempt)) makeCurrent(replaced);
  }
}
