// The board with its heading, message and unfolded picture, which all games for one player share.

import { Board } from "./board.js";
import { data } from "./data.js";
import { byId, showNotice, showTally } from "./dom.js";
import { conditions } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Move } from "./data.js" */
/** @import { Notice } from "./dom.js" */
/** @import { Position } from "./rules.js" */

export class Table {
  /** @param {(point: number) => void} onPick */
  constructor(onPick) {
    this.boards = [new Board(byId("star"), data.lines, onPick), new Board(byId("ring"), data.unfolded)];
  }

  /** @param {string} goal @param {Position} position @param {Overlay} overlay @param {Notice} notice */
  show(goal, position, overlay, notice) {
    byId("goal").textContent = goal;
    byId("conditions").textContent = conditions(position.puzzle);
    showTally(byId("tally"), position.down, position.puzzle.counters, "counters placed");
    for (const board of this.boards) board.show(position, overlay);
    this.tell(notice);
  }

  /** @param {Move} move */
  animate(move) {
    for (const board of this.boards) board.animate(move);
  }

  /** @param {Notice} notice */
  tell(notice) {
    const losesFocus = !notice.action && document.activeElement === byId("action");
    showNotice(byId("message"), notice, byId("action"));
    if (losesFocus) this.focus();
  }

  /** Brings the board into view, and puts it next in line for the Tab key. */
  focus() {
    scrollTo(0, 0);
    byId("goal").focus({ preventScroll: true });
  }
}
