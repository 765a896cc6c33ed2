// An address never costs the player anything.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, filesOn, follow, movesOn, open, openPaused, play, press, pressAndAnswer, saved, says } from "./harness.js";
import { SOLUTION, made } from "./program.js";
/** @import { Page } from "playwright-core" */

const classic = made("page");

/** The text of an area, apart from the sentence about the last action. @param {Page} tab @param {string} area */
const shownIn = async (tab, area) => (await tab.innerText(area)).replace(await tab.innerText("#message"), "");

test("a bookmark leads to its game as it stands, with its clock and without help", async () => {
  const tab = await openPaused(classic);
  await tab.check("#timed");
  await play(tab, "A-G I-A");
  const bookmark = tab.url();
  await play(tab, "C-I F-C");
  await tab.clock.fastForward(60_000);
  const other = await tab.context().newPage();
  for (const window of [tab, other]) {
    await follow(window, bookmark);
    assert.equal(await movesOn(window), "A-G I-A C-I F-C");
    await says(window, /^2:00$/, "#clock");
    assert.ok(await window.isHidden("#visit"));
  }
  await play(other, SOLUTION.slice(16));
  assert.deepEqual(await saved(other), ["solved"]);
});

test("a bookmark is the player's own after an Undo, a Restart or a change of variation", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "A-G B-H");
  const bookmark = tab.url();
  await press(tab, "Undo");
  await play(tab, "I-A");
  await follow(tab, bookmark);
  assert.deepEqual([await movesOn(tab), await tab.isVisible("#visit")], ["A-G I-A", false]);
  await press(tab, "Restart");
  await play(tab, "B-H");
  await tab.selectOption("#counters", "7");
  await play(tab, "C-I");
  await follow(tab, bookmark);
  await says(tab, /another game of yours/, "#visit");
  await play(tab, SOLUTION.slice(8));
  await says(tab, /Solved without help/);
  await press(tab, "Back to my game");
  assert.equal(await movesOn(tab), "C-I");
  await tab.selectOption("#counters", "9");
  assert.equal(await movesOn(tab), "B-H");
});

test("anyone else's link is shown as theirs, and the button or Back returns to the player's game", async () => {
  const tab = await openPaused(classic);
  await tab.check("#timed");
  await play(tab, "A-G I-A C-I");
  await press(tab, "Undo");
  const own = await shownIn(tab, "main");
  const pasted = async (/** @type {string} */ link) => {
    await tab.fill("#link", link);
    await press(tab, "Open");
  };
  for (const link of ["#moves=B-H+J-B", "#counters=7&start=H&moves=B-H+J-B", "#challenge=30&moves=I-A"]) {
    for (const [come, go] of [[() => follow(tab, classic + link), () => press(tab, "Back to my game")], [() => pasted(link), () => tab.goBack()]]) {
      await come();
      if (await tab.isVisible("dialog")) await press(tab, "Yes, show them");
      await tab.reload();
      await says(tab, /someone else’s game/, "#visit");
      assert.equal(await movesOn(tab), link.split("moves=")[1].replace("+", " "));
      for (const tool of ["Undo", "Hint"]) await press(tab, tool);
      await go();
      await tab.locator("#visit").waitFor({ state: "hidden" });
      assert.equal(await shownIn(tab, "main"), own);
    }
  }
  await press(tab, "Redo");
  await play(tab, SOLUTION.slice(12));
  assert.deepEqual(await saved(tab), ["solved"]);
});

test("a link does not replace a game without moves, even when the player plays on from the link", async () => {
  const tab = await openPaused(classic);
  await tab.check("#timed");
  const own = await shownIn(tab, ".table");
  for (const [link, move] of [["#moves=B-H", "J-B"], ["#counters=7&start=A", "I-A"], ["#challenge=1&moves=A-I", "G-A"]]) {
    for (const goBack of [() => tab.goBack(), () => press(tab, "Back to my game")]) {
      await follow(tab, classic + link);
      if (await tab.isVisible("dialog")) await press(tab, "Yes, show them");
      assert.ok(await tab.isVisible("#visit"), link);
      await play(tab, move);
      assert.ok(await tab.isVisible("#visit"), link);
      await goBack();
      await tab.locator("#visit").waitFor({ state: "hidden" });
      assert.equal(await shownIn(tab, ".table"), own);
    }
  }
});

test("moves that the player adds to a link are handed in as helped, beside their own game", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "B-H");
  await follow(tab, `${classic}#moves=A-G+I-A`);
  await play(tab, "C-I");
  const bookmark = tab.url();
  await play(tab, "F-C");
  await follow(tab, bookmark);
  await play(tab, SOLUTION.slice(16));
  await press(tab, "Restart");
  await press(tab, "Back to my game");
  assert.equal(await movesOn(tab), "B-H");
  assert.deepEqual(await saved(tab), ["solvable", "solved a link"]);
});

test("a link to a variation or to My board leaves the player's own as it was", async () => {
  const tab = await open(DESKTOP, classic);
  await tab.selectOption("#counters", "7");
  await play(tab, "B-H");
  await follow(tab, `${classic}#counters=3`);
  await says(tab, /^Place 3/, "#goal");
  await press(tab, "Restart");
  await play(tab, "A-G");
  await press(tab, "Back to my game");
  assert.equal(await movesOn(tab), "B-H");
  await tab.selectOption("#counters", "3");
  assert.equal(await movesOn(tab), "A-G");
  await tab.selectOption("#counters", "7");
  await press(tab, "My board");
  await play(tab, "G");
  await follow(tab, `${classic}#covered=A+B`);
  await play(tab, "C");
  await press(tab, "Back to my game");
  assert.equal(new URL(tab.url()).hash, "#covered=G&counters=7");
});

test("a bookmark of My board leads to the board as it stands, until a Restart", async () => {
  const tab = await open(DESKTOP, classic);
  const shown = async () => [new URL(tab.url()).hash, await tab.isVisible("#visit")];
  await press(tab, "My board");
  await play(tab, "A");
  const bookmark = tab.url();
  await play(tab, "G");
  await tab.reload();
  await follow(tab, bookmark);
  assert.deepEqual(await shown(), ["#covered=A+G", false]);
  await follow(tab, `${bookmark}&counters=7`);
  assert.deepEqual(await shown(), ["#covered=A&counters=7", true]);
  await press(tab, "Back to my game");
  await press(tab, "Restart");
  await follow(tab, bookmark);
  assert.deepEqual(await shown(), ["#covered=A", true]);
});

test("a match's address changes nothing in Play, and asks before it erases a score", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "B-H");
  await follow(tab, `${classic}#match=5&counters=2`);
  await press(tab, "Start");
  await tab.keyboard.type("A-G I-A");
  await follow(tab, `${classic}#match=5&counters=3`);
  assert.match(await pressAndAnswer(tab, "Start", "dismiss"), /forget its score/);
  await press(tab, "Back to my game");
  await says(tab, /1–0/, "#score");
  await follow(tab, `${classic}#match=5&counters=2`);
  await says(tab, /1–0/, "#score");
  await follow(tab, `${classic}#match=5&counters=3`);
  await pressAndAnswer(tab, "Start", "accept");
  await says(tab, /Round 1: be the first to place 3/, "#score");
  await press(tab, "Play");
  assert.deepEqual([await movesOn(tab), await tab.inputValue("#counters")], ["B-H", "9"]);
});

test("Undo stays within one game, and each variation keeps its own", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "A-G I-A");
  await tab.selectOption("#counters", "7");
  await play(tab, "B-H");
  for (let count = 0; count < 5; count += 1) await tab.keyboard.down("Backspace");
  assert.deepEqual([await movesOn(tab), await tab.inputValue("#counters")], ["", "7"]);
  await press(tab, "Redo");
  assert.equal(await movesOn(tab), "B-H");
  await tab.selectOption("#counters", "9");
  assert.equal(await movesOn(tab), "A-G I-A");
});

test("a link takes moves as the page shows them", async () => {
  const numbered = made("page", "--labels", "1-10");
  for (const moves of ["1to7+9TO1", "1-7,9to1", "1-7%209-1"]) {
    const tab = await open(DESKTOP, `${numbered}#moves=${moves}`);
    assert.deepEqual([await movesOn(tab), await filesOn(tab)], ["1to7 9to1", []]);
  }
});

test("a friend's link shows the friend's moves, whatever the player has tried since", async () => {
  const tab = await open(DESKTOP, classic);
  const showsLink = async (/** @type {string} */ moves) => {
    await follow(tab, `${classic}#moves=${moves.replaceAll(" ", "+")}`);
    assert.equal(await movesOn(tab), moves);
    await says(tab, /someone else’s game/, "#visit");
  };
  await showsLink("A-G I-A");
  for (const [undos, tried] of /** @type {const} */ ([[2, "B-H"], [1, "J-D"], [2, "A-G I-A C-I"], [0, "C-I"]])) {
    for (let count = 0; count < undos; count += 1) await press(tab, "Undo");
    await play(tab, tried);
    await showsLink("A-G I-A");
  }
  await press(tab, "Back to my game");
  await play(tab, "A-G I-A C-I");
  await showsLink("A-G I-A");
});

test("a pasted link shows its moves, even if the player once made and undid the same ones", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "A-G B-H");
  await press(tab, "Undo");
  await play(tab, "I-A");
  for (const moves of ["A-G B-H", "A-G"]) {
    await tab.fill("#link", `#moves=${moves}`);
    await press(tab, "Open");
    assert.equal(await movesOn(tab), moves);
  }
  await press(tab, "Back to my game");
  assert.equal(await movesOn(tab), "A-G I-A");
});

test("Back to my game returns to the game that the link interrupted, whichever tabs were looked at", async () => {
  for (const [link, linkTab] of [["#moves=B-H", "Play"], ["#covered=A+B", "My board"], ["#match=5&counters=2", "Match"]]) {
    const tab = await open(DESKTOP, `${classic}#challenge=3`);
    await play(tab, "G-A");
    await follow(tab, classic + link);
    for (const name of ["Challenges", "Play", "Match", "My board"]) await press(tab, name);
    await tab.reload();
    await press(tab, linkTab);
    await press(tab, "Back to my game");
    await says(tab, /^No\. 3/, "#goal");
    assert.equal(await movesOn(tab), "G-A");
  }
});
