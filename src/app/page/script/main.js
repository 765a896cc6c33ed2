// Opens the game that the address or the player asks for, and wires the page's controls to it.

import { counterChoices, readAddress, startChoices } from "./address.js";
import { nextChallenge } from "./challenges.js";
import { data } from "./data.js";
import { byId, control } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { Match } from "./match.js";
import { MyBoard } from "./my-board.js";
import { Solo } from "./solo.js";
import { Table } from "./table.js";
import { rulesText, trickHeadline, trickText } from "./words.js";
/** @import { View } from "./address.js" */

/** @typedef {Solo | MyBoard | Match} Game */

/** @type {View["mode"][]} */
const MODES = ["play", "challenges", "my-board", "match"];

const table = new Table((point) => game.pick(point));
/** @type {Game} */
let game = new MyBoard(table, 0);
/** The page's puzzle, with the variations that were chosen. */
let varied = data.puzzle;
/** @type {Map<View["mode"], Game>} The last game under each tab, to come back to. */
const games = new Map();

/** @param {View["mode"]} mode @param {Game} next */
function enter(mode, next) {
  if ("close" in game) game.close();
  game = next;
  if (mode !== "match") games.set(mode, game);
  byId("receipt").textContent = "";
  for (const other of MODES) byId(`go-${other}`).setAttribute("aria-current", String(other === mode));
  for (const part of document.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-in")?.split(" ").includes(mode));
  }
  game.show();
}

/** @param {View} view */
function open(view) {
  const { mode, puzzle } = view;
  if (mode === "match" && puzzle !== varied) games.delete("play");
  if (mode === "play" || mode === "match") varied = puzzle;
  control("counters").value = String(varied.counters);
  control("start").value = String(varied.start ?? "");
  if (mode === "match") enter(mode, new Match(puzzle));
  else enter(mode, mode === "my-board" ? new MyBoard(table, puzzle.covered) : new Solo(table, view, open));
}

/** @param {View["mode"]} mode */
function openTab(mode) {
  if (byId(`go-${mode}`).getAttribute("aria-current") === "true") return;
  const earlier = games.get(mode);
  if (earlier) return enter(mode, earlier);
  const challenge = mode === "challenges" ? (nextChallenge() ?? data.challenges[0]) : undefined;
  const puzzle = challenge?.puzzle ?? (mode === "my-board" ? data.puzzle : varied);
  open({ mode, puzzle, moves: puzzle.after, challenge });
}

function openAddress() {
  /** @type {View} */
  let view;
  try {
    view = readAddress();
  } catch (error) {
    open({ mode: "play", puzzle: data.puzzle, moves: data.puzzle.after });
    const why = /** @type {Error} */ (error).message;
    return table.tell({ text: `The address is damaged: ${why}. Here is a fresh board.`, tone: "bad" });
  }
  open(view);
}

/** @param {string} id @param {(solo: Solo) => void} act */
function onSolo(id, act) {
  byId(id).onclick = () => game instanceof Solo && act(game);
}

for (const mode of MODES) byId(`go-${mode}`).onclick = () => openTab(mode);
onSolo("undo", (solo) => solo.undo());
onSolo("redo", (solo) => solo.redo());
onSolo("hint", (solo) => solo.hint());
onSolo("save", (solo) => (byId("receipt").textContent = solo.save()));
onSolo("show", (solo) => {
  solo.showTheRest();
  table.focus();
});
byId("restart").onclick = () => "restart" in game && game.restart();
byId("coach").onchange = byId("counts").onchange = () => game.show();
byId("counters").onchange = byId("start").onchange = byId("timed").onchange = () => {
  const start = control("start").value;
  const puzzle = { ...varied, counters: Number(control("counters").value), start: start ? Number(start) : null };
  open({ mode: "play", puzzle, moves: puzzle.after });
};
byId("trick").onclick = () => {
  const isShown = byId("ring").hidden === true;
  byId("ring").hidden = byId("trick-card").hidden = !isShown;
  byId("trick").setAttribute("aria-pressed", String(isShown));
  if (isShown && game instanceof Solo) table.tell({ text: trickHeadline });
  else game.show();
};
byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("receipt").textContent = "Copied. The link opens this attempt for anyone who has the page.";
  } catch {
    byId("receipt").textContent = `Copy this link: ${location.href}`;
  }
};

byId("counters").append(...counterChoices.map((count) => new Option(String(count))));
byId("start").append(new Option("Anywhere", ""), ...startChoices.map((point) => new Option(data.names[point], String(point))));
control("start").disabled = startChoices.length === 0;
byId("go-challenges").hidden = data.challenges.length === 0;
byId("rules").textContent = rulesText;
byId("trick-text").textContent = trickText;
listenForKeys(() => game);
addEventListener("hashchange", openAddress);
openAddress();
document.querySelector("main")?.removeAttribute("hidden");
