// The one state, and the place in it that this window shows.
//
// Every action reads the state from the browser's store, changes it, draws it and stores it again. Pages of earlier
// releases may share that store, so a field is never renamed or reshaped, and a new field is optional.

import { data, fingerprint } from "./data.js";
import { byId } from "./dom.js";
/** @import { Attempt, Variation } from "./attempts.js" */
/** @import { MatchState } from "./match.js" */

/** @typedef {"play" | "challenges" | "my-board" | "match"} Tab */

/**
 * @typedef {object} Visit What a link shows in one tab, in front of the player's own game.
 * @property {Tab} tab
 * @property {number} [attempt] In Play or Challenges, the attempt's id.
 * @property {{covered: number, counters: number, refusal?: string}} [board] In My board.
 * @property {Variation} [match] In Match.
 */

/** @typedef {{tab: Tab, challenge?: string, visit?: Visit}} Place */

/** @typedef {{coach?: boolean, counts?: boolean}} Switches Whether Coach and Count solutions are on. */

/**
 * @typedef {object} PageState
 * @property {Place} place Where the player last was in their own games.
 * @property {number} covered The counters on My board.
 * @property {string[]} [boardsSeen] What My board has shown since its last Restart. A bookmark may hold one.
 * @property {string} [refusal] Why My board refused the last tap.
 * @property {MatchState} [match]
 * @property {boolean} [coach] In Play.
 * @property {boolean} [counts] In Play.
 * @property {Record<string, Switches | undefined>} [challengeSwitches] By game.
 * @property {boolean} [trick]
 */

/**
 * @typedef {object} State What all pages for one board share.
 * @property {number} [player] Tells this player from the one before the last Clear.
 * @property {string} name
 * @property {Attempt[]} attempts
 * @property {Record<string, number | undefined>} current The id of the attempt on the board, by game and by variation.
 * @property {Record<string, string[] | undefined>} [help] All the help ever taken on a challenge, by game.
 * @property {number} [savedAt] The time in the name of the last saved file.
 * @property {Record<number, PageState | undefined>} pages
 */

export const PREFIX = "pentalpha-";
export const PAGE = fingerprint(data.names, data.jumps, data.puzzle, data.challenges);
const KEY = `${PREFIX}board-${fingerprint(data.names, data.jumps)}`;

/** @returns {State} */
const emptyState = () => ({ player: Math.random(), name: "", attempts: [], current: {}, pages: {} });

export let state = emptyState();
/** Two windows share the state, but each has a place of its own. @type {Place} */
export let place = { tab: "play" };
/** Whether the browser stored the last action. */
export let isStored = true;
/** How many actions this window has taken. */
export let actionCount = 0;
/** The text last read or written. @type {string | null} */
let storedText = null;
let redraw = () => {};
let noteAddress = () => {};

/** @param {() => void} draw @param {() => void} writeAddress */
export function whenChanged(draw, writeAddress) {
  redraw = draw;
  noteAddress = writeAddress;
}

export const page = () => (state.pages[PAGE] ??= { place: { tab: "play" }, covered: data.puzzle.covered });

/** @param {Place} next */
export function moveTo(next) {
  place = structuredClone(next);
}

/** The visit, if its tab is the one on the screen. */
export const shownVisit = () => (place.visit?.tab === place.tab ? place.visit : undefined);

/** A browser may block its store, or find it full. @template T @param {(store: Storage) => T} use */
export function tryStore(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Takes in what is stored. Text that is no state throws an error, once. */
export function load() {
  const text = tryStore((store) => store.getItem(KEY));
  if (text === undefined || text === storedText) return;
  const { player } = state;
  storedText = text;
  state = text === null ? emptyState() : JSON.parse(text);
  // Another window may have cleared the page, and the next player must not see the last one's place.
  if (state.player !== player) moveTo({ tab: "play" });
}

/** Draws what another window may have stored. */
export function refresh() {
  load();
  redraw();
  noteAddress();
}

/** Every action goes through here. @param {() => void} change */
export function act(change) {
  load();
  actionCount += 1;
  byId("receipt").replaceChildren();
  byId("misfit").replaceChildren();
  change();
  // Drawing comes first, because it begins an attempt at a game that has none.
  redraw();
  if (!shownVisit()) page().place = { tab: place.tab, challenge: place.challenge };
  const text = JSON.stringify(state);
  tryStore((store) => {
    store.setItem(KEY, text);
    storedText = text;
  });
  isStored = storedText === text;
  byId("unstored").hidden = isStored;
  noteAddress();
}

export function startAfresh() {
  state = emptyState();
  moveTo({ tab: "play" });
}

/** For the next player: nothing is left, of any board's page. */
export function forgetEverything() {
  startAfresh();
  tryStore((store) => {
    for (const key of Object.keys(store)) {
      if (key.startsWith(PREFIX)) store.removeItem(key);
    }
  });
  storedText = null;
}
