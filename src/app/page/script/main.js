// Draws the page from the state, and turns each control into an action on it.

import { counterChoices, followLink, linkToScreen, startChoices, writeAddress } from "./address.js";
import { begin } from "./attempts.js";
import { data } from "./data.js";
import { byId, control, element } from "./dom.js";
import { showHandIn } from "./hand-in.js";
import { listenForKeys } from "./keys.js";
import { Match } from "./match.js";
import { migrate } from "./migration.js";
import { MyBoard } from "./my-board.js";
import { Solo } from "./solo.js";
import { PAGE, act, forgetEverything, load, page, place, refresh, startAfresh, state, whenChanged } from "./state.js";
import { focusTable, setTable } from "./table.js";
import { clockFace, rulesText, trickText } from "./words.js";
/** @import { Command } from "./keys.js" */
/** @import { Tab } from "./state.js" */

/** @typedef {Command | "restart" | "showTheRest"} Verb */

/** @type {Tab[]} */
const TABS = ["play", "challenges", "my-board", "match"];
const SWITCHES = /** @type {const} */ (["coach", "counts"]);
const [SHOWING_PACE, CLOCK_PACE] = [750, 200];
let [showing, ticking] = [0, 0];

/** @returns {{pick: (point: number) => void, show: () => void} & Partial<Record<Verb, () => void>>} */
const shownGame = () => (place.tab === "match" ? new Match() : place.tab === "my-board" ? new MyBoard() : new Solo());
const pickPoint = (/** @type {number} */ point) => act(() => shownGame().pick(point));
const perform = (/** @type {Verb} */ verb) => act(() => shownGame()[verb]?.());

function draw() {
  const [game, { trick }] = [shownGame(), page()];
  document.body.dataset.tab = place.tab;
  for (const tab of TABS) byId(`go-${tab}`).setAttribute("aria-current", String(tab === place.tab));
  for (const part of document.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-in")?.split(" ").includes(place.tab));
  }
  for (const id of SWITCHES) control(id).checked = Boolean(page()[id]);
  byId("ring").hidden = byId("trick-card").hidden = !trick;
  byId("trick").setAttribute("aria-pressed", String(Boolean(trick)));
  byId("misfit").textContent = "";
  game.show();
  showHandIn();
  writeAddress();

  clearTimeout(showing);
  clearInterval(ticking);
  if (!(game instanceof Solo)) return;
  if (game.attempt.asked === "show") showing = window.setTimeout(() => perform("showTheRest"), SHOWING_PACE);
  const tick = () => (game.timeLeft > 0 ? (byId("clock").textContent = clockFace(game.timeLeft)) : refresh());
  if (game.attempt.isTimed && game.timeLeft > 0) ticking = window.setInterval(tick, CLOCK_PACE);
}

/** @param {string} link */
function openLink(link) {
  try {
    act(() => followLink(link));
  } catch (error) {
    act(() => {});
    const why = /** @type {Error} */ (error).message;
    byId("misfit").textContent = `That link does not fit this page: ${why}. It may be for another set or board. Your own game is as you left it.`;
  }
  scrollTo(0, 0);
}

async function copyLink() {
  // A file's address is of use only on this device, and names its folders.
  const isShared = location.protocol.startsWith("http");
  const link = (isShared ? location.href.split("#")[0] : "") + linkToScreen();
  const use = isShared ? "It opens these moves for anyone who can reach this page." : "A friend can paste it here, in their own copy of this page.";
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  byId("receipt").replaceChildren(isCopied ? "Copied:" : "Copy this:", element("code", "", link), use);
}

function startUp() {
  const [link, known] = [location.hash, state.pages[PAGE]];
  const isReload = known && history.state;
  if (!known) migrate();
  Object.assign(place, isReload ? history.state : known?.place);
  act(() => {});
  if (link && !isReload) openLink(link);
}

for (const tab of TABS) byId(`go-${tab}`).onclick = () => act(() => (place.tab = tab));
for (const verb of /** @type {const} */ (["undo", "redo", "restart", "hint"])) byId(verb).onclick = () => perform(verb);
for (const id of SWITCHES) {
  byId(id).onchange = () => act(() => {
    page()[id] = true;
    new Solo().noteSwitches();
    page()[id] = control(id).checked;
  });
}
byId("counters").onchange = byId("start").onchange = byId("timed").onchange = () => {
  const [counters, start] = [Number(control("counters").value), control("start").value];
  act(() => begin(undefined, { counters, start: start ? Number(start) : null, isTimed: control("timed").checked }, true));
};
byId("show").onclick = () => {
  focusTable();
  perform("showTheRest");
};
byId("trick").onclick = () => {
  act(() => (page().trick = !page().trick));
  byId("trick-card").scrollIntoView({ block: "nearest" });
};
byId("paste").onsubmit = (event) => {
  event.preventDefault();
  openLink(control("link").value);
  control("link").value = "";
  focusTable();
};
byId("copy").onclick = copyLink;
byId("name").oninput = () => act(() => (state.name = control("name").value));
byId("end-match").onclick = () => page().match && confirm("End this match, and forget its score?") && act(() => (page().match = undefined));
byId("forget").onclick = () => confirm("Erase the name, attempts and progress of every Pentalpha page in this browser?") && act(forgetEverything);

byId("counters").append(...counterChoices.map((count) => new Option(String(count))));
byId("start").append(new Option("Anywhere", ""), ...startChoices.map((point) => new Option(data.names[point], String(point))));
control("start").disabled = startChoices.length === 0;
byId("go-challenges").hidden = data.challenges.length === 0;
byId("rules").textContent = rulesText;
byId("trick-text").textContent = trickText;
setTable(pickPoint);
listenForKeys(pickPoint, perform);
addEventListener("hashchange", () => (history.state ? act(() => Object.assign(place, history.state)) : openLink(location.hash)));
addEventListener("storage", refresh);
document.querySelector("main")?.removeAttribute("hidden");
whenChanged(draw);
try {
  load();
  startUp();
} catch {
  act(startAfresh);
  byId("misfit").textContent = "What this browser had stored was damaged, so the page starts afresh.";
}
