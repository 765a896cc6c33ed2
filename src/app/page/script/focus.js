// Where the keyboard's focus rests. A player who lost it to the body would have to tab in from the top again.

import { byId } from "./dom.js";
import { lastDeed, place } from "./state.js";

/** Puts the board next in line for the Tab key. In a match, the focus waits on the button for the next round. */
export function focusGame() {
  byId(place.tab === "match" ? "next-round" : "goal").focus({ preventScroll: true });
}

export function scrollToGame() {
  scrollTo(0, 0);
  focusGame();
}

/** Gives the focus to the game if drawing has hidden or removed what had it. @param {Element | null} before */
export function keepFocus(before) {
  const now = document.activeElement;
  const isLost = now === document.body || now?.getClientRects().length === 0;
  // The body also has the focus in a new page, and while Tab or a click is taking it out of the name field.
  const wasIdle = before === document.body && !lastDeed;
  if (isLost && !wasIdle) focusGame();
}
