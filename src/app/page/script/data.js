// What the program worked out for this page. A point is its place in the board's order, and a set
// of points is a number with a bit for each.

/** @typedef {{from: number, to: number, text: string}} Move */
/** @typedef {{places: number[][], segments: number[][], spacing: number}} Figure */

/**
 * @typedef {object} Puzzle
 * @property {number} counters The `covered` ones and those of `after` are among them.
 * @property {number} placed
 * @property {number} covered
 * @property {number} leave
 * @property {number | null} start
 * @property {number | null} startFrom
 * @property {Move[]} after
 */

/**
 * @typedef {object} Challenge
 * @property {string} name
 * @property {string} cell The name, safe in a spreadsheet.
 * @property {string} level
 * @property {Puzzle} puzzle
 */

/**
 * @typedef {object} Data
 * @property {string[]} names
 * @property {Figure} lines
 * @property {Figure} unfolded The jump graph.
 * @property {boolean} isRing
 * @property {string} rule How a counter moves.
 * @property {string | null} piece On a chessboard, whose move that is.
 * @property {number} jumpLength
 * @property {(number | null)[][]} steps Between two points, if they share a line.
 * @property {Move[]} jumps
 * @property {Puzzle} puzzle
 * @property {number} mostCounters
 * @property {string | null} whyNoSolution
 * @property {Challenge[]} challenges
 * @property {{play: string, challenges: string}} commands The beginnings of those that check saved attempts.
 * @property {string[]} series The ways to play 0, 1, 2… more moves, with spaces between.
 * @property {Record<number, Record<number, number>>} positions Which series, by leave and empty points.
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const points = data.names.map((_, point) => point);

/** @param {number} set @param {number} point */
export const has = (set, point) => ((set >> point) & 1) === 1;

/** @param {number} set */
export const members = (set) => points.filter((point) => has(set, point));

/** Names are matched in any letter case. @param {string} text */
export const fold = (text) => text.normalize("NFKC").toLowerCase();

/** The point with this name, or else -1. @param {string} name */
export const findPoint = (name) => data.names.findIndex((known) => fold(known) === fold(name));

/** Stores and links hold these, so the sum must never change. @param {unknown[]} parts */
export function fingerprint(...parts) {
  return [...JSON.stringify(parts)].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
}
