// The part of the address after `#`, which holds what is on the screen.

import { data, members } from "./data.js";
import { Position, jump } from "./rules.js";
/** @import { Challenge, Move, Puzzle } from "./data.js" */

/**
 * @typedef {object} View
 * @property {"play" | "challenges" | "my-board" | "match"} mode
 * @property {Puzzle} puzzle For "my board", its `covered` points are those that were tapped.
 * @property {Move[]} moves
 * @property {Challenge} [challenge]
 */

const opening = new Position(data.puzzle, data.puzzle.after);
const most = Math.max(data.mostCounters, data.puzzle.counters);

/** The variations that the page's puzzle allows. */
export const counterChoices = Array.from({ length: most }, (_, at) => at + 1).filter((count) => count > opening.down || count === data.puzzle.counters);
export const startChoices = opening.moves.length > 0 ? [] : members(opening.empty & ~data.puzzle.leave);

/** @param {View} view */
export function writeAddress({ mode, puzzle, moves, challenge }) {
  const query = new URLSearchParams(challenge ? { challenge: challenge.name } : {});
  if (mode === "my-board") {
    query.set("covered", members(puzzle.covered).map((point) => data.names[point]).join(" "));
  } else if (!challenge) {
    if (mode === "match") query.set("match", "5");
    if (puzzle.counters !== data.puzzle.counters) query.set("counters", String(puzzle.counters));
    if (puzzle.start !== data.puzzle.start) query.set("start", data.names[puzzle.start ?? -1] ?? "");
  }
  if (moves.length > puzzle.after.length) {
    query.set("moves", moves.map(({ from, to }) => `${data.names[from]}-${data.names[to]}`).join(" "));
  }
  try {
    if (location.hash.slice(1) !== String(query)) history.replaceState(null, "", `#${query}`);
  } catch {
    // Some viewers of attachments have no address to change.
  }
}

/** Throws an error that says what is wrong with a damaged address. @returns {View} */
export function readAddress() {
  const query = new URLSearchParams(location.hash.slice(1));
  const view = readPuzzle(query);
  const known = { play: "counters start moves", challenges: "challenge moves", "my-board": "covered", match: "match counters start" };
  const keys = [...query.keys()];
  if (keys.some((key, at) => !known[view.mode].split(" ").includes(key) || keys.indexOf(key) < at)) {
    throw new Error("it has a part that does not belong");
  }
  let position = new Position(view.puzzle, []);
  for (const [index, word] of wordsOf(query.get("moves")).entries()) {
    const [from, to, ...rest] = word.split("-").map(pointCalled);
    const [move, fixed] = [jump(from, to), view.puzzle.after.at(index)];
    if (!move || rest.length > 0 || position.brokenRule(from, to) || (fixed && fixed.text !== move.text)) {
      throw new Error(`its move ${index + 1} is illegal`);
    }
    position = position.after(move);
  }
  return position.moves.length > view.moves.length ? { ...view, moves: position.moves } : view;
}

/** @param {URLSearchParams} query @returns {View} */
function readPuzzle(query) {
  if (query.has("challenge")) {
    const challenge = data.challenges.find(({ name }) => name === query.get("challenge"));
    if (!challenge) throw new Error("this page has no such challenge");
    return { mode: "challenges", puzzle: challenge.puzzle, moves: [], challenge };
  }
  const puzzle = { ...data.puzzle };
  if (query.has("covered")) {
    puzzle.covered = wordsOf(query.get("covered")).reduce((set, name) => set | (1 << pointCalled(name)), 0);
    if (puzzle.covered & (puzzle.placed | puzzle.leave)) {
      throw new Error("it has a counter where none may stand");
    }
    return { mode: "my-board", puzzle, moves: [] };
  }
  const [counters, start] = [query.get("counters"), query.get("start")];
  if (counters !== null) puzzle.counters = Number(counters);
  if (start !== null) puzzle.start = start ? pointCalled(start) : null;
  if (!counterChoices.includes(puzzle.counters)) throw new Error("its number of counters does not fit");
  if (start && !startChoices.includes(pointCalled(start))) throw new Error("its named start does not fit");
  return { mode: query.has("match") ? "match" : "play", puzzle, moves: puzzle.after };
}

/** @param {string | null} list */
const wordsOf = (list) => (list ?? "").split(" ").filter(Boolean);

/** @param {string} name */
function pointCalled(name) {
  const point = data.names.indexOf(name);
  if (point < 0) throw new Error("it names a point that this board lacks");
  return point;
}
