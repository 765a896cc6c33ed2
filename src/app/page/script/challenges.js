// The list of challenges, with the player's progress.

import { data } from "./data.js";
import { button, byId, element } from "./dom.js";
import { solvedAlone } from "./record.js";
/** @import { Challenge } from "./data.js" */

/** The first unsolved one after this, going round. @param {Challenge} [current] */
export function nextChallenge(current) {
  const after = current ? data.challenges.indexOf(current) + 1 : 0;
  return [...data.challenges.slice(after), ...data.challenges.slice(0, after)].find(({ name }) => !solvedAlone.has(name));
}

/** @param {Challenge} current @param {(challenge: Challenge) => void} onChoose */
export function listChallenges(current, onChoose) {
  const entry = (/** @type {Challenge} */ challenge) => {
    const isAlone = solvedAlone.get(challenge.name);
    const [sign, said] = isAlone === undefined ? ["", ""] : isAlone ? [" ★", ", solved alone"] : [" ✓", ", solved with help"];
    const made = button(challenge.name + sign, () => onChoose(challenge));
    made.setAttribute("aria-label", `Challenge ${challenge.name}${said}`);
    made.setAttribute("aria-current", String(challenge === current));
    return made;
  };
  const groups = [...new Set(data.challenges.map(({ level }) => level))].flatMap((level) => [
    level ? element("h3", "", level) : "",
    element("div", "buttons", ...data.challenges.filter((it) => it.level === level).map(entry)),
  ]);
  byId("challenge-list").replaceChildren(...groups);
  byId("progress").textContent = `${solvedAlone.size} of ${data.challenges.length} solved`;
}
