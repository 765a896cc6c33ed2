// Several pupils at one browser: work belongs to whoever did it, and none is erased unasked.

import assert from "node:assert/strict";
import test from "node:test";
import { filesOn, giveName, listsAsked, movesOn, openPaused, play, press, pressAndAnswer } from "./harness.js";
import { save, saved, says, takeHelp } from "./harness.js";
import { file, made, ownSolutions } from "./program.js";
/** @import { Page } from "playwright-core" */

const classic = made("page");
const solutions = ownSolutions();
const KEEP_RECENT = "Yes, but keep the recent work";

/** @param {Page} tab @param {number} name */
async function solve(tab, name) {
  await tab.getByRole("button", { name: new RegExp(`^Challenge ${name}\\b`) }).click();
  await play(tab, solutions[name - 1]);
}

/** A tab at which Gus has solved challenge 1, and turned the coach on for challenge 2. */
async function tabOfGus() {
  const tab = await openPaused(`${classic}#challenge=2`);
  await giveName(tab, "Gus");
  await takeHelp(tab, "#coach");
  await tab.uncheck("#coach");
  await solve(tab, 1);
  return tab;
}

/** @param {Page} tab */
async function openAgain(tab) {
  await tab.goto("about:blank");
  await tab.goto(classic);
}

for (const [how, leave] of Object.entries({ saved: save, "closed the page": openAgain })) {
  test(`a new player keeps what was played since the last one ${how}, without that one's help`, async () => {
    const tab = await tabOfGus();
    await leave(tab);
    await solve(tab, 2);
    await tab.reload();
    await press(tab, "Challenge 3");
    await takeHelp(tab, "#hint");
    await play(tab, solutions[2]);
    await giveName(tab, "Hal");
    const all = ["Challenges 1, 2 and 3: 3 attempts and 1 star", "The record of help"];
    assert.deepEqual(await listsAsked(tab), [all, ["Challenges 2 and 3: 2 attempts and 1 star", "The record of help"]]);
    await press(tab, KEEP_RECENT);
    await tab.reload();
    await says(tab, /\s1\s2 ★\s3 ✓\s/, "#challenge-list");
    assert.equal(await movesOn(tab), solutions[2]);
    assert.deepEqual(await saved(tab), ["2 solved", "3 solved a hint"]);
    assert.doesNotMatch((await save(tab)).csv, /Gus/);
  });
}

test("a new player gets no star for the moves of the last one, and one for playing them all anew", async () => {
  const count = solutions[0].split(" ").length;
  for (const [undos, row] of /** @type {const} */ ([[1, "1 solved another player's moves"], [count, "1 solved"]])) {
    const tab = await tabOfGus();
    await save(tab);
    for (const tool of ["Undo", "Redo"]) await press(tab, tool);
    await giveName(tab, "Hal");
    assert.deepEqual(await tab.locator("#answers button").allTextContents(), ["Yes, a new player", "No, the same player", "Cancel"]);
    await press(tab, "Cancel");
    for (let left = undos; left > 0; left -= 1) await press(tab, "Undo");
    await play(tab, solutions[0].split(" ").slice(-undos).join(" "));
    await giveName(tab, "Hal");
    await press(tab, KEEP_RECENT);
    assert.deepEqual(await saved(tab), [row]);
  }
});

test("work with no name gets one only after the player says whose it is", async () => {
  const outcomes = { "It is mine": ["1 solved", "2 solved"], "Only the recent work is mine": ["2 solved"], "It is not mine": [] };
  for (const [answer, rows] of Object.entries(outcomes)) {
    const tab = await openPaused(`${classic}#challenge=1`);
    await solve(tab, 1);
    await giveName(tab, "Ida");
    assert.deepEqual(await tab.locator("#answers button").allTextContents(), ["It is mine", "It is not mine", "Cancel"]);
    await press(tab, "Cancel");
    await openAgain(tab);
    assert.equal(await tab.inputValue("#name"), "");
    await solve(tab, 2);
    await giveName(tab, "Hal");
    await says(tab, /^Whose work is this, Hal\?/, "dialog");
    await press(tab, answer);
    assert.equal(await tab.inputValue("#name"), "Hal");
    assert.deepEqual((await filesOn(tab)).length > 0 ? await saved(tab) : [], rows);
  }
});

test("a question lists all that it would erase, on other pages too, and nothing else goes", async () => {
  const [nine, ring] = [made("page", "--board", "nine"), made("page", "--board", "ring:4")];
  const tab = await openPaused(nine);
  for (const [address, name] of [[nine, "<b>Ida"], [ring, "Hal"]]) {
    await tab.goto(address);
    await giveName(tab, name);
    for (const tool of ["Hint", "Play it"]) await press(tab, tool);
  }
  await tab.goto(`${made("page", "--challenges", file("csv", "challenge,placed\na,B C D E F H J"))}#challenge=a`);
  await giveName(tab, "Gus");
  await play(tab, "A-G I-A");
  await tab.goto(classic);
  await play(tab, "A-G");
  await press(tab, "Match");
  await press(tab, "Start");
  await press(tab, "My board");
  await play(tab, "A B");
  await press(tab, "Challenges");
  await solve(tab, 1);
  const here = ["Challenge 1: 1 attempt and 1 star", "Play: 1 attempt", "My board: 2 counters", "Match: the score of 0–0"];
  const others = ["Other pages for this board: 1 attempt and 1 star", "The page “Pentalpha: nine”, as <b>Ida: 1 attempt"];
  const cleared = (await pressAndAnswer(tab, "Clear for the next player", "dismiss")).split("\n• ").slice(1);
  assert.deepEqual(cleared.sort(), ["The name Gus", ...here, ...others, "The page “Pentalpha: ring 4”, as Hal: 1 attempt"].sort());
  await giveName(tab, "Hal");
  assert.deepEqual((await listsAsked(tab))[0], [...here, ...others]);
  await press(tab, "Yes, a new player");
  for (const [address, files] of /** @type {const} */ ([[classic, 0], [nine, 0], [ring, 1]])) {
    await tab.goto(address);
    assert.equal((await filesOn(tab)).length, files);
  }
});
