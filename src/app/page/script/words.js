// Rules, reasons and numbers in plain words.

import { data, members, points } from "./data.js";
/** @import { Challenge, Puzzle } from "./data.js" */
/** @import { Position } from "./rules.js" */

/** @param {number | bigint} count @param {string} noun */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** Such as "a, b and c". @param {string[]} items @param {Intl.ListFormatType} [type] */
export const joined = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);

/** @param {number} set @param {Intl.ListFormatType} [type] */
export const listed = (set, type) => joined(members(set).map((point) => data.names[point]), type);

/** Short enough for a tag. @param {bigint} count */
export const brief = (count) => count.toLocaleString("en", { notation: count < 1e5 ? "standard" : count < 1e15 ? "compact" : "scientific" });

/** @param {number} milliseconds */
export function clockFace(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const openingText = `${data.rule} Tap both points.`;

export const rulesText = `Place the counters one at a time. ${data.rule} You win when the last counter is down.`;

/** @param {Challenge} challenge */
export const starCostText = ({ name }) =>
  `Help costs the star for challenge ${name}, even if you restart it. The file that you hand in will say that you had help.`;

export const trickText = data.isRing
  ? "Join every two points that are one move apart, and the board unfolds into a ring. The first counter cuts it " +
    "open, into a chain. A counter in the middle of the chain cuts it in two, and each piece keeps a point empty for " +
    "good. So always land on an end of the chain, other than a point to leave. The easy way: land where the last counter started."
  : "The second picture joins every two points that are one move apart. Each linked group of empty points keeps one " +
    "of them empty for good, since its last counter needs a start. So never land where that cuts a group in two: " +
    "fill each group from its edges inwards.";

/** What the unfolded picture shows, for those who cannot see it. */
export function unfoldedText() {
  const neighbours = (/** @type {number} */ point) => data.jumps.filter(({ from }) => from === point).map(({ to }) => to);
  const named = (/** @type {number[]} */ list) => list.map((point) => data.names[point]).join(", ");
  if (!data.isRing) {
    return points.map((point) => `${data.names[point]} is joined to ${named(neighbours(point)) || "no point"}.`).join(" ");
  }
  const ring = [0];
  while (ring.length < points.length) {
    ring.push(neighbours(ring[ring.length - 1]).filter((point) => !ring.includes(point))[0]);
  }
  return `The ring runs ${named(ring)}, and back to ${data.names[0]}.`;
}

/** @param {Puzzle} puzzle */
function namedStart({ start, startFrom }) {
  const duties = [startFrom !== null && `start from ${data.names[startFrom]}`, start !== null && `land on ${data.names[start]}`];
  return duties.filter(Boolean).join(" and ");
}

/** What the puzzle asks beyond the rules. @param {Puzzle} puzzle */
export function conditions(puzzle) {
  const duties = [
    namedStart(puzzle) && `Your first move must ${namedStart(puzzle)}.`,
    puzzle.leave && `Leave ${listed(puzzle.leave)} empty.`,
    puzzle.placed && "Square points are covered already.",
  ];
  return duties.filter(Boolean).join(" ");
}

/** @param {Position} position @param {number} from @param {number} to */
export function whyIllegal(position, from, to) {
  const [start, landing] = [data.names[from], data.names[to]];
  if (from === to) return `A counter cannot land on ${landing}, where it starts.`;
  const rule = position.brokenRule(from, to) ?? "no counters left";
  const how = {
    "no counters left": `the game ends at ${plural(position.puzzle.counters, "counter")}`,
    "not on one line": `no line runs through both ${start} and ${landing}`,
    "wrong distance": `${landing} is ${plural(data.steps[from][to] ?? 0, "step")} from ${start}, and a move takes ${data.jumpLength}`,
    "start covered": `${start} already holds a counter`,
    "landing covered": `${landing} already holds a counter`,
    "point to leave empty": `no counter may land on ${landing}`,
    "wrong named start": `your first move must ${namedStart(position.puzzle)}`,
  };
  if (data.piece && rule === "not on one line") return `${landing} is not a ${data.piece}’s move from ${start}.`;
  return `${rule[0].toUpperCase()}${rule.slice(1)}: ${how[rule]}.`;
}

/** The program gave the reason only for the page's own puzzle. @param {Puzzle} puzzle */
export function noSolutionText(puzzle) {
  const isOwnPuzzle = JSON.stringify(puzzle) === JSON.stringify(data.puzzle);
  return `This puzzle has no solution${isOwnPuzzle ? `: ${data.whyNoSolution}` : ""}.`;
}
