// Runs the program, in a folder that lasts as long as the tests.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const SOLUTION = "A-G I-A C-I F-C E-F H-E B-H J-B D-J";
export const PROJECT = resolve(import.meta.dirname, "../..");
const PROGRAM = process.env.PENTALPHA ?? join(PROJECT, "target/debug/pentalpha");
export const folder = mkdtempSync(join(tmpdir(), "pentalpha-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

/** @param {string} program */
export const onPath = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} options */
function run(program, args, options) {
  const { status, error, stdout, stderr } = spawnSync(program, args, { ...options, encoding: "utf8", maxBuffer: 1e8 });
  assert.ok(status === 0 || status === 1, `${args}: ${error ?? stderr}`);
  return stdout;
}

/** @param {string[]} args @param {string} [input] */
export const pentalpha = (args, input) => run(PROGRAM, args, { input, cwd: PROJECT });

/** @param {string[]} args @param {string} [input] @returns {Record<string, any>[]} */
export const table = (args, input) => JSON.parse(pentalpha([...args, "--format", "json"], input));

/** Runs a command that the page showed. @param {string} command */
export function shell(command) {
  const env = { ...process.env, PATH: dirname(PROGRAM) + delimiter + process.env.PATH };
  return run("sh", ["-c", command], { cwd: folder, env });
}

/** @param {string} command @returns {Record<string, any>[]} */
export const verdicts = (command) => JSON.parse(shell(`${command} --format json`));

let files = 0;

/** @param {string} ending @param {string} text */
export function file(ending, text) {
  const path = join(folder, `${(files += 1)}.${ending}`);
  writeFileSync(path, text);
  return path;
}

/** @param {string} html */
export const addressOf = (html) => pathToFileURL(file("html", html)).href;

/** The address of the file that a command prints. @param {string[]} args */
export const made = (...args) => addressOf(pentalpha(args));

/** A solution to each challenge of the page's own set. */
export const ownSolutions = () => table(["challenge", "--count", "30", "--seed", "1"]).map(({ solution }) => solution);
