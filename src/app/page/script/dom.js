// Small helpers for elements. Text only ever goes in as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A field, a checkbox or a menu. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} tag @param {string} className @param {...(string | Node)} children */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} text @param {() => void} onclick */
export const button = (text, onclick) => Object.assign(element("button", "", text), { onclick });

/** Unlike `disabled`, this lets a button keep the focus. @param {Element} tool @param {boolean} isOn */
export const enable = (tool, isOn) => tool.setAttribute("aria-disabled", String(!isOn));

/** A row of dots. @param {Element} row @param {number} down @param {number} of @param {string} what */
export function showTally(row, down, of, what) {
  row.replaceChildren(...Array.from({ length: of }, (_, at) => element("i", at < down ? "down" : "")));
  row.setAttribute("aria-label", `${down} of ${of} ${what}`);
}

/**
 * Leaves the children, and so the focus, alone until `contents` changes.
 * @param {HTMLElement} list @param {unknown} contents @param {() => (string | Node)[]} make
 */
export function refill(list, contents, make) {
  const summary = JSON.stringify(contents);
  if (list.dataset.contents !== summary) list.replaceChildren(...make());
  list.dataset.contents = summary;
}

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {"good" | "bad"} [tone]
 * @property {[string, () => void]} [action] A button to go with it.
 */

/** Lines whose next notice is to be spoken even if it is the same as their last. @type {Set<Element>} */
const toRepeat = new Set();

/** @param {Element} line */
export const sayAgain = (line) => toRepeat.add(line);

/**
 * A screen reader speaks a line when its text changes.
 * @param {Element} line @param {Notice} notice @param {string} [speaker]
 */
export function showNotice(line, { text, tone }, speaker) {
  const parts = speaker ? [element("span", "unseen", `${speaker}: `), text] : [text];
  const said = element("span", "", ...parts);
  const mustRepeat = toRepeat.delete(line);
  if (mustRepeat || line.textContent?.trim() !== said.textContent?.trim()) {
    // A space that nobody sees makes a repeated notice differ from the one before.
    if (line.textContent === said.textContent) said.append("\u00a0");
    line.replaceChildren(said);
  }
  line.className = tone ?? "";
}
