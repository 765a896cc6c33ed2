// Opens pages in Chromium, and uses them as a person would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { folder, onPath, verdicts } from "./program.js";
/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});
/** @type {string[]} */
const faults = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});
after(() => browser.close());

/** A tab whose console errors and requests fail the test. @param {BrowserContextOptions} device */
export async function newTab(device) {
  const tab = await (await browser.newContext(device)).newPage();
  tab.setDefaultTimeout(60_000);
  tab.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  tab.on("pageerror", (error) => faults.push(String(error.stack)));
  tab.on("request", (request) => request.isNavigationRequest() && request.url().startsWith("file:") || faults.push(request.url()));
  return tab;
}

/** @param {BrowserContextOptions} device @param {string} address */
export async function open(device, address) {
  const tab = await newTab(device);
  await tab.goto(address);
  return tab;
}

/** With a clock that moves only when it is told to. @param {string} address */
export async function openPaused(address) {
  const tab = await newTab({ ...DESKTOP, reducedMotion: "reduce" });
  await tab.clock.install({ time: 0 });
  await tab.clock.pauseAt(3_600_000);
  await tab.goto(address);
  return tab;
}

/** @param {Page} tab */
export const filesOn = (tab) => tab.locator("#files button").allTextContents();

/** Types an address into the tab, and waits until the page has followed it. @param {Page} tab @param {string} address */
export async function follow(tab, address) {
  await tab.goto(address);
  await tab.waitForFunction(() => history.state !== null);
}

/** @param {Page} tab @param {string} name */
export async function giveName(tab, name) {
  await tab.fill("#name", name);
  await tab.keyboard.press("Enter");
}

/** Answers the browser's next question, and gives its text. @param {Page} tab @param {"accept" | "dismiss"} answer @param {string} button */
export async function pressAndAnswer(tab, button, answer) {
  let question = "";
  tab.once("dialog", (dialog) => {
    question = dialog.message();
    return dialog[answer]();
  });
  await press(tab, button);
  return question;
}

/** @param {Page} tab @param {string} name */
export const point = (tab, name, board = "#star") => tab.locator(`${board} [aria-label^="${name},"]`);

/** Taps or clicks each named point. @param {Page} tab @param {string} moves */
export async function play(tab, moves, board = "#star") {
  const how = Number(tab.viewportSize()?.width) <= PHONE.viewport.width ? "tap" : "click";
  for (const name of moves.split(/[ -]/)) await point(tab, name, board)[how]();
}

/** @param {Page} tab @param {string} name */
export const press = (tab, name) => tab.getByRole("button", { name, exact: true }).click();

/** Asks for the first help on a challenge, and agrees to its cost. @param {Page} tab @param {string} control */
export async function takeHelp(tab, control) {
  await tab.click(control);
  await press(tab, "Yes, help me");
}

/** The items of each list in the page's question. @param {Page} tab */
export const listsAsked = (tab) => tab.locator("dialog ul").evaluateAll((lists) => lists.map((list) => [...list.children].map((item) => item.textContent)));

/** Gives whole numbers below a bound. @param {number} seed */
export const dice = (seed) => (/** @type {number} */ bound) => ((seed = (seed * 48271) % 2147483647) >> 4) % bound;

/** @param {Page} tab @param {RegExp} pattern */
export async function says(tab, pattern, where = "#message") {
  assert.match(await tab.innerText(where), pattern);
}

/** @param {Page} tab */
export const movesOn = async (tab) => (await tab.locator("#moves li").allTextContents()).join(" ");

/** Saves a file of attempts where commands run. @param {Page} tab */
export async function save(tab, title = "Save as CSV") {
  if (!(await tab.inputValue("#name"))) {
    await giveName(tab, "Ann");
    await press(tab, "It is mine");
  }
  const [download] = await Promise.all([tab.waitForEvent("download"), tab.getByRole("button", { name: title }).click()]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  return { csv: readFileSync(await download.path(), "utf8"), command: await tab.innerText("#saved code") };
}

/** Each saved row's challenge, verdict and help, by the command that the page shows. @param {Page} tab @param {string} [title] */
export async function saved(tab, title) {
  const { command } = await save(tab, title);
  const rows = verdicts(command.replace("--marks --keep name", "--keep name,help"));
  return rows.map(({ challenge, verdict, help }) => [challenge, verdict, help].filter(Boolean).join(" "));
}
