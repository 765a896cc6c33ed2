// The board with its heading, message and unfolded picture, which all games for one player share.

import { Board } from "./board.js";
import { data } from "./data.js";
import { byId, showNotice, showTally } from "./dom.js";
import { act } from "./state.js";
import { conditions } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Move } from "./data.js" */
/** @import { Notice } from "./dom.js" */
/** @import { Position } from "./rules.js" */

const DOUBLE_TAP = 500;

/** @type {Board[]} */
export const boards = [];
let lastPress = { label: "", time: -Infinity };

/** @param {(point: number) => void} onPick */
export const setTable = (onPick) => boards.push(new Board(byId("star"), data.lines, onPick), new Board(byId("ring"), data.unfolded));

/** @param {string} goal @param {Position} position @param {Overlay} overlay @param {Notice} notice */
export function showTable(goal, position, overlay, notice) {
  byId("goal").textContent = goal;
  byId("conditions").textContent = conditions(position.puzzle);
  showTally(byId("tally"), position.down, position.puzzle.counters, "counters placed");
  for (const board of boards) board.show(position, overlay);
  if (!notice.action && document.activeElement === byId("action")) focusTable();
  showNotice(byId("message"), notice);
  offer(byId("action"), notice);
}

/** @param {HTMLElement} actor @param {Notice} notice */
export function offer(actor, { action }) {
  const [label, change] = action ?? ["", () => {}];
  Object.assign(actor, { hidden: !action, textContent: label });
  actor.onclick = ({ timeStamp }) => {
    // The second half of a double tap was not meant for the button that took the first one's place.
    if (label !== lastPress.label && timeStamp - lastPress.time < DOUBLE_TAP) return;
    lastPress = { label, time: timeStamp };
    act(change);
  };
}

/** @param {Move} move */
export const animateMove = (move) => boards.forEach((board) => board.animate(move));

/** Brings the board into view, and puts it next in line for the Tab key. */
export function focusTable() {
  scrollTo(0, 0);
  byId("goal").focus({ preventScroll: true });
}
