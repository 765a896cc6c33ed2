// Progress and past attempts: kept in the browser if it allows that, and else until the page closes.

import { data } from "./data.js";
/** @import { View } from "./address.js" */

const MOST_ATTEMPTS = 1000;

// Pages opened from files share one store, so each board and set has a key of its own.
const identity = JSON.stringify([data.names, data.jumps, data.puzzle, data.challenges]);
const KEY = `pentalpha-${[...identity].reduce((hash, it) => (Math.imul(hash, 31) + it.charCodeAt(0)) >>> 0, 0)}`;

/** @type {Map<string, boolean>} For each solved challenge, whether it was solved without help. */
export const solvedAlone = new Map();
/** @type {string[][]} The game, the challenge, and then the moves. */
let attempts = [];

/** Takes in what was stored, perhaps by this page in another tab. */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "");
    for (const [name, isAlone] of stored.solved) solvedAlone.set(name, isAlone === true);
    attempts = stored.attempts.map((/** @type {unknown[]} */ row) => row.map(String));
  } catch {
    // Nothing is stored, or storage is blocked or damaged.
  }
}

function store() {
  try {
    localStorage.setItem(KEY, JSON.stringify({ solved: [...solvedAlone], attempts }));
  } catch {
    // The game goes on without it.
  }
}

load();
addEventListener("storage", load);

/** Attempts at one game can be checked with one command. @param {View} view */
const gameOf = ({ challenge, puzzle }) => (challenge ? "challenges" : `${puzzle.counters} ${puzzle.start}`);

/** @param {View} view */
const rowOf = (view) => [gameOf(view), view.challenge?.cell ?? "", ...view.moves.map(({ text }) => text)];

/** @param {View} view */
export function keepAttempt(view) {
  attempts = [...attempts, rowOf(view)].slice(-MOST_ATTEMPTS);
  store();
}

/** @param {string} challenge @param {boolean} isAlone */
export function keepSolved(challenge, isAlone) {
  solvedAlone.set(challenge, isAlone || solvedAlone.get(challenge) === true);
  store();
}

/** Saves the attempts at the view's game, and counts them. @param {View} view @param {boolean} isOpen Whether its own is still to be kept. */
export function saveAttempts(view, isOpen) {
  const rows = [...attempts.filter(([game]) => game === gameOf(view)), ...(isOpen ? [rowOf(view)] : [])];
  if (rows.length === 0) return 0;
  const width = Math.max(...rows.map((row) => row.length));
  const header = Array.from({ length: width }, (_, at) => ["attempt", "challenge"][at] ?? `move_${at - 1}`);
  const numbered = rows.map((row, index) => header.map((_, at) => (at === 0 ? String(index + 1) : (row[at] ?? ""))));
  const line = (/** @type {string[]} */ cells) =>
    cells.filter((_, at) => view.challenge || at !== 1).map((cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell));
  // The mark at the start tells a spreadsheet that the names are in UTF-8.
  const file = new Blob(["\ufeff", ...[header, ...numbered].map((cells) => `${line(cells).join(",")}\n`)], { type: "text/csv" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "attempts.csv" }).click();
  return rows.length;
}
