// Whose work this is. Attempts pass to another name only if the player says that the name is still theirs.

import { byId, control } from "./dom.js";
import { act, forgetEverything, load, state } from "./state.js";
/** @import { Attempt } from "./attempts.js" */

const question = /** @type {HTMLDialogElement} */ (byId("new-player"));

/** The name in the field, without needless spaces. */
const typedName = () => control("name").value.trim().replace(/\s+/g, " ");

/** Leaves the field alone while a name is being typed or asked about. */
export function showName() {
  if (document.activeElement !== control("name") && !question.open) control("name").value = state.name;
}

/** @param {string} name */
function rename(name) {
  state.name = name;
  control("name").value = name;
}

/** Whether there are moves, stars or help that the next player would inherit. */
function hasPlayed() {
  const isUsed = (/** @type {Attempt} */ { win, moves, help }) => win || moves.length > 0 || help.length > 0;
  return state.attempts.some(isUsed) || Object.keys(state.help ?? {}).length > 0;
}

function changeName() {
  load();
  const name = typedName();
  const former = state.name.trim();
  const hasWork = former !== "" && hasPlayed();
  if (!hasWork || name === former) return act(() => rename(name));
  // Work keeps its name, or the next player could name it without being asked.
  if (name === "") return act(() => rename(former));
  byId("new-player-question").textContent = `Is ${name} a new player?`;
  byId("new-player-effect").textContent = `A new player starts afresh. That erases the attempts and stars of ${former}.`;
  question.showModal();
}

export function listenForPlayer() {
  control("name").onchange = changeName;
  /** @param {string} id @param {() => void} change */
  const answer = (id, change) => {
    byId(id).onclick = () => {
      act(change);
      question.close();
    };
  };
  answer("is-new", () => {
    forgetEverything();
    rename(typedName());
  });
  answer("is-same", () => rename(typedName()));
  answer("keep-name", () => rename(state.name));
  question.oncancel = () => rename(state.name);
  byId("forget").onclick = () => {
    if (!confirm("Erase the name, attempts and progress of every Pentalpha page in this browser?")) return;
    act(() => {
      forgetEverything();
      rename("");
    });
  };
}
