// The one state, and the place in it that this window shows.
//
// Every action reads the state from the browser's store, changes it, draws it and stores it again. Pages of earlier
// releases may share that store, so a field is never renamed or reshaped, and a new field is optional.

import { data, fingerprint } from "./data.js";
import { byId } from "./dom.js";
/** @import { Attempt, Variation } from "./attempts.js" */
/** @import { MatchState } from "./match.js" */
/** @import { Deed } from "./notice.js" */

/** @typedef {"play" | "challenges" | "my-board" | "match"} Tab */

/**
 * @typedef {object} Visit What a link shows in one tab, in front of the player's own game.
 * @property {Tab} tab
 * @property {Place} [home] Where the player was when the link was opened.
 * @property {number} [attempt] In Play or Challenges, the attempt's id.
 * @property {{covered: number, counters: number}} [board] In My board.
 * @property {Variation} [match] In Match.
 */

/** @typedef {{tab: Tab, challenge?: string, visit?: Visit}} Place */

/** @typedef {{coach?: boolean, counts?: boolean}} Switches Whether Coach and Count solutions are on. */

/**
 * @typedef {object} PageState
 * @property {Place} place Where the player last was in their own games.
 * @property {number} covered The counters on My board.
 * @property {string[]} [boardsSeen] What My board has shown since its last Restart. A bookmark may hold one.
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
 * @property {string} [title] That of the page, so that a page for another board can say what it would erase.
 * @property {Attempt[]} attempts
 * @property {Record<string, number | undefined>} current The id of the attempt on the board, by game and by variation.
 * @property {Record<string, string[] | undefined>} [help] All the help ever taken on a challenge, by game.
 * @property {Record<string, Record<string, number> | undefined>} [helpStamps] When each help was last taken, by game.
 * @property {number} [lastStamp] Stamps put moves and help in order, as recent.js explains.
 * @property {number} [claimedStamp] The last stamp when the work was last claimed.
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
/** What the last of them did. It is not stored, because it would be untrue after a reload. @type {Deed | undefined} */
export let lastDeed;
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

export const nextStamp = () => (state.lastStamp = (state.lastStamp ?? 0) + 1);

/** @param {Place} next */
export function moveTo(next) {
  place = structuredClone(next);
}

/** The visit, if its tab is the one on the screen. */
export const shownVisit = () => (place.visit?.tab === place.tab ? place.visit : undefined);

/** The player's own game that is on the screen, or else the one that the visit stands in front of. @returns {Place} */
export function homePlace() {
  const visit = shownVisit();
  return visit ? (visit.home ?? page().place) : { tab: place.tab, challenge: place.challenge };
}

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
  lastDeed = undefined;
  redraw();
  noteAddress();
}

/** Every action goes through here. @param {() => Deed | void} change */
export function act(change) {
  load();
  actionCount += 1;
  byId("receipt").replaceChildren();
  byId("misfit").replaceChildren();
  lastDeed = change() ?? undefined;
  // Drawing comes first, because it begins an attempt at a game that has none.
  redraw();
  page().place = homePlace();
  state.title = document.title;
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

/** The keys under which other Pentalpha pages have stored anything. */
export const otherKeys = () => (tryStore(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX) && key !== KEY);

/** Erases the store of this board, and those with these keys. @param {string[]} keys */
export function forgetStores(keys) {
  tryStore((store) => [KEY, ...keys].forEach((key) => store.removeItem(key)));
  storedText = null;
}
