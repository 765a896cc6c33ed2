// A question that the player must answer before the page goes on.

import { button, byId, element, unbroken } from "./dom.js";
import { act } from "./state.js";
/** @import { Deed } from "./notice.js" */

/** @typedef {[label: string, change: () => Deed | void]} Answer */

const dialog = /** @type {HTMLDialogElement} */ (byId("question"));

export const isAsking = () => dialog.open;

/** Takes the question away without an answer. */
export const withdrawQuestion = () => dialog.close();

/** @param {string | string[]} detail */
function paragraphOrList(detail) {
  if (typeof detail === "string") return element("p", "", ...unbroken(detail));
  return element("ul", "", ...detail.map((item) => element("li", "", ...unbroken(item))));
}

/** @param {Answer} answer */
function giveAnswer([, change]) {
  dialog.close();
  act(change);
}

/**
 * @param {string} title
 * @param {(string | string[])[]} details Paragraphs and lists.
 * @param {Answer[]} answers
 * @param {Answer} harmless The answer that costs nothing. It has the focus, and Escape gives it.
 */
export function ask(title, details, answers, harmless) {
  const buttons = [...answers, harmless].map((answer) => {
    // The second half of the double tap that opened the question is no answer.
    return button(answer[0], ({ detail }) => detail <= 1 && giveAnswer(answer));
  });
  byId("question-title").textContent = title;
  byId("question-details").replaceChildren(...details.map(paragraphOrList));
  byId("answers").replaceChildren(...buttons);
  dialog.oncancel = () => giveAnswer(harmless);
  if (!dialog.open) dialog.showModal();
  buttons.at(-1)?.focus({ preventScroll: true });
  dialog.scrollTop = 0;
}
