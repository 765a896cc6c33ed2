// Playing by keyboard: points by their names, and a few shortcuts.

import { data, fold } from "./data.js";
import { focusGame } from "./focus.js";

/** @typedef {"undo" | "redo" | "hint" | "drop"} Command */

/**
 * @typedef {object} Typist What is done with the keys.
 * @property {(name: string, isLanding: boolean) => void} onName A name is a landing if a dash or "to" came before it.
 * @property {(command: Command) => void} onCommand
 * @property {() => void} onEnter For an Enter while no control has the focus.
 */

/** Milliseconds of silence that end a name. */
const PAUSE = 900;
/** For so many milliseconds after a name, Enter only ends the line. People press it from habit after a move. */
const LINE_END = 2000;

const foldedNames = data.names.map(fold);

/** @param {string} typed */
const namesBeginning = (typed) => foldedNames.filter((name) => name.startsWith(typed));

/** @param {KeyboardEvent} event @returns {Command | undefined} */
function commandOf({ key, ctrlKey, metaKey, shiftKey }) {
  const withControl = ctrlKey || metaKey ? key.toLowerCase() : "";
  if (withControl === "y" || (withControl === "z" && shiftKey)) return "redo";
  if (withControl === "z" || key === "Backspace") return "undo";
  return key === "?" ? "hint" : key === "Escape" ? "drop" : undefined;
}

/** Cuts typed letters into names. A name ends as soon as no longer one begins with it. */
class NameReader {
  typed = "";
  /** What has come since the last name, apart from spaces: a dash, or some of "to". */
  joiner = "";
  pause = 0;

  /** @param {Typist["onName"]} onName */
  constructor(onName) {
    this.onName = onName;
  }

  get isLanding() {
    return this.joiner === "-" || this.joiner === "to";
  }

  forget() {
    this.typed = "";
    this.joiner = "";
  }

  endName() {
    const { typed, isLanding } = this;
    if (typed === "") return;
    this.forget();
    this.onName(typed, isLanding);
  }

  addDash() {
    this.endName();
    this.joiner = "-";
  }

  /** @param {string} letter */
  addLetter(letter) {
    clearTimeout(this.pause);
    // Where the points are 1 to 10, 17 is two names. But the 17 of 9-17 is one, and a wrong one.
    const beginsAnew = namesBeginning(this.typed + letter).length === 0;
    if (beginsAnew && foldedNames.includes(this.typed) && !this.isLanding) this.endName();
    if (this.typed === "" && namesBeginning(letter).length === 0 && "to".startsWith(this.joiner + letter)) {
      this.joiner += letter;
      return;
    }
    this.typed += letter;
    const fitting = namesBeginning(this.typed);
    const isName = fitting.includes(this.typed);
    if (isName && fitting.length === 1) this.endName();
    else if (isName || fitting.length === 0) this.pause = window.setTimeout(() => this.endName(), PAUSE);
  }
}

/** @param {Typist} typist */
export function listenForKeys({ onName, onCommand, onEnter }) {
  const reader = new NameReader(onName);
  /** Whether a name has been typed since the focus last moved. A space then presses no button. */
  let isTyping = false;
  let lineEndsBy = 0;
  addEventListener("pointerdown", () => reader.forget());
  addEventListener("focusout", () => (isTyping = false));
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.closest("[type=text], dialog")) return;
    const command = commandOf(event);
    const key = fold(event.key);
    const mayEndLine = reader.typed !== "" || event.repeat || Date.now() < lineEndsBy;
    if (command) {
      reader.forget();
      onCommand(command);
    } else if (/^[\p{L}\p{N}_]$/u.test(key) && !event.metaKey && event.ctrlKey === event.altKey) {
      // A name is not meant for the button or the menu that was used last.
      focusGame();
      isTyping = true;
      lineEndsBy = Date.now() + LINE_END;
      reader.addLetter(key);
    } else if (isTyping && key === "-") {
      reader.addDash();
    } else if (isTyping && (key === " " || key === ",")) {
      reader.endName();
    } else if (isTyping && key === "enter" && mayEndLine) {
      lineEndsBy = 0;
      reader.endName();
    } else if (key === "enter" && target === document.body) {
      onEnter();
    } else {
      return;
    }
    event.preventDefault();
  });
}
