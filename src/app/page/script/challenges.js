// The list of challenges, with the player's progress.

import { progress } from "./attempts.js";
import { data } from "./data.js";
import { button, byId, element, refill } from "./dom.js";
import { scrollToGame } from "./focus.js";
import { act, moveTo, place } from "./state.js";
/** @import { Challenge } from "./data.js" */
/** @import { Deed } from "./notice.js" */

/** The first unsolved one after this, going round. @param {Challenge} [current] */
export function nextChallenge(current) {
  const after = current ? data.challenges.indexOf(current) + 1 : 0;
  const solved = progress();
  return [...data.challenges.slice(after), ...data.challenges.slice(0, after)].find((challenge) => !solved.has(challenge));
}

/** The one on the screen, if any. */
export function shownChallenge() {
  if (place.tab !== "challenges") return undefined;
  const challenge = data.challenges.find(({ name }) => name === place.challenge) ?? nextChallenge() ?? data.challenges.at(0);
  place.challenge = challenge?.name;
  return challenge;
}

/** @param {Challenge} challenge @returns {Deed} */
export function choose({ name }) {
  moveTo({ tab: "challenges", challenge: name });
  scrollToGame();
  return { did: `Showing challenge ${name}` };
}

/** @param {Challenge} current */
export function listChallenges(current) {
  const solved = progress();
  const entry = (/** @type {Challenge} */ challenge) => {
    const isAlone = solved.get(challenge);
    const [sign, said] = isAlone === undefined ? ["", ""] : isAlone ? [" ★", ", solved alone"] : [" ✓", ", solved with help"];
    const made = button(challenge.name + sign, () => act(() => choose(challenge)));
    made.setAttribute("aria-label", `Challenge ${challenge.name}${said}`);
    made.setAttribute("aria-current", String(challenge === current));
    return made;
  };
  const group = (/** @type {string} */ level) => [
    level ? element("h3", "", level) : "",
    element("div", "buttons", ...data.challenges.filter((challenge) => challenge.level === level).map(entry)),
  ];
  const levels = [...new Set(data.challenges.map(({ level }) => level))];
  const stars = data.challenges.map((challenge) => solved.get(challenge));
  refill(byId("challenge-list"), [current.name, stars], () => levels.flatMap(group));
  byId("progress").textContent = `${solved.size} of ${data.challenges.length} solved`;
}
