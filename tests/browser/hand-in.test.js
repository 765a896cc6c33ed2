// Help stays with its challenge, and it is clear whose work is handed in.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, NARROW, filesOn, follow, giveName, movesOn, open, openPaused, play, press, pressAndAnswer } from "./harness.js";
import { save, saved, says, takeHelp } from "./harness.js";
import { SOLUTION, made, ownSolutions, shell, verdicts } from "./program.js";

const classic = made("page");
const solutions = ownSolutions();

test("once help was taken on a challenge, later solutions say so, and an earlier star stays", async () => {
  const tab = await openPaused(`${classic}#challenge=1`);
  await play(tab, solutions[0]);
  for (const [index, challenge] of ["Challenge 1, solved alone", "Challenge 2"].entries()) {
    await press(tab, challenge);
    await press(tab, "Restart");
    await press(tab, "Show the rest");
    // The star of the first is safe, so help there costs nothing.
    if (index > 0) await press(tab, "Yes, help me");
    await tab.clock.runFor(10_000);
    await press(tab, "Try it");
    await play(tab, solutions[index].slice(0, 3));
    await press(tab, "Restart");
    await tab.reload();
    await play(tab, solutions[index]);
    await says(tab, /Solved with help/);
  }
  await says(tab, /1 ★\s2 ✓\s3\s/, "#challenge-list");
  const marks = verdicts((await save(tab)).command);
  assert.deepEqual(marks.map((row) => [row.name, row[1], row[2]]), [["Ann", "solved", "helped"]]);
});

test("moves made before a peek are handed in", async () => {
  const tab = await openPaused(classic);
  await play(tab, "A-G B-H");
  const bookmark = tab.url();
  await press(tab, "Show the rest");
  await tab.clock.runFor(10_000);
  await follow(tab, bookmark);
  assert.equal(await movesOn(tab), SOLUTION);
  await press(tab, "Try it");
  await play(tab, SOLUTION);
  assert.deepEqual(await saved(tab), ["lost", "solved Show the rest"]);
  assert.match((await save(tab)).csv, /^1,Ann,,A-G,B-H,/m);
});

test("the name is near the top, and changing it asks whether this is a new player", async () => {
  const tab = await open(NARROW, `${classic}#challenge=1`);
  assert.ok(Number((await tab.locator("#name").boundingBox())?.y) < 50);
  for (const name of ["An", "Ann"]) await giveName(tab, name);
  await play(tab, solutions[0]);
  const refusals = [() => press(tab, "Cancel"), () => tab.keyboard.press("Escape"), () => tab.reload()];
  for (const refuse of refusals) {
    await giveName(tab, "Bob");
    await says(tab, /^Is Bob a new player\?/, "dialog");
    await refuse();
    assert.equal(await tab.inputValue("#name"), "Ann");
  }
  await giveName(tab, " ");
  assert.equal(await tab.inputValue("#name"), "Ann");
  await giveName(tab, "Ann Lee");
  await press(tab, "No, the same player");
  assert.match((await save(tab)).csv, /^1,Ann Lee,1,/m);
  await giveName(tab, "Bob");
  await press(tab, "Yes, a new player");
  await tab.reload();
  assert.deepEqual([await tab.inputValue("#name"), await filesOn(tab)], ["Bob", []]);
});

test("after Clear, neither Back nor another window brings up the last player's moves", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "A-G I-A");
  await follow(tab, `${classic}#moves=B-H`);
  await play(tab, "J-B");
  const other = await tab.context().newPage();
  await follow(other, tab.url());
  await tab.goto("about:blank");
  await follow(tab, `${classic}#challenge=1`);
  await pressAndAnswer(tab, "Clear for the next player", "accept");
  await tab.goBack();
  for (let count = 0; count < 2; count += 1) {
    await tab.goBack();
    await tab.waitForURL((address) => address.hash === "");
    assert.deepEqual([await movesOn(tab), await filesOn(tab)], ["", []]);
  }
  await other.locator("#visit").waitFor({ state: "hidden" });
  assert.equal(await movesOn(other), "");
});

test("the page claims no more than to have asked for a download, until it is out of date; each save has a name of its own", async () => {
  const tab = await openPaused(classic);
  await play(tab, "A-G");
  const first = await save(tab);
  await play(tab, "B");
  await says(tab, /^Your browser was asked to download a file with 1 attempt\..* If it is not there/, "#saved");
  await play(tab, "H");
  await says(tab, /^$/, "#saved");
  await tab.reload();
  const second = await save(tab);
  assert.deepEqual([first, second].map(({ command }) => verdicts(command)[0].verdict), ["solvable", "lost"]);
  await press(tab, "Hint");
  await says(tab, /^$/, "#saved");
});

for (const [id, help] of [["#coach", "the coach"], ["#counts", "the counts"]]) {
  test(`a challenge shows ${help} only if it was turned on there, and that counts as help`, async () => {
    const tab = await open(DESKTOP, classic);
    const showsHelp = async () => (await tab.locator("#star .wins, #legal-moves:visible").count()) > 0;
    await tab.check(id);
    await press(tab, "Challenges");
    assert.deepEqual([await tab.isChecked(id), await showsHelp()], [false, false]);
    await play(tab, solutions[0]);
    await press(tab, "Challenge 2");
    await takeHelp(tab, id);
    await press(tab, "Challenge 3");
    assert.ok(!(await showsHelp()));
    await play(tab, solutions[2]);
    await press(tab, "Play");
    assert.ok(await showsHelp());
    await tab.uncheck(id);
    await press(tab, "Challenges");
    await press(tab, "Challenge 2");
    await tab.reload();
    assert.ok(await showsHelp());
    await tab.uncheck(id);
    await play(tab, solutions[1]);
    assert.deepEqual(await saved(tab), ["1 solved", `2 solved ${help}`, "3 solved"]);
  });
}

test("changing the name asks after help without a move, so the next player inherits none", async () => {
  for (const [address, tool] of [[`${classic}#challenge=1`, "Show the rest"], [classic, "Hint"]]) {
    const tab = await openPaused(address);
    await giveName(tab, "Ann");
    await press(tab, tool);
    if (address !== classic) await press(tab, "Yes, help me");
    await giveName(tab, "Bob");
    assert.ok(await tab.isVisible("dialog"), tool);
    await press(tab, "Yes, a new player");
    await press(tab, "Challenges");
    await play(tab, solutions[0]);
    await says(tab, /Solved without help/);
  }
});

test("an attempt that was lost is handed in after the way back and Restart, and its slip shows it", async () => {
  const tab = await openPaused(`${classic}#challenge=4`);
  await play(tab, "E-F");
  await says(tab, /Stuck/);
  await takeHelp(tab, "#action");
  await press(tab, "Restart");
  await press(tab, "Play");
  await play(tab, "A-G B-H C-I");
  for (const tool of ["Hint", "Back to it", "Restart"]) await press(tab, tool);
  const stuck = "A-G B-H I-A C-I F-C E-F D-J";
  await play(tab, stuck);
  await says(tab, /Stuck/);
  while (await movesOn(tab)) await press(tab, "Undo");
  await play(tab, "B-H");
  await press(tab, "Restart");
  const rows = (await save(tab, "9 counters")).csv.trim().split("\n").slice(1);
  assert.deepEqual(rows.map((row) => row.match(/\w-\w/g)?.join(" ")), ["A-G B-H C-I", stuck]);
  assert.deepEqual(await saved(tab, "CSV: challenges"), ["4 lost the way back to a fatal move"]);
  assert.match(shell(`${(await save(tab, "CSV: challenges")).command} --format html`), /Move 1 \(E-F\) is allowed, but/);
});

test("the first help on a challenge is given only after a yes to its cost", async () => {
  const tab = await openPaused(`${classic}#challenge=4`);
  await play(tab, "E-F");
  const before = await tab.innerText("aside");
  const requests = ["#hint", "#coach", "#counts", "#show", "#action"].map((control) => () => tab.click(control));
  for (const [index, request] of [...requests, () => tab.keyboard.press("?"), () => tab.dblclick("#coach")].entries()) {
    await request();
    await says(tab, /Help costs the star for challenge 4/, "dialog");
    await (index % 2 === 0 ? press(tab, "No, keep trying") : tab.keyboard.press("Escape"));
    await tab.clock.runFor(2000);
    await says(tab, /^No help was taken/);
    assert.deepEqual([await tab.innerText("aside"), await tab.locator(":checked:visible").count()], [before, 0]);
  }
  await press(tab, "Restart");
  await play(tab, solutions[3]);
  await press(tab, "Challenge 2");
  await takeHelp(tab, "#hint");
  await press(tab, "Hint");
  await play(tab, solutions[1]);
  assert.deepEqual(await saved(tab), ["4 lost", "4 solved", "2 solved a hint"]);
});

test("a link with moves for a challenge is shown only after a yes", async () => {
  const linkTo = (/** @type {number} */ name) => `${classic}#challenge=${name}&moves=${solutions[name - 1].replaceAll(" ", "+")}`;
  const tab = await openPaused(linkTo(1));
  await says(tab, /Help costs the star for challenge 1/, "dialog");
  assert.deepEqual([await movesOn(tab), await tab.locator(".counter").count()], ["", 0]);
  await press(tab, "No, try it myself");
  await play(tab, solutions[0]);
  await follow(tab, linkTo(2));
  await press(tab, "Yes, show them");
  assert.equal(await movesOn(tab), solutions[1]);
  await press(tab, "Try it");
  await play(tab, solutions[1]);
  await follow(tab, linkTo(3));
  await tab.goBack();
  await tab.locator("dialog").waitFor({ state: "hidden" });
  assert.deepEqual(await saved(tab), ["1 solved", "2 solved a link"]);
});
