// The part of the address after `#`: a link to what is on the screen.

import { begin, currentAttempt, isSameVariation, noteHelp, puzzleOf } from "./attempts.js";
import { shownChallenge } from "./challenges.js";
import { data, fingerprint, fold, members } from "./data.js";
import { MyBoard, opening } from "./my-board.js";
import { Position, jump } from "./rules.js";
import { Seat } from "./seat.js";
import { page, place } from "./state.js";
/** @import { Challenge, Move, Puzzle } from "./data.js" */

const most = Math.max(data.mostCounters, data.puzzle.counters);
const PARTS = { play: "counters start moves", challenges: "challenge id moves", "my-board": "covered", match: "match counters start" };

/** The variations that the page's puzzle allows. */
export const counterChoices = Array.from({ length: most }, (_, at) => at + 1).filter((count) => count > opening.down || count === data.puzzle.counters);
export const startChoices = opening.moves.length > 0 ? [] : members(opening.empty & ~data.puzzle.leave);

/** Tells apart the challenges that two sets call by one name. @param {Challenge} challenge */
const linkId = ({ puzzle }) => fingerprint(data.names, data.jumps, puzzle).toString(36);

/** @param {Move[]} moves */
const written = (moves) => moves.map(({ from, to }) => `${data.names[from]}-${data.names[to]}`).join(" ");

export function linkToScreen() {
  if (place.tab === "my-board") return `#${new URLSearchParams({ covered: members(page().covered).map((it) => data.names[it]).join(" ") })}`;
  const challenge = shownChallenge();
  const [attempt, isMatch] = [currentAttempt(challenge), place.tab === "match"];
  const puzzle = puzzleOf((isMatch && page().match) || attempt, challenge);
  const query = new URLSearchParams(challenge ? { challenge: challenge.name, id: linkId(challenge) } : isMatch ? { match: "5" } : {});
  if (!challenge && puzzle.counters !== data.puzzle.counters) query.set("counters", String(puzzle.counters));
  if (!challenge && puzzle.start !== data.puzzle.start) query.set("start", data.names[puzzle.start ?? -1] ?? "");
  if (!isMatch && attempt.played > 0) query.set("moves", written(new Seat(puzzle, attempt).position.moves));
  return `#${query}`;
}

/** The history's state marks the address as the page's own, so that a reload or Back is not taken for a link. */
export function writeAddress() {
  const link = linkToScreen();
  try {
    if ((location.hash || "#") !== link || !history.state) history.replaceState(place, "", link);
  } catch {
    // Some viewers of attachments have no address to change.
  }
}

/** Throws an error that says why the link does not fit, before anything changes. @param {string} link */
export function followLink(link) {
  const parts = [...new URLSearchParams(link.slice(link.indexOf("#") + 1).trim())].map(([key, value]) => [fold(key), value]);
  const query = new URLSearchParams(parts);
  const tab = query.has("challenge") ? "challenges" : query.has("covered") ? "my-board" : query.has("match") ? "match" : "play";
  if (new Set(query.keys()).size < parts.length || parts.some(([key]) => !PARTS[tab].split(" ").includes(key))) {
    throw new Error("it has a part that does not belong");
  }
  if (tab === "my-board") {
    const covered = wordsOf(query.get("covered")).reduce((set, name) => set | (1 << pointCalled(name)), 0);
    if (covered & (data.puzzle.placed | data.puzzle.leave)) throw new Error("it has a counter where none may stand");
    new MyBoard().flip(page().covered ^ covered);
  } else {
    const challenge = tab === "challenges" ? readChallenge(query) : undefined;
    const puzzle = challenge?.puzzle ?? readVariation(query);
    openAttempt(challenge, puzzle, readMoves(puzzle, wordsOf(query.get("moves"))));
    if (tab === "match" && !isSameVariation(page().match ?? puzzle, puzzle)) page().match = undefined;
    place.challenge = challenge?.name ?? place.challenge;
  }
  place.tab = tab;
}

/** The player's own attempt stays, unless the link brings something else. @param {Challenge | undefined} challenge @param {Puzzle} puzzle @param {Move[]} moves */
function openAttempt(challenge, puzzle, moves) {
  const own = currentAttempt(challenge);
  if (isSameVariation(own, puzzle) && ["", written(own.moves.slice(0, own.played))].includes(written(moves))) return;
  const attempt = begin(challenge, puzzle, true);
  for (const move of moves) new Seat(puzzle, attempt).play(move, "link");
  if (moves.length > 0) noteHelp(attempt, "a link");
}

/** @param {URLSearchParams} query */
function readChallenge(query) {
  const challenge = data.challenges.find(({ name }) => fold(name) === fold(query.get("challenge") ?? ""));
  if (!challenge || fold(query.get("id") ?? linkId(challenge)) !== linkId(challenge)) throw new Error("its challenge is not in this set");
  return challenge;
}

/** @param {URLSearchParams} query */
function readVariation(query) {
  const [puzzle, counters, start] = [{ ...data.puzzle }, query.get("counters"), query.get("start")];
  if (counters !== null) puzzle.counters = Number(counters);
  if (start !== null) puzzle.start = start ? pointCalled(start) : null;
  if (!counterChoices.includes(puzzle.counters)) throw new Error("this puzzle cannot have that many counters");
  if (start && !startChoices.includes(pointCalled(start))) throw new Error("this puzzle cannot have that first landing");
  return puzzle;
}

/** Those that follow the puzzle's own. @param {Puzzle} puzzle @param {string[]} words */
function readMoves(puzzle, words) {
  let position = new Position(puzzle, []);
  for (const [index, word] of words.entries()) {
    const [from, to, ...rest] = word.split("-").map(pointCalled);
    const [move, fixed] = [jump(from, to), puzzle.after.at(index)];
    if (!move || rest.length > 0 || position.brokenRule(from, to) || (fixed && fixed.text !== move.text)) {
      throw new Error(`its move ${index + 1} is illegal here`);
    }
    position = position.after(move);
  }
  return position.moves.slice(puzzle.after.length);
}

/** @param {string | null} list */
const wordsOf = (list) => (list ?? "").split(" ").filter(Boolean);

/** @param {string} name */
function pointCalled(name) {
  const point = data.names.findIndex((it) => fold(it) === fold(name));
  if (point < 0) throw new Error("it names a point that this board lacks");
  return point;
}
