// The page, played as a person would at a phone's size and a desktop's.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, movesOn, newTab, open, play, point, press, save, saved, says } from "./harness.js";
import { SOLUTION, file, made, ownSolutions, pentalpha, table, verdicts } from "./program.js";
/** @import { Page } from "playwright-core" */

const classic = made("page");

/** Whether each of these is wholly in the window. @param {Page} tab @param {string} selector */
function areInView(tab, selector) {
  const isInside = (/** @type {Element[]} */ all) =>
    all.length > 0 && all.map((it) => it.getBoundingClientRect()).every((box) => Math.min(box.top, box.left, innerHeight - box.bottom, innerWidth - box.right) > -1);
  return tab.locator(selector).evaluateAll(isInside);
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
    if (below(2) === 0 && !before.includes("Solved")) {
      const from = tap(all("#star .point"));
      const to = all("#star .picked").length > 0 ? tap(all("#star .point:not(.picked, .landing)")) : "";
      // A second tap on the last landing, or on another start, is no slip.
      const message = all("#message")[0].textContent;
      if (all("#message.bad").length > 0 && !message.includes("fatal") && all("#star .picked").length === 0) return { moves, before, wrong: { from, to, message } };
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
        const state = before.includes("Solved") ? "solved" : before.includes("fatal") ? "lost" : "solvable";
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
    await play(tab, "F A-G");
    await says(tab, /^Played A-G/);
    await play(tab, "F-G");
    await says(tab, /^Wrong distance: G is 1 step from F/);
    await play(tab, "B");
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
    await says(tab, /^Played D-J\. Solved with help!/);
    await press(tab, "Undo");
    await tab.reload();
    assert.equal(await movesOn(tab), SOLUTION.slice(0, -4));
    await press(tab, "Undo");
    await press(tab, "Redo");
    assert.equal(await movesOn(tab), SOLUTION.slice(0, -4));
    assert.deepEqual(await saved(tab), ["solved a hint, the way back to a fatal move"]);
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

test("my board gives the next move or the counters to lift", async () => {
  const tab = await open(PHONE, `${classic}#moves=B-H`);
  await press(tab, "My board");
  await play(tab, "G H A");
  const lift = pentalpha(["hint", "--covered", "G,H,A"]).match(/^Lift (\w)\.$/m)?.[1];
  await says(tab, new RegExp(`Lift ${lift},`));
  await tab.getByRole("button", { name: "Lift", exact: true }).dblclick();
  await says(tab, new RegExp(pentalpha(["hint", "--covered", "G,A"]).slice(0, 8)));
  await press(tab, "Play");
  assert.equal(await movesOn(tab), "B-H");
});

test("my board obeys a named start and the moves already played", async () => {
  const tab = await open(PHONE, `${made("page", "--start", "A")}#covered=`);
  await says(tab, /play [GI]-A\./);
  await play(tab, "G");
  await says(tab, /^Covered G\. This game begins by covering A\./);
  await play(tab, "A");
  await says(tab, /^Covered A\. Play /);
  await tab.goto(`${made("page", "--after", "B-H J-B")}#covered=h`);
  await says(tab, /^Play J-B\./);
});

test("a typed space presses no button, in a match either", async () => {
  const tab = await open(DESKTOP, classic);
  await press(tab, "Restart");
  await tab.keyboard.type("A-G I-A ");
  assert.equal(await movesOn(tab), "A-G I-A");
  await press(tab, "Match");
  await press(tab, "Start");
  await play(tab, "A-G I-A", '[aria-label="Player 2"]');
  await tab.keyboard.type("A-G");
  await tab.locator('[aria-label="Player 2"]').getByText("Undo").click();
  await tab.keyboard.type(" I-A ");
  assert.deepEqual(await tab.locator(".player > p").allTextContents(), ["Player 1: Played I-A: 2 of 9 placed.", "Player 2: Took back I-A: 1 of 9 placed."]);
});

for (const [width, height] of [[320, 568], [568, 320], [844, 390]]) {
  test(`${width}x${height}: a game, a match, the trick and a hint on a wide board are in view`, async () => {
    const tab = await open({ ...PHONE, viewport: { width, height } }, classic);
    await tab.selectOption("#counters", "2");
    await tab.evaluate(() => scrollTo(0, 0));
    assert.ok(await areInView(tab, ".table button:visible"));
    await play(tab, "A-G I-A");
    await press(tab, "Trick");
    assert.ok(await areInView(tab, "#ring .point"));
    await says(tab, /Solved.*\s+Play again$/, ".table .notice");
    await press(tab, "Match");
    for (const step of [() => press(tab, "Start"), () => tab.keyboard.type("A-G I-A")]) {
      await step();
      assert.ok(await areInView(tab, "html, #match button:visible"));
    }
    const saysItScrolls = () => tab.locator("#star").ariaSnapshot().then((heard) => heard.includes("Scroll sideways"));
    await press(tab, "Play");
    assert.ok(!(await saysItScrolls()));
    await tab.goto(made("page", "--board", "path:16", "--leave", "1"));
    assert.ok(await saysItScrolls());
    await press(tab, "Hint");
    await says(tab, /^Play 15to16/);
    assert.ok(await areInView(tab, '#star [aria-label$=" here"]'));
  });
}

test("a match goes to the first with three rounds", async () => {
  const tab = await open(PHONE, `${classic}#match=5&counters=2`);
  for (const winner of [1, 2, 2, 1, 2]) {
    await tab.reload();
    await tab.click("#next-round");
    await play(tab, "B-H", `[aria-label="Player ${3 - winner}"]`);
    await play(tab, "A-G I-A", `[aria-label="Player ${winner}"]`);
  }
  await says(tab, /^Player 2 wins the match: 3–2/, "#score");
});

test("a link that does not fit gives a message, and leaves the game alone", async () => {
  const tab = await open(DESKTOP, classic);
  const damaged = ["moves=A-G+I-", "moves=A-G+A-G", "moves=A", "%E0%A4", "counters=99", "counters=", "start=Z", "challenge=0", "covered=A&moves=B-H", "moves=A-G&moves=A-I"];
  await play(tab, "B-H");
  for (const address of damaged) {
    await press(tab, "Play");
    await tab.goto(`${classic}#${address}`);
    await tab.getByText("That link does not fit").waitFor();
    assert.equal(await movesOn(tab), "B-H");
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
  const { csv, command } = await save(tab);
  assert.ok(csv.includes(`"'=1+1`));
  assert.equal(Number(verdicts(command)[0].solved), 1);
});

test("a worksheet takes the same pages on A4 and Letter", async () => {
  const tab = await open(DESKTOP, made("challenge", "--count", "12", "--seed", "1", "--format", "html"));
  await tab.locator("section").last().evaluate((key) => key.remove());
  for (const format of ["A4", "Letter"]) assert.match((await tab.pdf({ format })).toString("latin1"), /\/Count 3\b/);
});

test("a slip that just fills its page is followed by no empty one", async () => {
  const set = file("csv", "challenge,placed,leave,start\n1,B C E F H J,,I\n2,A B D G H I J,E,\n3,A C E F G I,,\n4,A C D G I,,J\n");
  const form = file("csv", "Name,Q1,Q2,Q3,Q4\nMia,A-I G-A D-G,C-C,B-H,B-B\n");
  const tab = await open(DESKTOP, made("check", "--challenges", set, "--file", form, "--marks", "--keep", "Name", "--format", "html"));
  for (const format of ["A4", "Letter"]) assert.match((await tab.pdf({ format })).toString("latin1"), /\/Count 1\b/);
});

test("a pupil who solved 3 of 30 and failed at one gets one page", async () => {
  const set = file("csv", pentalpha(["challenge", "--count", "30", "--seed", "1"]));
  const form = file("csv", `Name,Q1,Q2,Q3,Q4\nMia,${ownSolutions().slice(0, 3)},E-F\n`);
  const tab = await open(DESKTOP, made("check", "--challenges", set, "--file", form, "--marks", "--keep", "Name", "--format", "html"));
  await says(tab, /Score: 3 of 30.*You gave no answer to challenges 5 to 30\./s, "section");
  assert.match((await tab.pdf({ format: "A4" })).toString("latin1"), /\/Count 1\b/);
});
