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

/** @param {string} text @param {(click: MouseEvent) => void} onclick */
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

/** A word with a dash inside, such as a move or a score, or a count such as "2 of 9". */
const UNBREAKABLE = /(\S+[-–]\S+|\d+ of \d+\S*)/;

/** The text in pieces, so that no line ends inside a move or a score. @param {string} text */
export function unbroken(text) {
  // Splitting puts the matches at the odd places.
  return text.split(UNBREAKABLE).map((piece, index) => (index % 2 === 1 ? element("span", "unbroken", piece) : piece));
}
