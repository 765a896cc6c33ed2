// A screen reader gets the whole game, and so does a narrow screen.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, NARROW, follow, open, openPaused, play, press, says } from "./harness.js";
import { made } from "./program.js";
/** @import { Page } from "playwright-core" */

const classic = made("page");

/** The status lines whose text an action changes, which are those that a screen reader speaks. @param {Page} tab @param {() => Promise<unknown>} action */
async function heard(tab, action) {
  const lines = tab.locator("[role=status]:visible");
  const before = await lines.allTextContents();
  await action();
  return (await lines.allTextContents()).filter((text, at) => text !== before[at]).map((text) => text.trim());
}

test("Undo says what was taken back", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "B-H A-G");
  assert.deepEqual(await heard(tab, () => press(tab, "Undo")), ["Took back A-G: 1 of 9 placed."]);
  assert.deepEqual(await heard(tab, () => press(tab, "Undo")), ["Took back B-H: 0 of 9 placed."]);
  assert.deepEqual(await heard(tab, () => press(tab, "Redo")), ["Played B-H: 1 of 9 placed."]);
});

test("a repeated hint or refusal is spoken again", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "A-G I-A");
  for (let count = 0; count < 3; count += 1) assert.match((await heard(tab, () => press(tab, "Hint"))).join(), /^Play C-I/);
  for (let count = 0; count < 3; count += 1) assert.match((await heard(tab, () => play(tab, "G"))).join(), /^Start covered/);
});

test("the trick and the unfolded board are there as text", async () => {
  const boards = [[classic, /land where the last counter started.*The ring runs A, G, D, J, B, H, E, F, C, I, and back to A\./s], [made("page", "--board", "path:3"), /2 is joined to 1, 3\./]];
  for (const [address, text] of /** @type {[string, RegExp][]} */ (boards)) {
    const tab = await open(NARROW, address);
    await press(tab, "Trick");
    assert.match(await tab.locator("[aria-live]").ariaSnapshot(), text);
  }
});

test("in a match each message names its player, and Start and Next round keep the focus", async () => {
  const tab = await openPaused(`${classic}#match=5&counters=3`);
  const second = '[aria-label="Player 2"]';
  await tab.focus("#next-round");
  for (const round of [1, 2]) {
    await tab.keyboard.press("Enter");
    await says(tab, new RegExp(`Round ${round}`), "#score");
    assert.deepEqual(await heard(tab, () => play(tab, "A-G", second)), ["Player 2: Played A-G: 1 of 3 placed."]);
    await play(tab, "I-A", second);
    for (let count = 0; count < 2; count += 1) {
      assert.match((await heard(tab, () => play(tab, "G", second))).join("\n"), /^Player 2: Start covered.*$/);
    }
    assert.equal(await tab.evaluate(() => document.activeElement?.id), "next-round");
    await play(tab, "C-I", second);
  }
});

test("Next round has the focus after a typed round, and Enter presses it but a typed space does not", async () => {
  const tab = await openPaused(`${made("page", "--labels", "1-10")}#match=5&counters=2`);
  await tab.focus("#next-round");
  for (const round of [1, 2]) {
    await tab.keyboard.press("Enter");
    await says(tab, new RegExp(`Round ${round}`), "#score");
    // The name 1 could go on as 10, so this Enter only ends it.
    await tab.keyboard.type("1-7 9-1\n ");
    await says(tab, new RegExp(`^Player 1 takes the round: ${round}–0`), "#score");
    assert.equal(await tab.evaluate(() => document.activeElement?.id), "next-round");
  }
  for (const key of ["Tab", "Shift+Tab", "Space"]) await tab.keyboard.press(key);
  await says(tab, /Round 3/, "#score");
});

test("Scroll sideways is there only while the board scrolls", async () => {
  const tab = await open(DESKTOP, made("page", "--board", "path:10"));
  assert.doesNotMatch(await tab.locator("body").ariaSnapshot(), /Scroll sideways/);
  await tab.setViewportSize(NARROW.viewport);
  await tab.locator("#star").getByText("Scroll sideways").waitFor();
});

test("at 320 px a match's longest messages are whole, and move no board", async () => {
  const tab = await open(NARROW, `${classic}#match=5`);
  await press(tab, "Start");
  const places = () => tab.locator("#match .board").evaluateAll((all) => all.map((board) => JSON.stringify(board.getBoundingClientRect())));
  const before = await places();
  for (const player of [1, 2]) await play(tab, "A-G I-A G", `[aria-label="Player ${player}"]`);
  await says(tab, /Each move starts on an empty point/, ".player:last-child > p");
  const areWhole = await tab.locator("#match [role=status]").evaluateAll((all) => all.map((line) => {
    const { top, bottom } = line.getBoundingClientRect();
    return line.scrollHeight <= line.clientHeight + 1 && line.scrollWidth <= line.clientWidth && top >= 0 && bottom <= innerHeight;
  }));
  assert.deepEqual([areWhole, await places()], [[true, true, true], before]);
});

test("no line ends inside a move or a score, at 320 px or a little more", async () => {
  const tab = await open(NARROW, classic);
  /** Each move and score on the screen, with the number of lines that it lies on. */
  const measure = () => tab.evaluate(() => {
    const walker = document.createTreeWalker(/** @type {Node} */ (document.querySelector("main")), NodeFilter.SHOW_TEXT);
    const found = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: text, index } of String(node.textContent).matchAll(/[A-J]-[A-J]|\d–\d|\d of \d/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        found.push({ text, lines: new Set([...range.getClientRects()].map(({ top }) => top)).size });
      }
    }
    return found.filter(({ lines }) => lines > 0);
  });
  const scenes = [
    () => tab.keyboard.type("A-G B-H I-A C-I F-C E-F D-J"),
    () => press(tab, "My board"),
    async () => {
      await follow(tab, `${classic}#match=5&counters=2`);
      await press(tab, "Start");
      await tab.keyboard.type("A-G I-A");
    },
  ];
  for (const setScene of scenes) {
    await setScene();
    for (let width = 320; width < 400; width += 4) {
      await tab.setViewportSize({ width, height: 568 });
      const found = await measure();
      assert.ok(found.length > 0);
      assert.deepEqual(found.filter(({ lines }) => lines > 1), [], `${width} px`);
    }
  }
});
