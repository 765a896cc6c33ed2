// Takes in what the page of version 0.1 stored, which stays as it is.

import { addAttempt, puzzleOf } from "./attempts.js";
import { data } from "./data.js";
import { Seat } from "./seat.js";
import { PAGE, PREFIX, tryStore } from "./state.js";

export function migrate() {
  /** Whether each challenge was solved alone; and rows of a game, a challenge and moves. @type {{solved?: [string, boolean][], attempts?: string[][]} | undefined} */
  const old = tryStore((store) => JSON.parse(store.getItem(PREFIX + PAGE) ?? ""));
  const solved = new Map(old?.solved);
  const helpAt = (name = "") => (solved.get(name) ? [] : ["not recorded"]);
  // Progress outlived its attempts, so it becomes a win without moves.
  for (const challenge of data.challenges.filter(({ name }) => solved.has(name))) {
    addAttempt(challenge, challenge.puzzle).win = { moves: [], help: helpAt(challenge.name) };
  }
  for (const [game, cell, ...texts] of old?.attempts ?? []) {
    const challenge = data.challenges.find((it) => it.cell === cell);
    const [counters, start] = game.split(" ").map(Number);
    const attempt = addAttempt(challenge, challenge?.puzzle ?? { counters, start: Number.isNaN(start) ? null : start });
    const seat = new Seat(puzzleOf(attempt, challenge), attempt);
    for (const text of texts.slice(seat.puzzle.after.length)) seat.play(data.jumps.find((it) => it.text === text), "player");
    attempt.help = helpAt(challenge?.name);
    // A solution to a challenge that was never solved came from a link, or was shown.
    if (challenge && seat.position.left === 0 && !solved.has(challenge.name)) seat.goTo(0);
  }
}
