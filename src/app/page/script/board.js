// A board on the screen: its lines, a button for each point, and the counter's jump.

import { data, has, points } from "./data.js";
import { element } from "./dom.js";
/** @import { Figure, Move } from "./data.js" */
/** @import { Position } from "./rules.js" */
/** @import { Input } from "./seat.js" */

/**
 * @typedef {object} Mark
 * @property {string} look Classes from board.css.
 * @property {string} said For a screen reader.
 * @property {string} [tag]
 */

/** @typedef {{marks: Map<number, Mark>, routes: Move[]}} Overlay What is shown on top of a position. */

const ARROW_KEYS = new Map([["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, -1]], ["ArrowDown", [0, 1]]]);

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** A short name shrinks to fit its point; a long one goes on a plate across it. @param {string} name */
function label(name) {
  const width = [...name].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1.7 : 1), 0);
  const made = element("span", width > 4 ? "plate" : "", name);
  made.style.setProperty("--lettering", String(width > 4 ? 0.2 : Math.min(0.4, 1.1 / width)));
  return made;
}

/**
 * A click that Enter or Space made has a `detail` of 0. So has the click that taps.js makes for a finger, but
 * `isTrusted` is false for any click that a script made.
 * @param {MouseEvent} click @returns {Input}
 */
const inputOf = ({ isTrusted, detail }) => (isTrusted && detail === 0 ? "key" : "tap");

export class Board {
  /**
   * Without `onPick` it is the unfolded picture.
   * @param {HTMLElement} stage @param {Figure} figure @param {(point: number, input: Input) => void} [onPick]
   */
  constructor(stage, figure, onPick) {
    this.figure = figure;
    const diameter = Math.min(0.68 * figure.spacing, 0.17);
    const margin = 0.75 * diameter;
    const [across, down] = [0, 1].map((axis) => figure.places.map((place) => place[axis]));
    const [left, top] = [Math.min(...across) - margin, Math.min(...down) - margin];
    const [width, height] = [Math.max(...across) + margin - left, Math.max(...down) + margin - top];
    this.drawing = shape("svg", { viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": "true" });
    this.spots = points.map((point) => {
      const [name, [x, y]] = [data.names[point], figure.places[point]];
      const spot = element(onPick ? "button" : "span", "", element("span", "disc", label(name)), element("span", "tag"));
      spot.style.cssText = `left: ${(100 * (x - left)) / width}%; top: ${(100 * (y - top)) / height}%; --order: ${point}`;
      spot.onclick = (event) => onPick?.(point, inputOf(event));
      spot.onkeydown = (event) => this.moveFocus(point, event);
      return spot;
    });
    this.root = element("div", onPick ? "board" : "board unfolded", this.drawing, ...this.spots);
    stage.style.cssText = `--aspect: ${width / height}; --point: ${diameter / width}; --spacing: ${figure.spacing / width}`;
    this.root.setAttribute("role", onPick ? "group" : "img");
    this.root.setAttribute("aria-label", onPick ? "Board" : "The same board, unfolded along its jumps");
    this.isUnfolded = !onPick;
    this.frame = element("div", "frame", this.root);
    this.scrollNote = element("p", "scroll-note", "← Scroll sideways for the rest →");
    stage.replaceChildren(this.frame, this.scrollNote);
    addEventListener("resize", () => this.showScrollNote());
  }

  showScrollNote() {
    this.scrollNote.hidden = this.root.offsetWidth <= this.frame.clientWidth;
  }

  /** @param {Position} position @param {Overlay} overlay */
  show({ puzzle, counters, empty, left, moves }, { marks, routes }) {
    const { places, segments } = this.figure;
    const line = (/** @type {number[]} */ [a, b], look = "") => shape("path", { d: `M${places[a]}L${places[b]}`, class: look });
    const isCut = (/** @type {number[]} */ ends) => this.isUnfolded && !ends.every((end) => has(empty, end));
    this.drawing.replaceChildren(
      ...segments.map((ends) => line(ends, isCut(ends) ? "cut" : "")),
      ...routes.map(({ from, to }) => line([from, to], "route")),
    );
    this.root.classList.toggle("solved", left === 0);
    this.spots.forEach((spot, point) => {
      /** @type {Mark} */
      let role = { look: "", said: "empty" };
      if (has(puzzle.placed, point)) role = { look: "placed", said: "covered before play" };
      else if (has(counters, point)) role = { look: "counter", said: "counter" };
      else if (has(puzzle.leave, point)) role = { look: "leave", said: "to be left empty", tag: "leave" };
      else if (moves.length === 0 && point === puzzle.start) role = { look: "named", said: "empty, the first landing", tag: "first" };
      else if (moves.length === 0 && point === puzzle.startFrom) role = { look: "named", said: "empty, the first start", tag: "from" };
      const mark = marks.get(point);
      spot.className = `point ${role.look} ${mark?.look ?? ""}`;
      spot.children[1].textContent = mark?.tag ?? role.tag ?? "";
      if (!this.isUnfolded) spot.setAttribute("aria-label", [data.names[point], role.said, mark?.said].filter(Boolean).join(", "));
    });
    this.showScrollNote();
  }

  /** Lets the counter that has landed be seen to jump there. @param {Move} move */
  animate({ from, to }) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [start, end] = [this.spots[from], this.spots[to]];
    const [x, y] = [start.offsetLeft - end.offsetLeft, start.offsetTop - end.offsetTop];
    const transform = [`translate(${x}px, ${y}px) scale(0.8)`, `translate(${x / 2}px, calc(${y / 2}px - 35%)) scale(1.3)`, "none"];
    end.children[0].animate({ transform, zIndex: [3, 3] }, { duration: 420, easing: "ease-in-out" });
  }

  /** Where not all fit, the last is the one to be seen. @param {number[]} wanted */
  reveal(wanted) {
    for (const point of wanted) this.spots[point].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** An arrow key goes to the nearest point that lies that way. @param {number} from @param {KeyboardEvent} event */
  moveFocus(from, event) {
    const [right, down] = ARROW_KEYS.get(event.key) ?? [];
    if (right === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const cost = (/** @type {number} */ point) => {
      const [x, y] = [0, 1].map((axis) => this.figure.places[point][axis] - this.figure.places[from][axis]);
      const ahead = x * right + y * down;
      return ahead > 0.01 ? ahead + 2 * Math.abs(x * down - y * right) : Infinity;
    };
    this.spots[points.reduce((best, point) => (cost(point) < cost(best) ? point : best), from)].focus();
  }
}
