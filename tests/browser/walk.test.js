// A seeded walk through every kind of action. The sentence says how the board changed, and the focus is never lost.

import assert from "node:assert/strict";
import test from "node:test";
import { dice, openPaused } from "./harness.js";
import { made } from "./program.js";
/** @import { Page } from "playwright-core" */

const classic = made("page");
const STEPS = 260;
const NAMES = [..."ABCDEFGHIJ"];
/** These words say that the board has changed. */
const CLAIMS_A_MOVE = /\b(Played|Took back|Lifted|Covered|Boards cleared)\b/;
/** Sentences that begin so say that another game is on the board. */
const NAMES_ANOTHER_GAME = /^(Restarted|Showing|Back at|Opened the link|That address|Match (begun|ended)|Boards cleared|Cleared the page)/;

/** Runs in the page: each board on the screen, with its counters and its status line. */
function look() {
  const isMatch = document.body.dataset.tab === "match";
  const textOf = (/** @type {Element | null} */ line) => String(line?.textContent).replace(/^Player \d: /, "");
  const boards = [...document.querySelectorAll(isMatch ? ".player" : ".table")].map((area) => ({
    counters: [...area.querySelectorAll("button.counter .disc")].map((disc) => String(disc.textContent)),
    line: textOf(area.querySelector("[role=status]")),
  }));
  const focus = document.activeElement;
  return {
    boards,
    score: isMatch ? textOf(document.getElementById("score")) : "",
    moves: [...document.querySelectorAll("#moves li")].filter((item) => item.checkVisibility()).map((item) => item.textContent),
    hasFocus: focus !== document.body && Boolean(focus?.checkVisibility()),
  };
}

/** @typedef {ReturnType<typeof look>} Look */

/** Checks one board's sentence, and gives its first word. @param {Look} before @param {Look} after @param {number} side */
function checkSentence(before, after, side) {
  const { counters, line } = after.boards[side];
  const earlier = before.boards[side] ?? before.boards[0];
  const added = counters.filter((name) => !earlier.counters.includes(name));
  const lifted = earlier.counters.filter((name) => !counters.includes(name));
  const [, verb, what] = line.match(/^(Played|Took back|Lifted|Covered) ([^:.]*)/) ?? [];
  if (added.length + lifted.length === 0) {
    // In a match, the line of the player who did not act stays as it was.
    const isOtherPlayer = after.boards.length > 1 && line === earlier.line;
    if (!isOtherPlayer) assert.doesNotMatch(line, CLAIMS_A_MOVE);
  } else if (verb === "Played") {
    assert.deepEqual([added, lifted], [[what.split("-")[1]], []]);
    if (after.moves.length > 0) assert.equal(after.moves.at(-1), what);
  } else if (verb === "Took back") {
    assert.deepEqual([added, lifted.length > 1 ? `${lifted.length} moves` : lifted[0]], [[], what.replace(/^\w-/, "")]);
  } else if (verb) {
    assert.deepEqual([added, lifted], verb === "Lifted" ? [[], what.match(/[A-J]/g)] : [[what], []]);
  } else {
    assert.match(after.score || line, NAMES_ANOTHER_GAME);
  }
  return line.split(/[ .:]/)[0];
}

/** Each kind of action, as often as it is to be drawn. @param {Page} tab @param {(bound: number) => number} roll */
function actionsOn(tab, roll) {
  let presses = 0;
  /** Uses a control as the keyboard does, so that it has the focus when it goes away. */
  const use = (/** @type {string} */ selector) => () => tab.locator(selector).evaluateAll((all, [which, time]) => {
    const shown = all.filter((control) => control.checkVisibility());
    const control = shown[which % shown.length];
    control?.focus();
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = control.length - 1 - (which % 2);
      control.dispatchEvent(new Event("change"));
    } else if (control instanceof HTMLElement) {
      // Two presses in a row must not be taken for a double tap.
      const click = new MouseEvent("click", { bubbles: true });
      control.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: time }));
    }
    return Boolean(control);
  }, [roll(1000), (presses += 1) * 1000]);
  const playOn = async () => (await use("button.landing")()) || use("button.point:not(.counter, .placed)")();
  const key = (/** @type {string[]} */ keys) => () => tab.keyboard.press(keys[roll(keys.length)]);
  const paste = async () => {
    if (await tab.isHidden("#link")) return false;
    await tab.fill("#link", ["#moves=A-G+B-H", "#challenge=5&moves=C-F", "#covered=A+G+H", "#match=5&counters=2"][roll(4)]);
    return tab.keyboard.press("Enter");
  };
  const controls = ["button.point", "#undo, .player footer button", "#redo", "#restart, #end-match", "#hint", "nav button", "nav button"];
  controls.push("#show, #trick", "[role=switch], select", "#challenge-list button, #legal-moves button", "#go-back");
  return [
    ...Array(10).fill(playOn),
    ...Array(3).fill(use("#action, #next-round")),
    ...controls.map(use),
    key(NAMES),
    key(["Escape", "Backspace", "Control+y", "?"]),
    paste,
  ];
}

test("every action says how it changed the board, claims no move otherwise, and keeps the focus", async () => {
  const firstWords = new Set();
  for (const [seed, link] of ["#counters=9", "#challenge=9", "#covered=A+G+H", "#match=5&counters=2"].entries()) {
    const [tab, roll] = [await openPaused(classic + link), dice(seed + 1)];
    const actions = actionsOn(tab, roll);
    tab.on("dialog", (question) => question.accept());
    await tab.focus("nav [aria-current=true]");
    let before = await tab.evaluate(look);
    for (let step = 0; step < STEPS; step += 1) {
      const wasDone = await actions[roll(actions.length)]();
      if (wasDone === false) continue;
      if (await tab.isVisible("dialog")) await tab.locator("#answers button").nth(roll(2)).press("Enter");
      const after = await tab.evaluate(look);
      try {
        for (const side of after.boards.keys()) firstWords.add(checkSentence(before, after, side));
        assert.ok(after.hasFocus);
      } catch (cause) {
        throw new Error(`${link}, step ${step}: ${JSON.stringify([before, after])}`, { cause });
      }
      before = after;
    }
  }
  const kinds = ["Played", "Took", "Lifted", "Covered", "Restarted", "Dropped", "Showing", "Opened", "Back", "Coach", "Count"];
  assert.deepEqual(kinds.filter((word) => !firstWords.has(word)), []);
});

test("moves after a fatal one are announced while solutions are counted, and Lift says what it lifted", async () => {
  const tab = await openPaused(classic);
  await tab.check("#counts");
  await tab.keyboard.type("A-G B-H C-I");
  assert.match(await tab.innerText("#message"), /^Played C-I\. No win is left\. Move 2 \(B-H\) was fatal/);
  await tab.click("#go-my-board");
  await tab.keyboard.type("gha");
  await tab.click("#action");
  assert.match(await tab.innerText("#message"), /^Lifted H\. Play /);
});
