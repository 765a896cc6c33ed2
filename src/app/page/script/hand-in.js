// Saving the attempts as CSV: a file for each puzzle, since `check` takes one puzzle or one set.

import { challengesByGame, gameOf, rowOf, textsOf } from "./attempts.js";
import { data } from "./data.js";
import { button, byId, control, element, refill } from "./dom.js";
import { claimWork } from "./recent.js";
import { act, state } from "./state.js";
import { plural } from "./words.js";
/** @import { Attempt } from "./attempts.js" */

/**
 * @typedef {object} Sheet
 * @property {string} command The one that checks it, without its `--file`.
 * @property {string[]} columns Those between the name and the moves.
 * @property {string[][]} rows Their cells, and then the moves.
 */

/** A spreadsheet would run it, or make a number, a date or a truth value of it. */
const NOT_TEXT = /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\P{L}*\d\P{L}*$)/iu;

/** The last file that the browser was asked to download. @type {{title: string, csv: string} | undefined} */
let lastSaved;

/**
 * The title of the file that an attempt goes into, and that file without its rows.
 * @param {Attempt} attempt @returns {[string, Sheet]}
 */
function sheetFor({ game, counters, start }) {
  if (challengesByGame.has(game)) {
    const marking = `${data.commands.challenges} --marks --keep name`;
    return ["challenges", { command: marking, columns: ["challenge", "help"], rows: [] }];
  }
  const landing = start === null ? "" : data.names[start];
  const title = plural(counters, "counter") + (landing && `, first on ${landing}`);
  const command = `${data.commands.play} --counters ${counters}${landing && ` --start ${landing}`} --keep name,help`;
  return [title, { command, columns: ["help"], rows: [] }];
}

/** By their titles. The state also has the attempts of other pages for this board, which are left out. */
function sheetsToSave() {
  /** @type {Map<string, Sheet>} */
  const sheets = new Map();
  const play = gameOf();
  for (const attempt of state.attempts) {
    const row = rowOf(attempt);
    const challenge = challengesByGame.get(attempt.game);
    if (!row?.moves.length || !(challenge || attempt.game === play)) continue;
    const [title, blank] = sheetFor(attempt);
    const sheet = sheets.get(title) ?? blank;
    const help = row.help.join(", ");
    sheet.rows.push(challenge ? [challenge.cell, help, ...row.moves] : [help, ...textsOf(data.puzzle.after), ...row.moves]);
    sheets.set(title, sheet);
  }
  return sheets;
}

/** @param {Sheet} sheet */
function csvOf({ columns, rows }) {
  const name = state.name.trim().replace(/\s+/g, " ");
  const nameCell = NOT_TEXT.test(name) ? `'${name}` : name;
  const width = Math.max(...rows.map((row) => row.length));
  const header = Array.from({ length: width }, (_, at) => columns[at] ?? `move_${at - columns.length + 1}`);
  const filled = rows.map((row, index) => [String(index + 1), nameCell, ...header.map((_, at) => row[at] ?? "")]);
  const quoted = (/** @type {string} */ cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return [["attempt", "name", ...header], ...filled].map((cells) => `${cells.map(quoted).join(",")}\n`).join("");
}

/**
 * A browser renames a download whose name is taken, and the command would then check the older file. So each name ends
 * in the local time, and at least a second later than the last one's.
 * @param {string} title
 */
function nextFileName(title) {
  state.savedAt = Math.max(Date.now(), (state.savedAt ?? 0) + 1000);
  const localTime = new Date(state.savedAt - 60_000 * new Date().getTimezoneOffset()).toISOString();
  const stamp = localTime.slice(0, "2000-01-01T00:00:00".length).replaceAll(":", "").replace("T", "-");
  // Only letters and digits, so that no shell or file system minds.
  return `${`${state.name} ${title} ${stamp}`.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-")}.csv`;
}

/** @param {string} title */
function save(title) {
  const sheet = sheetsToSave().get(title);
  if (!sheet || !control("name").reportValidity()) return;
  const csv = csvOf(sheet);
  const download = nextFileName(title);
  // The mark at the start tells a spreadsheet that the names are in UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  lastSaved = { title, csv };
  claimWork();
  // A browser does not tell a page whether it blocked a download.
  byId("saved").replaceChildren(
    `Your browser was asked to download a file with ${plural(sheet.rows.length, "attempt")}. Look for it in your downloads. `,
    "If it is not there, allow downloads and press the button again. To check the file, run this where it is:",
    element("code", "", `${sheet.command} --file ${download}`),
  );
}

export function showHandIn() {
  const sheets = sheetsToSave();
  const savedSheet = lastSaved && sheets.get(lastSaved.title);
  const isUpToDate = savedSheet && csvOf(savedSheet) === lastSaved?.csv;
  if (!isUpToDate) byId("saved").replaceChildren();
  const counts = [...sheets].map(([title, { rows }]) => ({ title, count: rows.length }));
  refill(byId("files"), counts, () => {
    return counts.map(({ title, count }) => button(`Save as CSV: ${title} (${count})`, () => act(() => save(title))));
  });
}
