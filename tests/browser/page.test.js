// The page, played as a person would at a phone's size and a desktop's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DESKTOP, PHONE, file, made, newTab, open, pentalpha, play, point, press, says } from "./harness.js";
/** @import { Page } from "playwright-core" */

const SOLUTION = "A-G I-A C-I F-C E-F H-E B-H J-B D-J";
const classic = made("page");
const set = file("csv", pentalpha(["challenge", "--count", "30", "--seed", "1"]));

/** @param {string[]} args @param {string} [input] @returns {Record<string, any>[]} */
const table = (args, input) => JSON.parse(pentalpha([...args, "--format", "json"], input));

/** @param {Page} tab */
const movesOn = async (tab) => (await tab.locator("#moves li").allTextContents()).join(" ");

/** @param {Page} tab */
async function saved(tab) {
  const [download] = await Promise.all([tab.waitForEvent("download"), press(tab, "Save as CSV")]);
  return readFileSync(await download.path(), "utf8");
}

/**
 * Runs in the page: seeded attempts with the coach on, and what the page then says of each.
 * @param {number} seed
 */
function attempts(seed) {
  const below = (/** @type {number} */ bound) => ((seed = (seed * 48271) % 2147483647) >> 4) % bound;
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const tap = (/** @type {HTMLElement[]} */ spots) => {
    const spot = spots[below(spots.length)];
    spot.click();
    return spot.children[0].textContent;
  };
  return Array.from({ length: 20 }, () => {
    all("#restart")[0].click();
    const care = below(3);
    for (let left = 1 + below(18); left > 0 && all("#star :is(.wins, .loses.point:not(.counter))").length > 0; left -= 1) {
      const choice = care > below(2) && all("#star .wins").length > 0 ? ".wins" : ":is(.wins, .loses):not(.counter)";
      tap(all(`#star ${choice}`));
      tap(all(`#star ${choice}`));
    }
    const [moves, before] = [all("#moves li").map((it) => it.textContent), all("#message")[0].textContent];
    if (below(2) === 0 && !before.startsWith("Solved")) {
      const from = tap(all("#star .point"));
      const to = all("#star .picked").length > 0 ? tap(all("#star .point:not(.picked, .landing)")) : "";
      return { moves, before, wrong: { from, to, message: all("#message")[0].textContent } };
    }
    return { moves, before };
  });
}

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`${size}: verdicts on seeded attempts equal those of check`, async () => {
    const seen = new Set();
    const puzzles = ["", "--counters 7 --start G", "--leave H --placed A --start-from C", "--board nine --covered B", "--board star:7/2 --after a1-b2"];
    for (const [index, options] of puzzles.map((it) => it.split(" ").filter(Boolean)).entries()) {
      const tab = await open({ ...device, reducedMotion: "reduce" }, made("page", ...options));
      await tab.check("#coach");
      const played = await tab.evaluate(attempts, device.viewport.width + index);
      await tab.close();
      const written = played.map(({ moves, wrong }, row) => `${row + 1},${moves.join(" ")} ${wrong?.to ? `${wrong.from}-${wrong.to}` : ""}`);
      const rulings = table(["check", "--file", "-", ...options], `attempt,moves\n${written.join("\n")}`);
      assert.equal(rulings.length, played.length);
      for (const [row, { before, wrong }] of played.entries()) {
        const { verdict, fatal_move: fatal, reason } = rulings[row];
        const state = before.startsWith("Solved") ? "solved" : before.includes("fatal") ? "lost" : "solvable";
        assert.equal(wrong?.to ? "illegal" : state, verdict, written[row]);
        assert.equal(before.match(/Move (\d+)/)?.[1], fatal?.toString(), written[row]);
        if (wrong?.to) assert.ok(reason.includes(`): ${wrong.message.split(":")[0].toLowerCase()}:`), `${reason} / ${wrong.message}`);
        else if (wrong) assert.match(wrong.message, /^Start covered/);
        seen.add(verdict);
      }
    }
    assert.equal(seen.size, 4);
  });

  test(`${size}: a game with a slip, a fatal move, the way back, undo and redo`, async () => {
    const tab = await open(device, classic);
    await play(tab, "A-F");
    await says(tab, /^Wrong distance: F is 1 step from A/);
    await play(tab, "A-G B");
    assert.deepEqual(await tab.locator("#star .landing .disc").allTextContents(), ["H", "J"]);
    await play(tab, "H");
    assert.ok(await tab.evaluate(() => document.getAnimations().length > 0));
    await says(tab, /^Played B-H: 2 of 9 placed\.$/);
    await press(tab, "Hint");
    await says(tab, /Move 2 \(B-H\) was fatal/);
    await press(tab, "Back to it");
    await press(tab, "Hint");
    await says(tab, /^Play I-A\./);
    await play(tab, SOLUTION.slice(4));
    await says(tab, /^Solved!/);
    await press(tab, "Undo");
    await tab.reload();
    assert.equal(await movesOn(tab), SOLUTION.slice(0, -4));
    await press(tab, "Undo");
    await press(tab, "Redo");
    const verdicts = table(["check", "--file", "-"], await saved(tab)).map(({ verdict }) => verdict);
    assert.deepEqual(verdicts, ["lost", "solved", "solvable"]);
  });

  test(`${size}: every control is 44 px, named, and inside the window`, async () => {
    for (const address of [classic, made("page", "--board", "boards/grid-4x4.toml")]) {
      const tab = await open(device, address);
      await tab.check("#counts");
      await press(tab, "Trick");
      for (const mode of ["Play", "Challenges", "My board", "Match"]) {
        await press(tab, mode);
        const boxes = await tab.locator(":is(button, select, input):visible").evaluateAll((all) => all.map((it) => /** @type {HTMLElement} */ (it)).map((it) => [it.offsetWidth, it.offsetHeight]));
        assert.ok(boxes.length > 10 && boxes.flat().every((side) => side >= 44), `${mode}: ${boxes.join(" ")}`);
        assert.equal(await tab.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
        assert.doesNotMatch(await tab.locator("body").ariaSnapshot(), /- (button|switch|combobox|img)(?! ")/);
      }
    }
  });
}

test("the keyboard alone plays, by names that begin alike or by arrows", async () => {
  const tab = await open(DESKTOP, made("page", "--labels", "1,2,3,4,5,6,7,8,9,10"));
  await tab.keyboard.type("17 9-1 3 9?");
  await says(tab, /^Play 6to3/);
  await tab.keyboard.press("Backspace");
  await tab.keyboard.press("Control+z");
  await tab.keyboard.press("Control+y");
  await tab.keyboard.type("410");
  assert.equal(await movesOn(tab), "1to7 9to1 4to10");
  await point(tab, "2").focus();
  for (const key of ["Enter", "ArrowLeft", "ArrowDown", "ArrowDown", "Space"]) await tab.keyboard.press(key);
  await says(tab, /^Played 2to8/);
});

test("the counts equal those of hint, and the rest can be shown", async () => {
  const tab = await newTab({ ...DESKTOP, reducedMotion: "reduce" });
  await tab.clock.install();
  await tab.goto(`${classic}#counters=7&moves=A-G+B-H`);
  await tab.check("#counts");
  const counts = table(["hint", "--counters", "7", "A-G", "B-H"]).map((row) => `${row.move}: ${Number(row.solutions).toLocaleString("en")}`);
  assert.deepEqual(await tab.locator("#legal-moves button").allTextContents(), counts);
  await tab.selectOption("#counters", "9");
  await tab.selectOption("#start", "G");
  await play(tab, "A-G B-H");
  assert.equal(await tab.evaluate(() => document.getAnimations().length), 0);
  await press(tab, "Show the rest");
  await tab.clock.runFor(10_000);
  assert.equal(await movesOn(tab), SOLUTION);
});

test("three minutes run from the first move", async () => {
  const tab = await newTab(PHONE);
  await tab.clock.install();
  await tab.goto(classic);
  await tab.check("#timed");
  await tab.clock.fastForward(200_000);
  await play(tab, "A-G");
  await tab.clock.fastForward(120_000);
  await says(tab, /^(1:00|0:[45]\d)$/, "#clock");
  await tab.clock.fastForward(61_000);
  await play(tab, "I-A");
  await says(tab, /^Time is up, with 1 of 9/);
});

test("my board gives the next move or the counters to lift", async () => {
  const tab = await open(PHONE, `${classic}#moves=B-H`);
  await press(tab, "My board");
  await play(tab, "G H A");
  const lift = pentalpha(["hint", "--covered", "G,H,A"]).match(/^Lift (\w)\.$/m)?.[1];
  await says(tab, new RegExp(`Lift ${lift},`));
  await press(tab, "Lift");
  await says(tab, new RegExp(pentalpha(["hint", "--covered", "G,A"]).slice(0, 8)));
  await press(tab, "Play");
  assert.equal(await movesOn(tab), "B-H");
});

test("a match goes to the first with three rounds", async () => {
  const tab = await open(PHONE, `${classic}#match=5&counters=2`);
  for (const winner of [1, 2, 2, 1, 2]) {
    await tab.click("#next-round");
    await play(tab, "B-H", `[aria-label="Player ${3 - winner}"]`);
    await play(tab, "A-G I-A", `[aria-label="Player ${winner}"]`);
  }
  await says(tab, /^Player 2 wins the match: 3–2/, "#score");
});

for (const isBlocked of [false, true]) {
  test(`challenges are played and saved with storage ${isBlocked ? "blocked" : "kept"}`, async () => {
    const tab = await newTab(PHONE);
    if (isBlocked) await tab.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })");
    await tab.goto(classic);
    await press(tab, "Challenges");
    for (const { solution } of table(["challenge", "--count", "30", "--seed", "1"]).slice(0, 2)) {
      await play(tab, solution);
      await says(tab, /^Solved without help/);
      await press(tab, "Next");
    }
    const verdicts = table(["check", "--challenges", set, "--file", "-"], await saved(tab)).map(({ verdict }) => verdict);
    assert.deepEqual(verdicts, ["solved", "solved"]);
    await tab.reload();
    await says(tab, /^No\. 3/, "#goal");
    await says(tab, isBlocked ? /^0 of 30/ : /^2 of 30/, "#progress");
  });
}

test("a damaged address gives a message and a fresh board", async () => {
  const tab = await open(DESKTOP, classic);
  const damaged = ["moves=A-G+I-", "moves=A-G+A-G", "moves=A", "%E0%A4", "counters=99", "counters=", "start=Z", "challenge=0", "covered=A&moves=B-H", "moves=A-G&moves=A-I"];
  for (const address of damaged) {
    await play(tab, "A-G");
    await tab.goto(`${classic}#${address}`);
    await tab.getByText("The address is damaged").waitFor();
    assert.equal(await movesOn(tab), "");
  }
});

test("names and titles stay text, in the page, the address and the CSV", async () => {
  const [title, name] = ["</title></script><!--<b>{data}", '=1+1,"<b>&#'];
  const board = file("toml", `name = '${title}'\njump = 1\nlines = [["星", "Ωmega", "__proto__"]]`);
  const own = file("csv", `challenge,level,leave\n"${name.replace('"', '""')}",<b>,星`);
  const tab = await open(PHONE, made("page", "--board", board, "--challenges", own));
  await press(tab, "Challenges");
  await play(tab, "Ωmega-__proto__");
  await tab.reload();
  await play(tab, "星-Ωmega");
  assert.deepEqual([await tab.title(), await tab.innerText("#goal")], [`Pentalpha: ${title}`, `No. ${name}: 2 counters`]);
  assert.equal(await tab.locator("b").count(), 0);
  const csv = await saved(tab);
  assert.ok(csv.includes(`"'=1+1`));
  assert.equal(table(["check", "--board", board, "--challenges", own, "--file", "-"], csv).at(-1)?.verdict, "solved");
});

test("a worksheet takes the same pages on A4 and Letter", async () => {
  const tab = await open(DESKTOP, made("challenge", "--count", "12", "--seed", "1", "--format", "html"));
  await tab.locator("section").last().evaluate((key) => key.remove());
  for (const format of ["A4", "Letter"]) assert.match((await tab.pdf({ format })).toString("latin1"), /\/Count 3\b/);
});
