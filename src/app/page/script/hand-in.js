// Saving the attempts as CSV: a file for each game, since `check` takes one puzzle or one set.

import { challengesByGame, gameOf, rowOf } from "./attempts.js";
import { data } from "./data.js";
import { button, byId, control, element, refill } from "./dom.js";
import { state } from "./state.js";
import { plural } from "./words.js";

/** A spreadsheet would run it, or make a number, a date or a truth value of it. */
const NOT_TEXT = /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\P{L}*\d\P{L}*$)/iu;

/** By their titles. Each row has any challenge, the help, and then the moves. */
function filesToSave() {
  /** @type {Map<string, {command: string, columns: string[], rows: string[][]}>} */
  const files = new Map();
  for (const attempt of state.attempts) {
    const [row, challenge, start] = [rowOf(attempt), challengesByGame.get(attempt.game), data.names[attempt.start ?? -1]];
    if (!row?.moves.length || !(challenge || attempt.game === gameOf())) continue;
    const title = challenge ? "challenges" : plural(attempt.counters, "counter") + (start ? `, first on ${start}` : "");
    const command = challenge ? data.commands.challenges : `${data.commands.play} --counters ${attempt.counters}${start ? ` --start ${start}` : ""}`;
    const file = files.get(title) ?? { command, columns: challenge ? ["challenge", "help"] : ["help"], rows: [] };
    const help = row.help.join(", ");
    file.rows.push(challenge ? [challenge.cell, help, ...row.moves] : [help, ...data.puzzle.after.map(({ text }) => text), ...row.moves]);
    files.set(title, file);
  }
  return files;
}

/** @param {string} title */
function save(title) {
  const file = filesToSave().get(title);
  if (!file || !control("name").reportValidity()) return;
  const { command, columns, rows } = file;
  const name = state.name.trim().replace(/\s+/g, " ");
  const header = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, at) => columns[at] ?? `move_${at - columns.length + 1}`);
  const filled = rows.map((row, index) => [String(index + 1), NOT_TEXT.test(name) ? `'${name}` : name, ...header.map((_, at) => row[at] ?? "")]);
  const quoted = (/** @type {string} */ cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = [["attempt", "name", ...header], ...filled].map((cells) => `${cells.map(quoted).join(",")}\n`);
  // The mark at the start tells a spreadsheet that the names are in UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  // Only letters and digits, so that no shell or file system minds.
  const download = `${`${name} ${title}`.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-")}.csv`;
  Object.assign(document.createElement("a"), { href, download }).click();
  const check = element("code", "", `${command} --keep name,help --file ${download}`);
  byId("saved").replaceChildren(`Saved ${plural(rows.length, "attempt")}. To check, run this where the files are:`, check);
}

export function showHandIn() {
  const counts = [...filesToSave()].map(([title, { rows }]) => ({ title, count: rows.length }));
  if (control("name").value !== state.name) control("name").value = state.name;
  refill(byId("files"), [state.name, counts], () => {
    byId("saved").replaceChildren();
    return counts.map(({ title, count }) => button(`Save as CSV: ${title} (${count})`, () => save(title)));
  });
}
