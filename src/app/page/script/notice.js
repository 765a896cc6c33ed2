// The status lines. Each says first what the last action did, and then how the game stands.
//
// Only an action knows what it did, so every action returns a `Deed`. A `Notice` is worked out from the position, and
// therefore never speaks of an action.

import { element, unbroken } from "./dom.js";
/** @import { Move } from "./data.js" */

/**
 * @typedef {object} Deed What an action did. An empty one only has the notice spoken again.
 * @property {string} [did] Such as "Played A-G", without a full stop.
 * @property {string} [refusal] Why nothing was done. It takes the place of the notice.
 * @property {Move} [move] The move that was played, if any.
 * @property {number} [side] In a match, the player who acted.
 */

/**
 * @typedef {object} Notice How the game stands.
 * @property {string} [count] Such as "2 of 9 placed".
 * @property {string} [text]
 * @property {"good" | "bad"} [tone]
 * @property {[string, () => Deed | void]} [action] A button to go with it.
 */

/** The deed that each line last told. @type {Map<Element, Deed | undefined>} */
const deedsTold = new Map();

/** @param {Deed | undefined} deed @param {Notice} notice */
function wordingOf(deed, { count, text }) {
  if (deed?.refusal) return deed.refusal;
  const lead = [deed?.did, count].filter(Boolean).join(": ");
  return [lead && `${lead}.`, text].filter(Boolean).join(" ");
}

/**
 * A screen reader speaks a line when its text changes.
 * @param {Element} line @param {Deed | undefined} deed @param {Notice} notice @param {string} [speaker]
 */
export function showNotice(line, deed, notice, speaker) {
  const said = element("span", "", ...unbroken(wordingOf(deed, notice)));
  if (speaker) said.prepend(element("span", "unseen", `${speaker}: `));
  const isNewDeed = deed !== undefined && deed !== deedsTold.get(line);
  deedsTold.set(line, deed);
  if (isNewDeed || line.textContent?.trim() !== said.textContent?.trim()) {
    // A space that nobody sees makes a repeated notice differ from the one before.
    if (line.textContent === said.textContent) said.append("\u00a0");
    line.replaceChildren(said);
  }
  line.className = deed?.refusal ? "bad" : (notice.tone ?? "");
}
