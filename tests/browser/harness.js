// Runs the program, and opens what it makes in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const PROJECT = resolve(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "pentalpha-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
/** @type {string[]} */
const faults = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} args @param {string} [input] */
export function pentalpha(args, input) {
  const run = spawnSync(join(PROJECT, "target/debug/pentalpha"), args, { input, cwd: PROJECT, encoding: "utf8", maxBuffer: 1e8 });
  assert.ok(run.status === 0 || run.status === 1, `${args}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

let files = 0;

/** @param {string} extension @param {string} text */
export function file(extension, text) {
  const path = join(folder, `${(files += 1)}.${extension}`);
  writeFileSync(path, text);
  return path;
}

/** A tab whose console errors and requests fail the test. @param {BrowserContextOptions} device */
export async function newTab(device) {
  const tab = await (await browser.newContext(device)).newPage();
  tab.setDefaultTimeout(20_000);
  tab.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  tab.on("pageerror", (error) => faults.push(String(error.stack)));
  tab.on("request", (request) => request.isNavigationRequest() && request.url().startsWith("file:") || faults.push(request.url()));
  return tab;
}

/** The address of the file that a command prints. @param {string[]} args */
export const made = (...args) => pathToFileURL(file("html", pentalpha(args))).href;

/** @param {BrowserContextOptions} device @param {string} address */
export async function open(device, address) {
  const tab = await newTab(device);
  await tab.goto(address);
  return tab;
}

/** @param {Page} tab @param {string} name */
export const point = (tab, name, board = "#star") => tab.locator(`${board} [aria-label^="${name},"]`);

/** Taps or clicks each named point. @param {Page} tab @param {string} moves */
export async function play(tab, moves, board = "#star") {
  const how = tab.viewportSize()?.width === PHONE.viewport.width ? "tap" : "click";
  for (const name of moves.split(/[ -]/)) await point(tab, name, board)[how]();
}

/** @param {Page} tab @param {string} name */
export const press = (tab, name) => tab.getByRole("button", { name, exact: true }).click();

/** @param {Page} tab @param {RegExp} pattern */
export async function says(tab, pattern, where = "#message") {
  assert.match(await tab.innerText(where), pattern);
}
