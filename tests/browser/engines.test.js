// One game, played, reloaded and saved in the other two engines. WebKit needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { SOLUTION, folder, made, onPath, verdicts } from "./program.js";

const PATIENCE = 120_000;
const classic = made("page");

/**
 * @typedef {object} Driven
 * @property {(address: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(where: string) => Promise<unknown>} click
 * @property {(where: string, text: string) => Promise<unknown>} type
 * @property {(where: string) => Promise<string>} read
 */

/** @param {() => unknown} isReady */
async function until(isReady) {
  for (const end = Date.now() + PATIENCE; !(await isReady()); await sleep(100)) assert.ok(Date.now() < end, `never: ${isReady}`);
}

/** @param {string} player @param {Driven} tab Its downloads go to the tests' folder. */
async function playAndSave(player, tab) {
  await tab.goto(classic);
  for (const [index, point] of SOLUTION.split(/[ -]/).entries()) {
    await tab.click(`#star [aria-label^="${point},"]`);
    if (index === 8) await tab.reload();
  }
  assert.match(await tab.read("#message"), /^Played D-J\. Solved without help/);
  await tab.goto(`${classic}#moves=B-H`);
  await tab.click("#go-back");
  assert.match(await tab.read("#message"), /^Back at your game\. Solved without help/);
  await tab.type("#name", player);
  await tab.click("#goal");
  await tab.click("#answers button");
  await tab.click("#files button");
  const isSaved = (/** @type {string} */ name) => name.startsWith(player) && name.endsWith(".csv") && statSync(join(folder, name)).size > 0;
  await until(() => readdirSync(folder).some(isSaved));
  assert.deepEqual(verdicts(await tab.read("#saved code")).map(({ verdict, name }) => [verdict, name]), [["solved", player]]);
}

// Playwright drives only its own build of Firefox, or a newer one than Debian's.
test("Firefox", async (context) => {
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": folder };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr"), extraPrefsFirefox, timeout: PATIENCE });
  context.after(() => browser.close());
  const tab = await browser.newPage();
  tab.setDefaultTimeout(PATIENCE);
  await playAndSave("Fay", {
    goto: (address) => tab.goto(address),
    reload: () => tab.reload(),
    click: (where) => tab.click(where),
    type: (where, text) => tab.type(where, text),
    read: (where) => tab.$eval(where, (it) => it.textContent),
  });
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

test("WebKit", async (context) => {
  const port = await freePort();
  const env = { ...process.env, HOME: folder, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, cwd: folder, stdio: "ignore", detached: true });
  context.after(() => process.kill(-Number(driver.pid)));
  let base = `http://127.0.0.1:${port}`;
  /** A command of the WebDriver protocol. @param {string} path @param {object} [body] */
  const ask = async (path, body) => {
    const response = await fetch(base + path, { method: body ? "POST" : "GET", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  await until(() => ask("/status").catch(() => false));
  base += `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  await ask("/timeouts", { implicit: PATIENCE });
  const find = async (/** @type {string} */ value) => `/element/${Object.values(await ask("/element", { using: "css selector", value }))[0]}`;
  await playAndSave("Wes", {
    goto: (url) => ask("/url", { url }),
    reload: () => ask("/refresh", {}),
    click: async (where) => ask(`${await find(where)}/click`, {}),
    type: async (where, text) => ask(`${await find(where)}/value`, { text }),
    read: async (where) => ask(`${await find(where)}/text`),
  });
});
