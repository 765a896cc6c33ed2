// The board with its heading, message and unfolded picture, which all games for one player share.

import { Board } from "./board.js";
import { data } from "./data.js";
import { byId, showTally } from "./dom.js";
import { showNotice } from "./notice.js";
import { act, actionCount, lastDeed } from "./state.js";
import { conditions } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Move } from "./data.js" */
/** @import { Deed, Notice } from "./notice.js" */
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
  showNotice(byId("message"), lastDeed, notice);
  // A refusal hides the notice, and the button would make no sense without it.
  const action = lastDeed?.refusal ? undefined : notice.action;
  byId("action").hidden = !action;
  if (action) offer(byId("action"), action);
}

/** Gives a button its label and its action. @param {HTMLElement} actor @param {[string, () => Deed | void]} action */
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
