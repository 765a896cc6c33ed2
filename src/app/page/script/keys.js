// Playing by keyboard: points by their names, and a few shortcuts.

import { data, fold, points } from "./data.js";

/** @typedef {"undo" | "redo" | "hint" | "drop"} Command */

/** Milliseconds of silence that end a name. */
const PAUSE = 900;

const foldedNames = data.names.map(fold);

/** @param {string} typed */
const beginningWith = (typed) => points.filter((point) => foldedNames[point].startsWith(typed));

/** @param {KeyboardEvent} event @returns {Command | undefined} */
function commandOf({ key, ctrlKey, metaKey, shiftKey }) {
  const withControl = ctrlKey || metaKey ? key.toLowerCase() : "";
  if (withControl === "y" || (withControl === "z" && shiftKey)) return "redo";
  if (withControl === "z" || key === "Backspace") return "undo";
  return key === "?" ? "hint" : key === "Escape" ? "drop" : undefined;
}

/** @param {(point: number) => void} onPick @param {(command: Command) => void} onCommand */
export function listenForKeys(onPick, onCommand) {
  let typed = "";
  let pause = 0;
  let hasTyped = false;
  /** Whether a name has been typed since the match's button, Start or Next round, took the focus. */
  let isTypingInMatch = false;
  /** Ends a name that a longer one begins with, such as 1 beside 10. */
  const endName = () => {
    const point = foldedNames.indexOf(typed);
    typed = "";
    if (point >= 0) onPick(point);
  };
  /** Whether a key stands between two names, and so presses nothing. @param {string} key @param {HTMLElement} target */
  const isSeparator = (key, target) => {
    if (!["enter", " ", "-"].includes(key)) return false;
    if (isTypingInMatch) {
      // While a name is half typed, Enter ends that name instead.
      const pressesNextRound = key === "enter" && typed === "";
      return !pressesNextRound;
    }
    return hasTyped && !target.matches("button, input, select");
  };
  addEventListener("pointerdown", () => (typed = ""));
  addEventListener("focusout", () => (isTypingInMatch = false));
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.closest("[type=text], dialog")) return;
    const command = commandOf(event);
    const key = fold(event.key);
    if (command) {
      typed = "";
      onCommand(command);
    } else if (isSeparator(key, target)) {
      endName();
    } else if (/^[\p{L}\p{N}_]$/u.test(key) && !event.metaKey && event.ctrlKey === event.altKey) {
      // Neither a name nor the space after it is meant for the button or the menu that was used last.
      // Only the match's button keeps the focus, so that it is ready for the next round.
      isTypingInMatch = target.id === "next-round";
      if (!isTypingInMatch) target.blur();
      hasTyped = true;
      if (beginningWith(typed + key).length === 0) endName();
      const fitting = beginningWith(typed + key);
      typed = fitting.length > 0 ? typed + key : "";
      if (fitting.length === 1 && foldedNames[fitting[0]] === typed) endName();
      clearTimeout(pause);
      if (foldedNames.includes(typed)) pause = window.setTimeout(endName, PAUSE);
    } else {
      return;
    }
    event.preventDefault();
  });
}
