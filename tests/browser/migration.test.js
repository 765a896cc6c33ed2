// What the pages of earlier releases left in a browser opens whole. Those pages wrote the stores in `tests/released`.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import { DESKTOP, filesOn, follow, giveName, listsAsked, movesOn, open, openPaused, play, press, pressAndAnswer, saved, says } from "./harness.js";
import { PROJECT, SOLUTION, addressOf, made, ownSolutions, pentalpha } from "./program.js";
/** @import { Page } from "playwright-core" */

const classic = made("page");
const solutions = ownSolutions();
const BLANK = "<title>Another page</title>";

/** A tab in a browser that has a release's store. @param {string} release */
async function tabAfter(release) {
  const tab = await openPaused(addressOf(BLANK));
  const store = JSON.parse(readFileSync(`${PROJECT}/tests/released/${release}/page-store.json`, "utf8"));
  await tab.evaluate((items) => void Object.assign(localStorage, items), store);
  return tab;
}

/** @param {Page} tab */
async function allSaved(tab) {
  const rows = [];
  for (const title of await filesOn(tab)) rows.push(await saved(tab, title));
  return rows;
}

test("what 0.1.0 stored carries over once, with the game that only its address held", async () => {
  const tab = await tabAfter("0.1.0");
  const bookmark = `${classic}#challenge=4&moves=${solutions[3].slice(0, 3)}`;
  await tab.goto(bookmark);
  await play(tab, solutions[3].slice(4, 7));
  await follow(tab, bookmark);
  await tab.reload();
  await says(tab, /1 ★\s2 ✓\s3\s/, "#challenge-list");
  assert.deepEqual([await movesOn(tab), await tab.isVisible("#visit")], [solutions[3].slice(0, 7), false]);
  const challenges = ["1 solved", "2 solved not recorded", "4 solved not recorded"];
  assert.deepEqual(await allSaved(tab), [["lost not recorded"], ["solved not recorded"], challenges]);
  await pressAndAnswer(tab, "Clear for the next player", "accept");
  await tab.reload();
  assert.deepEqual(await filesOn(tab), []);
});

test("a bookmark of a game that 0.1.0 stored leads to that game", async () => {
  const tab = await tabAfter("0.1.0");
  await tab.goto(classic);
  await follow(tab, `${classic}#moves=A-G`);
  assert.equal(await movesOn(tab), "A-G B-H");
  await says(tab, /another game of yours/, "#visit");
  await press(tab, "Undo");
  await play(tab, SOLUTION.slice(4));
  assert.deepEqual(await saved(tab, "9 counters"), ["solved not recorded"]);
});

test("only the first address after 0.1.0 is taken as the player's, and it earns no star", async () => {
  const tab = await tabAfter("0.1.0");
  await tab.goto(`${classic}#challenge=4&moves=${solutions[3].slice(0, 3)}`);
  await play(tab, solutions[3].slice(4));
  await says(tab, /\s4 ✓\s/, "#challenge-list");
  const other = await tab.context().newPage();
  await follow(other, `${classic}#challenge=5&moves=${solutions[4].slice(0, 3)}`);
  await press(other, "Yes, show them");
  await says(other, /someone else’s game/, "#visit");
});

test("a first game that was open in 0.1.0 is the player's when the file is replaced", async () => {
  const address = addressOf(BLANK);
  const tab = await open(DESKTOP, `${address}#moves=A-G+I-A`);
  writeFileSync(new URL(address), pentalpha(["page"]));
  await tab.reload();
  assert.ok(await tab.isHidden("#visit"));
  assert.deepEqual(await saved(tab), ["solvable not recorded"]);
});

test("what 0.2.0 stored opens whole", async () => {
  const tab = await tabAfter("0.2.0");
  await tab.goto(`${classic}#counters=7&moves=B-H`);
  await tab.reload();
  assert.deepEqual([await tab.inputValue("#name"), await movesOn(tab), await tab.innerText("#clock")], ["Ann", "B-H J-B", "3:00"]);
  const challenges = ["1 solved", "2 solved a hint", "3 solvable a hint", "4 solvable"];
  assert.deepEqual(await allSaved(tab), [["solved", "solvable"], ["solvable"], challenges]);

  // Undo would have brought back these two games, which a variation and a link replaced.
  await tab.uncheck("#timed");
  await tab.selectOption("#counters", "9");
  assert.equal(await movesOn(tab), "A-G I-A");
  await press(tab, "Challenges");
  assert.equal(await movesOn(tab), solutions[3].slice(0, 3));

  await press(tab, "Challenge 3");
  await play(tab, solutions[2]);
  await says(tab, /1 ★\s2 ✓\s3 ✓\s4\s/, "#challenge-list");
  await press(tab, "My board");
  assert.deepEqual(await tab.locator("#star .counter .disc").allTextContents(), ["A", "G"]);
  await press(tab, "Match");
  await says(tab, /Player 1 takes the round: 1–0/, "#score");
});

test("what 0.3.0 stored opens whole", async () => {
  const tab = await tabAfter("0.3.0");
  await tab.goto(classic);
  assert.deepEqual([await tab.inputValue("#name"), await movesOn(tab), await tab.isChecked("#coach")], ["Ann", "G-A", true]);
  await says(tab, /1 ★\s2 ✓\s3\s/, "#challenge-list");
  const challenges = ["1 solved", "2 solved a hint", "3 solvable the coach"];
  assert.deepEqual(await allSaved(tab), [["solved", "solvable"], ["solvable"], challenges]);
  await press(tab, "Challenge 4");
  await play(tab, solutions[3]);
  await says(tab, /Solved with help/);
  await press(tab, "My board");
  assert.deepEqual(await tab.locator("#star .counter .disc").allTextContents(), ["A", "G"]);
  await press(tab, "Match");
  await says(tab, /Player 2 takes the round: 1–0/, "#score");
  await press(tab, "Play");
  assert.deepEqual([await movesOn(tab), await tab.innerText("#clock")], ["B-H", "3:00"]);
  await tab.uncheck("#timed");
  await tab.selectOption("#counters", "9");
  await press(tab, "Redo");
  await follow(tab, `${classic}#moves=A-G+B-H`);
  assert.deepEqual([await movesOn(tab), await tab.isVisible("#visit")], ["A-G I-A C-I", false]);
  await follow(tab, `${classic}#moves=B-H+J-B`);
  await press(tab, "Undo");
  await press(tab, "Undo");
  await play(tab, "C-I");
  await follow(tab, `${classic}#moves=B-H+J-B`);
  assert.equal(await movesOn(tab), "B-H J-B");
});

for (const release of ["0.1.0", "0.2.0", "0.3.0"]) {
  test(`what ${release} stored is listed once, and is never a new player's recent work`, async () => {
    const tab = await tabAfter(release);
    await tab.goto(`${classic}#challenge=5`);
    await play(tab, solutions[4]);
    await giveName(tab, "Hal");
    const [all] = await listsAsked(tab);
    assert.match(all.join("\n"), /^Challenges 1, 2.* and 5: \d attempts and 2 stars\nPlay: \d attempts/);
    assert.doesNotMatch(all.join(), /page/);
    await tab.getByRole("button", { name: "recent work" }).click();
    await tab.reload();
    assert.deepEqual(await allSaved(tab), [["5 solved"]]);
  });
}
