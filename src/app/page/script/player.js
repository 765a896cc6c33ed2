// Whose work this is. Work gets a name, or passes to another one, only if the player says that it is theirs.

import { byId, control } from "./dom.js";
import { inventoryOf, otherStores } from "./inventory.js";
import { ask, isAsking } from "./question.js";
import { claimWork, hasEarlierWork, hasRecentMoves, recentWork } from "./recent.js";
import { act, forgetStores, load, moveTo, otherKeys, place, startAfresh, state } from "./state.js";
/** @import { Attempt } from "./attempts.js" */
/** @import { Deed } from "./notice.js" */
/** @import { Answer } from "./question.js" */

/** Leaves the field alone while a name is being typed or asked about. */
export function showName() {
  if (document.activeElement !== control("name") && !isAsking()) control("name").value = state.name;
}

/** @param {string} name */
function rename(name) {
  state.name = name;
  control("name").value = name;
}

/** Whether the next player would inherit moves, a star or help from it. @param {Attempt} attempt */
const isUsed = ({ win, moves, help }) => Boolean(win) || moves.length > 0 || help.length > 0;

/** The stores that a new player erases. One that has their name already is theirs. @param {string} name */
const storesOfOthers = (name) => otherStores().filter((store) => store.name !== name);

/** @param {string} name @returns {Deed} */
function keepAllWork(name) {
  rename(name);
  claimWork();
  return { did: `This work belongs to ${name}` };
}

/** @param {string} name @returns {Deed} */
function keepNoWork(name) {
  forgetStores(storesOfOthers(name).map(({ key }) => key));
  startAfresh();
  rename(name);
  return { did: `Cleared the page for ${name}` };
}

/** @param {string} name @returns {Deed} */
function keepRecentWork(name) {
  const [work, { tab, challenge }] = [recentWork(), place];
  keepNoWork(name);
  Object.assign(state, work);
  claimWork();
  moveTo({ tab, challenge });
  return { did: `Kept only the recent work, for ${name}` };
}

/** @returns {Deed} */
function keepName() {
  rename(state.name);
  return { did: "Nothing was changed" };
}

/** @param {string} name */
const allThatWouldGo = (name) => [...inventoryOf(state), ...storesOfOthers(name).flatMap(({ lines }) => lines)];

/** The part of a question that offers the recent work. @param {string} name @param {string} label */
function offerOfRecentWork(name, label) {
  /** @type {Answer} */
  const answer = [label, () => keepRecentWork(name)];
  const offer = "Or keep what was played since the page was opened or last saved. Only this then stays:";
  return { details: [offer, inventoryOf(recentWork())], answer };
}

/** @param {string} name @param {string} former */
function askIfNewPlayer(name, former) {
  const details = [`A new player starts afresh. That erases the work of ${former}, and all of this goes:`, allThatWouldGo(name)];
  /** @type {Answer[]} */
  const answers = [["Yes, a new player", () => keepNoWork(name)], ["No, the same player", () => keepAllWork(name)]];
  if (state.attempts.some(hasRecentMoves)) {
    const offer = offerOfRecentWork(name, "Yes, but keep the recent work");
    details.push(...offer.details);
    answers.unshift(offer.answer);
  }
  ask(`Is ${name} a new player?`, details, answers, ["Cancel", keepName]);
}

/** @param {string} name */
function askWhoseWork(name) {
  const details = ["There is work here with no name. If it is not yours, you start afresh, and all of this goes:", allThatWouldGo(name)];
  /** @type {Answer[]} */
  const answers = [["It is mine", () => keepAllWork(name)], ["It is not mine", () => keepNoWork(name)]];
  if (state.attempts.some(hasRecentMoves) && hasEarlierWork()) {
    const offer = offerOfRecentWork(name, "Only the recent work is mine");
    details.push(...offer.details);
    answers.splice(1, 0, offer.answer);
  }
  ask(`Whose work is this, ${name}?`, details, answers, ["Cancel", keepName]);
}

function changeName() {
  load();
  const name = control("name").value.trim().replace(/\s+/g, " ");
  const former = state.name.trim();
  const hasWork = state.attempts.some(isUsed) || Object.keys(state.help ?? {}).length > 0;
  if (!hasWork || name === former) act(() => rename(name));
  // Work keeps its name until somebody else claims it.
  else if (name === "") act(() => rename(former));
  else if (former === "") askWhoseWork(name);
  else askIfNewPlayer(name, former);
}

function clearForNextPlayer() {
  load();
  const names = state.name ? [`The name ${state.name}`] : [];
  const lines = [...names, ...inventoryOf(state), ...otherStores().flatMap((store) => store.lines)];
  const list = lines.length > 0 ? `All of this goes:\n\n• ${lines.join("\n• ")}` : "No work is stored.";
  if (!confirm(`Clear every Pentalpha page in this browser? ${list}`)) return;
  act(() => {
    forgetStores(otherKeys());
    startAfresh();
    rename("");
    return { did: "Cleared the page for the next player" };
  });
}

export function listenForPlayer() {
  control("name").onchange = changeName;
  byId("forget").onclick = clearForNextPlayer;
}
