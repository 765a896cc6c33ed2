// What help adds to the board and the panel: marks on the moves, and the solutions behind them.

import { button, byId } from "./dom.js";
import { brief, plural } from "./words.js";
/** @import { Overlay } from "./board.js" */
/** @import { Move } from "./data.js" */
/** @import { Position } from "./rules.js" */
/** @import { Seat } from "./seat.js" */

/** @param {Move} move @returns {Overlay} */
export const pointingOut = (move) => ({
  routes: [move],
  marks: new Map([
    [move.from, { look: "", said: "start here", tag: "from" }],
    [move.to, { look: "landing", said: "land here", tag: "to" }],
  ]),
});

/**
 * Each landing of the picked start, or else each start, with what lies behind it.
 * @param {Seat} seat @param {boolean} withCounts
 */
export function coached(seat, withCounts) {
  const { position, own: { picked } } = seat;
  const overlay = seat.overlay();
  /** @type {Map<number, bigint>} */
  const behind = new Map();
  for (const move of picked === null ? position.legalMoves() : overlay.routes) {
    const point = picked === null ? move.from : move.to;
    behind.set(point, (behind.get(point) ?? 0n) + position.after(move).solutions());
  }
  for (const [point, count] of behind) {
    const [look, sign, said] = count > 0n ? ["wins", "✓", "can still win"] : ["loses", "✕", "loses"];
    const help = withCounts ? { tag: brief(count), said: plural(count, "solution") } : { tag: sign, said };
    const mark = overlay.marks.get(point);
    overlay.marks.set(point, { look: `${mark?.look ?? ""} ${look}`, tag: help.tag, said: mark ? `${mark.said}, ${help.said}` : help.said });
  }
  return overlay;
}

/** @param {Position} position @param {(move: Move) => void} onPlay */
export function listLegalMoves(position, onPlay) {
  const list = byId("legal-moves");
  const hadFocus = list.contains(document.activeElement);
  const buttons = position.legalMoves().map((move) => {
    const count = position.after(move).solutions();
    const made = button(`${move.text}: ${count.toLocaleString("en")}`, () => onPlay(move));
    made.setAttribute("aria-label", `Play ${move.text}: ${plural(count, "solution")}`);
    return made;
  });
  list.replaceChildren(...buttons);
  if (hadFocus) buttons.at(0)?.focus();
}
