// A link as text: the part of an address after `#`. Nothing here reads or changes the state.

import { data, findPoint, fingerprint, fold, members } from "./data.js";
import { Position, counterChoices, startChoices } from "./rules.js";
/** @import { Challenge, Move, Puzzle } from "./data.js" */
/** @import { Tab } from "./state.js" */

/**
 * @typedef {object} Link
 * @property {Tab} tab
 * @property {Puzzle} puzzle For My board, its `covered` points are those that were tapped.
 * @property {Move[]} moves Those that follow the puzzle's own.
 * @property {Challenge} [challenge]
 */

/** The parts that a link to each tab may have. */
const PARTS = {
  play: ["counters", "start", "moves"],
  challenges: ["challenge", "id", "moves"],
  "my-board": ["covered", "counters"],
  match: ["match", "counters", "start"],
};

/** Tells apart the challenges that two sets call by one name. @param {Challenge} challenge */
const linkId = ({ puzzle }) => fingerprint(data.names, data.jumps, puzzle).toString(36);

/** @param {Move} move */
const dashed = ({ from, to }) => `${data.names[from]}-${data.names[to]}`;

/** @param {Link} link */
export function writeLink({ tab, puzzle, moves, challenge }) {
  const query = new URLSearchParams();
  if (tab === "match") query.set("match", "5");
  if (tab === "my-board") query.set("covered", members(puzzle.covered).map((point) => data.names[point]).join(" "));
  if (challenge) {
    query.set("challenge", challenge.name);
    query.set("id", linkId(challenge));
  } else {
    if (puzzle.counters !== data.puzzle.counters) query.set("counters", String(puzzle.counters));
    if (puzzle.start !== data.puzzle.start) query.set("start", puzzle.start === null ? "" : data.names[puzzle.start]);
  }
  if (moves.length > 0) query.set("moves", [...puzzle.after, ...moves].map(dashed).join(" "));
  return `#${query}`;
}

/** A link that this page cannot open. Its message says why. */
export class Misfit extends Error {}

/** Throws a `Misfit` if the link is damaged, or is for another page. @param {string} address @returns {Link} */
export function readLink(address) {
  const written = new URLSearchParams(address.slice(address.indexOf("#") + 1).trim());
  const query = new URLSearchParams([...written].map(([key, value]) => [fold(key), value]));
  const tab = tabOf(query);
  for (const key of query.keys()) {
    if (!PARTS[tab].includes(key) || query.getAll(key).length > 1) throw new Misfit("it has a part that does not belong");
  }
  const challenge = tab === "challenges" ? readChallenge(query) : undefined;
  const puzzle = challenge?.puzzle ?? readPuzzle(query);
  return { tab, challenge, puzzle, moves: readMoves(puzzle, wordsOf(query.get("moves"))) };
}

/** @param {URLSearchParams} query @returns {Tab} */
function tabOf(query) {
  if (query.has("challenge")) return "challenges";
  if (query.has("covered")) return "my-board";
  return query.has("match") ? "match" : "play";
}

/** @param {URLSearchParams} query */
function readChallenge(query) {
  const challenge = data.challenges.find(({ name }) => fold(name) === fold(query.get("challenge") ?? ""));
  const id = query.get("id");
  if (!challenge || (id !== null && fold(id) !== linkId(challenge))) throw new Misfit("its challenge is not in this set");
  return challenge;
}

/** @param {URLSearchParams} query */
function readPuzzle(query) {
  const puzzle = { ...data.puzzle };
  if (query.has("counters")) {
    puzzle.counters = Number(query.get("counters"));
    if (!counterChoices.includes(puzzle.counters)) throw new Misfit("this puzzle cannot have that many counters");
  }
  if (query.has("start")) {
    const name = query.get("start");
    puzzle.start = name ? pointCalled(name) : null;
    if (puzzle.start !== null && !startChoices.includes(puzzle.start)) {
      throw new Misfit("this puzzle cannot have that first landing");
    }
  }
  if (query.has("covered")) {
    puzzle.covered = wordsOf(query.get("covered")).reduce((set, name) => set | (1 << pointCalled(name)), 0);
    if (puzzle.covered & (puzzle.placed | puzzle.leave)) throw new Misfit("it has a counter where none may stand");
  }
  return puzzle;
}

/**
 * A move is written with a dash, or as the page shows it, such as `1to7`.
 * @param {Puzzle} puzzle @param {string[]} words
 */
function readMoves(puzzle, words) {
  let position = new Position(puzzle, []);
  for (const [index, word] of words.entries()) {
    const move = position.legalMoves().find((legal) => [dashed(legal), legal.text].map(fold).includes(fold(word)));
    const fixed = puzzle.after.at(index);
    if (!move || (fixed && fixed.text !== move.text)) throw new Misfit(`its move ${index + 1} is not a legal move here`);
    position = position.after(move);
  }
  return position.moves.slice(puzzle.after.length);
}

/** @param {string | null} list */
const wordsOf = (list) => (list ?? "").split(/[\s,]+/).filter(Boolean);

/** @param {string} name */
function pointCalled(name) {
  const point = findPoint(name);
  if (point < 0) throw new Misfit("it names a point that this board lacks");
  return point;
}
