// The board with its heading, message and unfolded picture, which all games for one player share.

import { Board } from "./board.js";
import { data } from "./data.js";
import { byId, showNotice, showTally } from "./dom.js";
import { act, actionCount } from "./state.js";
import { conditions } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Move } from "./data.js" */
/** @import { Notice } from "./dom.js" */
/** @import { Position } from "./rules.js" */
/** @import { Input } from "./seat.js" */

const DOUBLE_TAP = 500;

/** @type {Board[]} */
export const boards = [];
let lastPress = { time: -Infinity, actionCount: 0 };

/** @param {(point: number, input: Input) => void} onPick */
export function setTable(onPick) {
  boards.push(new Board(byId("star"), data.lines, onPick), new Board(byId("ring"), data.unfolded));
}

/** @param {string} goal @param {Position} position @param {Overlay} overlay @param {Notice} notice */
export function showTable(goal, position, overlay, notice) {
  byId("goal").textContent = goal;
  byId("conditions").textContent = conditions(position.puzzle);
  showTally(byId("tally"), position.down, position.puzzle.counters, "counters placed");
  for (const board of boards) board.show(position, overlay);
  if (!notice.action && document.activeElement === byId("action")) focusTable();
  showNotice(byId("message"), notice);
  byId("action").hidden = !notice.action;
  if (notice.action) offer(byId("action"), notice.action);
}

/** Gives a button its label and its action. @param {HTMLElement} actor @param {[string, () => void]} action */
export function offer(actor, [label, change]) {
  actor.textContent = label;
  actor.onclick = ({ timeStamp }) => {
    // A double tap is one press. Its second half was not meant for whatever the button offers next.
    if (actionCount === lastPress.actionCount && timeStamp - lastPress.time < DOUBLE_TAP) return;
    act(change);
    lastPress = { time: timeStamp, actionCount };
  };
}

/** @param {Move} move */
export const animateMove = (move) => boards.forEach((board) => board.animate(move));

/** Brings the board into view, and puts it next in line for the Tab key. */
export function focusTable() {
  scrollTo(0, 0);
  byId("goal").focus({ preventScroll: true });
}
