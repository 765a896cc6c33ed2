// Input does what the player meant.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, follow, movesOn, open, openPaused, play, point, press, says } from "./harness.js";
import { made, pentalpha } from "./program.js";

const classic = made("page");

/** Chromium sometimes makes a `touchend` that cannot be cancelled. This makes every one so. */
function makeTouchesUncancelable() {
  Object.defineProperty(TouchEvent.prototype, "cancelable", { value: false });
  TouchEvent.prototype.preventDefault = () => {};
}

for (const isCancelable of [true, false]) {
  test(`overlapping taps count once each, in either order of lifting, ${isCancelable ? "" : "un"}cancelable`, async () => {
    const tab = await open(PHONE, `${classic}#match=5`);
    if (!isCancelable) await tab.evaluate(makeTouchesUncancelable);
    await press(tab, "Start");
    const screen = await tab.context().newCDPSession(tab);
    const fingerOn = async (/** @type {string} */ name, /** @type {number} */ id) => {
      const box = await point(tab, name, `[aria-label="Player ${id}"]`).boundingBox();
      assert.ok(box);
      return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    for (const [index, name] of ["A", "G", "I", "A"].entries()) {
      const fingers = [await fingerOn(name, 1), await fingerOn(name, 2)];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers.slice(0, 1) });
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
      const lifts = [[[0], [1]], [[1], [0]], [[0, 1]], [[1], [0]]][index];
      for (const lifted of lifts) {
        await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: lifted.map((at) => fingers[at]) });
      }
    }
    await play(tab, "C-I", '[aria-label="Player 1"]');
    await tab.locator('[aria-label="Player 2"] .undo').tap();
    const messages = await tab.locator(".player > p").allTextContents();
    assert.deepEqual(messages, ["Player 1: Played C-I: 3 of 9 placed.", "Player 2: Took back I-A: 1 of 9 placed."]);
  });
}

test("after a choice in a menu, typed points are moves", async () => {
  const tab = await open(DESKTOP, classic);
  await tab.focus("#start");
  for (let count = 0; count < 3; count += 1) await tab.keyboard.press("ArrowDown");
  await tab.keyboard.type("f c ");
  assert.deepEqual([await movesOn(tab), await tab.innerText("#conditions")], ["F-C", "Your first move must land on C."]);
});

test("My board says how many counters it assumes, and follows Play", async () => {
  const tab = await open(DESKTOP, classic);
  await press(tab, "My board");
  await play(tab, "G H A");
  await says(tab, /^The game has 9 counters/, "#conditions");
  await says(tab, /^Covered A\. No win is left/);
  for (const [counters, advice] of Object.entries({ 7: /\. Play /, 3: /\. Solved/, 2: /\. The game has only 2 counters\. Lift \w,/ })) {
    await press(tab, "Play");
    await tab.selectOption("#counters", counters);
    await press(tab, "My board");
    await says(tab, new RegExp(`^The game has ${counters} counters`), "#conditions");
    await says(tab, advice);
  }
});

test("My board lifts as few counters as hint does, and can then be won", async () => {
  const tab = await open(DESKTOP, classic);
  const lifted = (/** @type {string} */ advice) => advice.match(/Lift ([^.]*?)(\.|, and it)/)?.[1].match(/[A-J]/g) ?? [];
  const sizes = new Set();
  for (let seed = 1; seed <= 24; seed += 1) {
    const covered = [..."ABCDEFGHIJ"].filter((_, at) => ((seed * 389) >> at) & 1);
    const counters = String(Math.max(covered.length, 9 - (seed % 3)));
    await follow(tab, `${classic}#covered=${covered.join("+")}&counters=${counters}`);
    const { length } = lifted(await tab.innerText("#message"));
    assert.equal(length, lifted(pentalpha(["hint", "--covered", covered.join(), "--counters", counters])).length, covered.join());
    sizes.add(length);
    if (length > 0) await press(tab, "Lift");
    await says(tab, /\. (Play |Solved)/);
  }
  assert.ok(sizes.size >= 3);
});

test("a key on the last landing is refused, and only a second tap there is not", async () => {
  const tab = await open(DESKTOP, classic);
  await tab.keyboard.type("agg");
  await says(tab, /^Start covered: G/);
  await play(tab, "I-A A");
  await says(tab, /^A holds the last counter/);
  await point(tab, "A").press("Enter");
  await says(tab, /^Start covered: A/);
  await press(tab, "Match");
  await press(tab, "Start");
  await tab.keyboard.type("agg");
  await says(tab, /Start covered: G/, '[aria-label="Player 1"] > p');
});

test("a double tap on Play it plays one move", async () => {
  const tab = await openPaused(`${classic}#covered=G`);
  await tab.dblclick("#action");
  assert.equal(await tab.locator("#star .counter").count(), 2);
  await tab.clock.fastForward(600);
  await tab.click("#action");
  assert.equal(await tab.locator("#star .counter").count(), 3);
});

test("Undo after a timed win sets the clock running again", async () => {
  const tab = await openPaused(`${classic}#counters=2`);
  await tab.check("#timed");
  await play(tab, "A-G");
  await tab.clock.fastForward(60_000);
  await play(tab, "I-A");
  await tab.clock.fastForward(600_000);
  await says(tab, /with 2:00 to spare/);
  await press(tab, "Undo");
  await tab.clock.fastForward(60_000);
  await says(tab, /^1:00$/, "#clock");
  await tab.clock.fastForward(61_000);
  await play(tab, "I-A");
  await says(tab, /^Time is up, with 1 of 2/);
});

test("a typed move is played as it is written, or else refused with its reason", async () => {
  const lettered = [["A-F", /^Wrong distance: F is 1 step/], ["af", /^Wrong distance/], ["A - B", /^Not on one line/], ["A-A", /cannot land on A/]];
  const pages = /** @type {[string, string, [string, RegExp][]][]} */ ([
    [classic, "C-I", [...lettered, ["A-Z", /^No point is called “z”/], ["Z-A", /^No point/], ["H-B", /^Start covered: H/], ["E-H", /^Landing covered/]]],
    [made("page", "--labels", "1-10"), "3to9", [["1to6", /^Wrong distance/], ["8to2", /^Start covered: 8/], ["9-17", /^No point is called “17”/]]],
    [made("page", "--board", "knight:3x4"), "a1-b3", [["a2-b2", /not a knight’s move/], ["a2-z9", /^No point is called “z9”/]]],
  ]);
  for (const [index, [address, next, refused]] of pages.entries()) {
    const tab = await openPaused(address);
    const first = ["B-H", "2to8", "c1-d3"][index];
    await tab.keyboard.type(`${first} `);
    for (const [typed, reason] of refused) {
      await tab.keyboard.type(`${typed} `);
      await says(tab, reason);
      await tab.keyboard.type(`${next} `);
      assert.equal(await movesOn(tab), `${first} ${next}`, typed);
      await press(tab, "Undo");
    }
  }
});

test("in a match, Enter after the winning move keeps the result, and a later one begins the next round", async () => {
  const tab = await openPaused(`${classic}#match=5&counters=2`);
  await press(tab, "Start");
  await tab.reload();
  await tab.keyboard.type("A-F C-I\nF-C\n");
  await says(tab, /^Player 1 takes the round: 1–0/, "#score");
  await tab.reload();
  await tab.keyboard.press("Enter");
  await says(tab, /Round 2/, "#score");
  await tab.keyboard.type("A-G");
  await play(tab, "A-G I-A", '[aria-label="Player 2"]');
  await tab.keyboard.type("\nI-A");
  for (let count = 0; count < 3; count += 1) await tab.keyboard.down("Enter");
  await tab.keyboard.up("Enter");
  await says(tab, /^Player 2 takes the round: 1–1/, "#score");
  await tab.keyboard.press("Enter");
  await tab.keyboard.type("A-G I-A");
  await says(tab, /^Player 1 takes the round: 2–1/, "#score");
  await tab.clock.fastForward(3000);
  await tab.keyboard.press("Enter");
  await says(tab, /Round 4/, "#score");
});
