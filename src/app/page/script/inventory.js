// What the browser holds, as lines for a question that may erase it.

import { challengesByGame, gameOf, isChallenge, isOwnMove } from "./attempts.js";
import { data, members } from "./data.js";
import { PAGE, PREFIX, otherKeys, state, tryStore } from "./state.js";
import { joined, plural } from "./words.js";
/** @import { Attempt } from "./attempts.js" */
/** @import { FirstStore } from "./migration.js" */
/** @import { PageState, State } from "./state.js" */

/** @typedef {{key: string, name: string, lines: string[]}} OtherStore What a page for another board stored. */

/** More challenges than this are counted, and not named. */
const MOST_NAMED = 8;

/** @param {number} count @param {string} noun */
const counted = (count, noun) => (count > 0 ? [plural(count, noun)] : []);

/** No line if there are no things. @param {string} where @param {string[]} things */
const inventoryLine = (where, things) => (things.length > 0 ? [`${where}: ${joined(things)}`] : []);

/** @param {Attempt} attempt */
const isPlayed = ({ moves, win, deadEnd }) => moves.some(isOwnMove) || Boolean(win?.moves.length || deadEnd);

/** @param {Attempt[]} attempts */
function attemptsAndStars(attempts) {
  const starred = attempts.filter(({ game, win }) => isChallenge(game) && win?.help.length === 0);
  const stars = new Set(starred.map(({ game }) => game)).size;
  return [...counted(attempts.filter(isPlayed).length, "attempt"), ...counted(stars, "star")];
}

/** @param {Attempt[]} attempts @param {(PageState | undefined)[]} pages */
function thingsOnOtherPages(attempts, pages) {
  const boards = pages.some((kept) => kept?.covered) ? ["the counters on My board"] : [];
  const matches = pages.some((kept) => kept?.match) ? ["the score of a match"] : [];
  return [...attemptsAndStars(attempts), ...boards, ...matches];
}

/** @param {Attempt[]} attempts Those at this page's challenges. */
function challengesText(attempts) {
  const games = new Set(attempts.filter((attempt) => isPlayed(attempt) || attempt.win).map(({ game }) => game));
  const names = [...challengesByGame].filter(([game]) => games.has(game)).map(([, { name }]) => name);
  if (names.length > MOST_NAMED) return plural(names.length, "challenge");
  return `${names.length === 1 ? "Challenge" : "Challenges"} ${joined(names)}`;
}

/** The work in a state of this board. @param {Omit<State, "name">} work */
export function inventoryOf({ attempts, pages, help }) {
  const { [PAGE]: here, ...otherPages } = pages;
  const atChallenges = attempts.filter(({ game }) => challengesByGame.has(game));
  const inPlay = attempts.filter(({ game }) => game === gameOf());
  const elsewhere = attempts.filter(({ game }) => !challengesByGame.has(game) && game !== gameOf());
  const tapped = members((here?.covered ?? 0) & ~data.puzzle.covered);
  const hasHelp = Object.keys(help ?? {}).length > 0 || attempts.some((attempt) => attempt.help.length > 0);
  return [
    ...inventoryLine(challengesText(atChallenges), attemptsAndStars(atChallenges)),
    ...inventoryLine("Play", attemptsAndStars(inPlay)),
    ...inventoryLine("My board", counted(tapped.length, "counter")),
    ...inventoryLine("Match", here?.match ? [`the score of ${here.match.rounds.join("–")}`] : []),
    ...inventoryLine("Other pages for this board", thingsOnOtherPages(elsewhere, Object.values(otherPages))),
    ...(hasHelp ? ["The record of help"] : []),
  ];
}

/** @param {State} other */
function linesOfOtherBoard({ title, name, attempts, pages }) {
  const where = title ? `The page “${title}”` : "A page for another board";
  return inventoryLine(name ? `${where}, as ${name}` : where, thingsOnOtherPages(attempts, Object.values(pages)));
}

/** @param {FirstStore} old */
function linesOfFirstStore({ attempts = [], solved = [] }) {
  const stars = solved.filter(([, isAlone]) => isAlone).length;
  return inventoryLine("An older page", [...counted(attempts.length, "attempt"), ...counted(stars, "star")]);
}

/** @returns {OtherStore[]} */
export function otherStores() {
  const stores = otherKeys().map((key) => ({ key, held: tryStore((store) => JSON.parse(store.getItem(key) ?? "")) }));
  // A store of 0.1.0 stays behind when its page takes it in, and must not be listed twice.
  const pages = [state, ...stores.map(({ held }) => held)].flatMap((held) => Object.keys(held?.pages ?? {}));
  const takenIn = new Set(pages.map((number) => PREFIX + number));
  return stores.map(({ key, held }) => {
    // A damaged store throws an error here.
    const lines = tryStore(() => (held.pages ? linesOfOtherBoard(held) : linesOfFirstStore(held)));
    return { key, name: held?.name ?? "", lines: takenIn.has(key) ? [] : (lines ?? ["What a damaged page stored"]) };
  });
}
