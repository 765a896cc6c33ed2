// What the page keeps, and what it hands in.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, dice, filesOn, giveName, movesOn, open, openPaused, play, press, pressAndAnswer } from "./harness.js";
import { save, saved, says, takeHelp } from "./harness.js";
import { SOLUTION, addressOf, file, folder, made, ownSolutions, pentalpha, verdicts } from "./program.js";

const classic = made("page");
const solutions = ownSolutions();

/**
 * Runs in the page: uses one of its controls, and gives all that it then shows.
 * @param {number[]} rolls
 */
function actAtRandom([kind, which]) {
  const shown = (/** @type {string} */ selector) => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]).filter((it) => it.checkVisibility());
  const kinds = [
    ...Array(8).fill(shown(".landing").length > 0 ? "button.landing" : "button.point:not(.counter, .placed)"),
    ...["#action, #next-round", "#action, #next-round", "#hint", "#undo, .player footer button", "#redo", "button.point", "nav button"],
    "#restart, #show, #trick, [role=switch], select, #challenge-list button[aria-label^='Challenge 2']",
  ];
  const choices = shown(kinds[kind % kinds.length]);
  const control = choices[which % choices.length];
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = 1 + (which % 3);
    control.dispatchEvent(new Event("change"));
  } else control?.click();
  shown("#answers button").at(0)?.click();
  // A reload forgets what the last action did, so both pages end with an action that says the same.
  for (let count = 0; count < 2; count += 1) document.getElementById("trick")?.click();
  const controls = shown("button, input, select, [role=img]").map((it) => [it.className, it.ariaLabel, it.ariaDisabled, it.checked, it.value].join());
  return [location.hash, document.body.innerText, ...controls].join("\n").replaceAll("\u00a0", "");
}

for (const [seed, link] of ["#counters=3", "#challenge=1", "#match=5&counters=2", "#counters=4&moves=A-G"].entries()) {
  test(`reloads and changes of tab change nothing in a seeded run from ${link}`, async () => {
    const [calm, upset, roll] = [await openPaused(classic + link), await openPaused(classic + link), dice(seed + 1)];
    const screens = new Set();
    for (let step = 0; step < 80; step += 1) {
      const [rolls, wait] = [[roll(1000), roll(1000)], roll(40) === 0 ? 90_000 : 750];
      const [expected, found] = await Promise.all([calm, upset].map((tab) => tab.evaluate(actAtRandom, rolls)));
      assert.equal(found, expected, `step ${step}`);
      screens.add(found);
      if (roll(6) === 0) await upset.reload();
      if (roll(4) === 0) {
        const home = `#${await upset.getAttribute("nav [aria-current=true]", "id")}`;
        await upset.locator("nav button").nth(roll(4)).dispatchEvent("click");
        if (roll(4) === 0) await upset.reload();
        await upset.dispatchEvent(home, "click");
      }
      await Promise.all([calm, upset].map((tab) => tab.clock.fastForward(wait)));
    }
    assert.ok(screens.size > 30, `only ${screens.size} screens`);
    await Promise.all([calm, upset].map((tab) => press(tab, "Play")));
    const titles = await filesOn(calm);
    assert.ok(titles.length > 0);
    for (const title of titles) assert.equal((await save(upset, title)).csv, (await save(calm, title)).csv);
  });
}

test("an attempt is one row, whatever follows its win", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "A-G B-H");
  await press(tab, "Restart");
  await tab.keyboard.type(SOLUTION.slice(0, 8));
  await press(tab, "Match");
  await press(tab, "Play");
  await tab.keyboard.type(SOLUTION.slice(8));
  await tab.reload();
  for (const tool of ["Undo", "Redo", "Undo", "Hint"]) await press(tab, tool);
  assert.deepEqual(await saved(tab), ["lost", "solved"]);
});

test("moves from a link or from Show the rest are not the player's", async () => {
  const tab = await openPaused(`${classic}#challenge=1&moves=${solutions[0].toLowerCase().replaceAll(" ", "+")}`);
  await press(tab, "Yes, show them");
  await says(tab, /Solved, in the link/);
  await press(tab, "Challenge 2");
  await takeHelp(tab, "#show");
  await tab.clock.runFor(10_000);
  await tab.reload();
  await says(tab, /^Solved, as shown/);
  await says(tab, /^0 of 30/, "#progress");
  assert.deepEqual(await filesOn(tab), []);
  for (let left = solutions[1].split(" ").length; left > 0; left -= 1) await press(tab, "Undo");
  await play(tab, solutions[1]);
  await says(tab, /Solved with help/);
  await press(tab, "Challenge 1");
  await play(tab, solutions[0]);
  assert.deepEqual(await saved(tab), ["1 solved a link", "2 solved Show the rest"]);
});

test("stars and help outlast a reload, and are saved from Play on a later visit", async () => {
  const tab = await open(PHONE, classic);
  for (const [index, help] of ["", "#hint", "#coach", "#counts"].entries()) {
    await tab.goto(`${classic}#challenge=${index + 1}`);
    await tab.getByText(`No. ${index + 1}:`).waitFor();
    if (help) await takeHelp(tab, help);
    if (help) await tab.click(help);
    await play(tab, solutions[index].slice(0, 3));
    await tab.reload();
    await play(tab, solutions[index].slice(4));
  }
  await says(tab, /1 ★\s2 ✓\s3 ✓\s4 ✓\s5\s/, "#challenge-list");
  const later = await tab.context().newPage();
  await later.goto(classic);
  await press(later, "Play");
  assert.deepEqual(await saved(later), ["1 solved", "2 solved a hint", "3 solved the coach", "4 solved the counts"]);
  const [marks] = verdicts((await save(later)).command);
  assert.deepEqual([marks.name, marks[1], marks[2], marks[5]], ["Ann", "solved", "helped", "blank"]);
  await says(tab, /^No\. 4/, "#goal");
});

test("three minutes run from the first move, by the wall clock", async () => {
  const tab = await openPaused(classic);
  await tab.check("#timed");
  await tab.clock.fastForward(200_000);
  await play(tab, "A-G");
  await press(tab, "My board");
  await tab.clock.fastForward(120_000);
  await tab.reload();
  await press(tab, "Play");
  await says(tab, /^1:00$/, "#clock");
  await tab.clock.fastForward(61_000);
  await says(tab, /^Time is up/);
  await play(tab, "I-A");
  await says(tab, /^Time is up, with 1 of 9/);
});

test("a changed set keeps the progress of its unchanged challenges, and refuses links to the others", async () => {
  const page = (/** @type {string} */ rows) => made("page", "--challenges", file("csv", `challenge,placed\n${rows}`));
  const tab = await open(DESKTOP, page("a,B C D E F H J\nb,B C D E F H J"));
  await press(tab, "Challenges");
  await play(tab, "A-G I-A");
  await press(tab, "Next");
  await play(tab, "A-G I-A");
  const link = new URL(tab.url()).hash;
  await tab.goto(page("new,A\na,B C D E F H J\nb,B C D E F H") + link);
  await says(tab, /its challenge is not in this set/, "#misfit");
  await press(tab, "Challenges");
  await says(tab, /^new\sa ★\sb$/, "#challenge-list");
  assert.deepEqual(await saved(tab), ["a solved"]);
});

test("from a file, a link holds no path, and a friend can paste it", async () => {
  const [tab, friend] = [await open({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, classic), await open(PHONE, made("page"))];
  await play(tab, "A-G I-A");
  await press(tab, "Copy a link");
  await tab.getByText("Copied").waitFor();
  const link = await tab.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, "#moves=A-G+I-A");
  await friend.fill("#link", link);
  await press(friend, "Open");
  assert.deepEqual([await movesOn(friend), await filesOn(friend)], ["A-G I-A", []]);
});

test("the command that is shown runs as it stands, and the page names no folder", async () => {
  const board = file("it's a $board.toml", pentalpha(["board", "--board", "nine", "--format", "toml"]));
  const set = 'challenge,leave,start\n"it\'s, ""100%s""",A,\nb,,G\n';
  const pages = [
    pentalpha(["page", "--board", board, "--labels", "A=p, B=星", "--counters", "5", "--leave", "C,D"]),
    pentalpha(["page", "--board", "rook:2x3", "--labels", "1-6", "--placed", "6", "--after", "1-2"]),
    pentalpha(["page", "--start", "A", "--start-from", "G", "--covered", "I", "--challenges", file("my set.csv", set)]),
    pentalpha(["page", "--challenges", "-"], set),
  ];
  for (const html of pages) {
    assert.ok(!html.includes(folder));
    const tab = await open(DESKTOP, addressOf(html));
    for (const [index, name] of ["Play", "Challenges"].entries()) {
      await press(tab, name);
      for (let move = 0; move < 9 && (await tab.getAttribute("#hint", "aria-disabled")) === "false"; move += 1) {
        await tab.dispatchEvent("#hint", "click");
        if (await tab.isVisible("dialog")) await press(tab, "Yes, help me");
        await tab.dispatchEvent("#action", "click");
      }
      const rows = await saved(tab, (await filesOn(tab))[index]);
      assert.match(rows.join("\n"), /^(.* )?solved a hint$/);
    }
  }
});

test("the name is asked for once, stays text, and is cleared with all else", async () => {
  const tab = await open(DESKTOP, classic);
  await play(tab, "A-G");
  await tab.click("#files button");
  assert.deepEqual(await tab.evaluate(() => [document.activeElement?.id, document.getElementById("saved")?.textContent]), ["name", ""]);
  for (const [name, cell] of [["May 5", "'May 5"], ["007", "'007"], ["Zoë 7B", "Zoë 7B"], ['=A1,"<b>$(x)', `"'=A1,""<b>$(x)"`]]) {
    await giveName(tab, name);
    await press(tab, name === "May 5" ? "It is mine" : "No, the same player");
    await tab.reload();
    const { csv, command } = await save(tab);
    assert.equal(csv, `\ufeffattempt,name,help,move_1\n1,${cell},,A-G\n`);
    assert.equal(verdicts(command)[0].verdict, "solvable");
  }
  await pressAndAnswer(tab, "Clear for the next player", "accept");
  await tab.reload();
  assert.deepEqual([await tab.inputValue("#name"), await movesOn(tab), await filesOn(tab)], ["", "", []]);
});

test("a store that is blocked, full or damaged is mentioned, and play goes on", async () => {
  const faults = [
    ["Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })", "#unstored"],
    ["Storage.prototype.setItem = () => { throw new Error('full'); }", "#unstored"],
    ["for (const key of Object.keys(localStorage)) localStorage[key] = '{\"pages\": 1'", "#misfit"],
    ["for (const key of Object.keys(localStorage)) localStorage[key] = '[]'", "#misfit"],
  ];
  for (const [script, warning] of faults) {
    const tab = await open(PHONE, classic);
    assert.ok(await tab.isHidden(warning));
    await tab.addInitScript(script);
    await tab.reload();
    const warnsAtOnce = await tab.isVisible(warning);
    await press(tab, "Challenges");
    assert.ok(warnsAtOnce || (await tab.isVisible(warning)), script);
    await play(tab, solutions[0]);
    assert.deepEqual(await saved(tab), ["1 solved"]);
  }
});
