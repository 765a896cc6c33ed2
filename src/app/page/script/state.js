// The one state: read before every action, and then drawn and stored. Its shape is what users have stored.

import { data, fingerprint } from "./data.js";
import { byId } from "./dom.js";
/** @import { Attempt } from "./attempts.js" */
/** @import { MatchState } from "./match.js" */

/** @typedef {"play" | "challenges" | "my-board" | "match"} Tab */
/** @typedef {{tab: Tab, challenge?: string}} Place */
/** @typedef {{place: Place, covered: number, refusal?: string, match?: MatchState, coach?: boolean, counts?: boolean, trick?: boolean}} PageState */

/**
 * @typedef {object} State What all pages for one board share.
 * @property {string} name
 * @property {Attempt[]} attempts
 * @property {Record<string, number | undefined>} current The attempt on the board, by game.
 * @property {Record<number, PageState | undefined>} pages
 */

export const PREFIX = "pentalpha-";
export const PAGE = fingerprint(data.names, data.jumps, data.puzzle, data.challenges);
const KEY = `${PREFIX}board-${fingerprint(data.names, data.jumps)}`;

/** @returns {State} */
const emptyState = () => ({ name: "", attempts: [], current: {}, pages: {} });

export let state = emptyState();
/** Two windows share the state, but each looks at its own part of it. @type {Place} */
export const place = { tab: "play" };
/** The text last read or written. @type {string | null} */
let stored = null;
let redraw = () => {};

/** @param {() => void} draw */
export const whenChanged = (draw) => (redraw = draw);

export const page = () => (state.pages[PAGE] ??= { place, covered: data.puzzle.covered });

/** A browser may block its store, or find it full. @template T @param {(store: Storage) => T} use */
export function tryStore(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Takes in what another window may have stored, and draws it. */
export function refresh() {
  load();
  redraw();
}

/** Text that is no state throws an error, once. */
export function load() {
  const text = tryStore((store) => store.getItem(KEY));
  if (text === undefined || text === stored) return;
  stored = text;
  state = text === null ? emptyState() : JSON.parse(text);
}

/** Every action goes through here. @param {() => void} change */
export function act(change) {
  load();
  byId("receipt").replaceChildren();
  change();
  page().place = place;
  redraw();
  const text = JSON.stringify(state);
  tryStore((store) => {
    store.setItem(KEY, text);
    stored = text;
  });
  byId("unstored").hidden = stored === text;
}

export function startAfresh() {
  state = emptyState();
  Object.assign(place, { tab: "play", challenge: undefined });
}

/** For the next player: nothing is left, of any board's page. */
export function forgetEverything() {
  startAfresh();
  tryStore((store) => Object.keys(store).filter((key) => key.startsWith(PREFIX)).forEach((key) => store.removeItem(key)));
  stored = null;
}
