// Draws the page from the state, and turns each control into an action on it.

import { arrive, openPasted, writeAddress } from "./address.js";
import { attemptAt, makeCurrent } from "./attempts.js";
import { data } from "./data.js";
import { byId, control, element, refill } from "./dom.js";
import { showHandIn } from "./hand-in.js";
import { listenForKeys } from "./keys.js";
import { writeLink } from "./link.js";
import { Match } from "./match.js";
import { migrate } from "./migration.js";
import { MyBoard } from "./my-board.js";
import { listenForPlayer, showName } from "./player.js";
import { counterChoices, startChoices } from "./rules.js";
import { SWITCHES, Solo } from "./solo.js";
import { act, moveTo, page, place, refresh, startAfresh, whenChanged } from "./state.js";
import { focusTable, setTable } from "./table.js";
import { clockFace, rulesText, trickText, unfoldedText } from "./words.js";
/** @import { Command } from "./keys.js" */
/** @import { Link } from "./link.js" */
/** @import { Input } from "./seat.js" */
/** @import { Tab } from "./state.js" */

/** @typedef {Command | "restart" | "showTheRest" | "end"} Verb */

/**
 * @typedef {object} Screen What the game under every tab can do. It may also have a method for any verb.
 * @property {(point: number, input: Input) => void} pick
 * @property {() => void} show
 * @property {() => Link} link
 * @property {() => string | undefined} visitText What it is, if it is not the player's current game.
 */

/** @type {Tab[]} */
const TABS = ["play", "challenges", "my-board", "match"];
const SHOWING_PACE = 750;
const CLOCK_PACE = 200;
let showingTimer = 0;
let clockTimer = 0;

/** @returns {Screen & Partial<Record<Verb, () => void>>} */
function shownGame() {
  if (place.tab === "match") return new Match();
  return place.tab === "my-board" ? new MyBoard() : new Solo();
}

/** @param {number} point @param {Input} input */
const pickPoint = (point, input) => act(() => shownGame().pick(point, input));
const perform = (/** @type {Verb} */ verb) => act(() => shownGame()[verb]?.());

function draw() {
  const game = shownGame();
  document.body.dataset.tab = place.tab;
  for (const tab of TABS) byId(`go-${tab}`).setAttribute("aria-current", String(tab === place.tab));
  for (const part of document.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-in")?.split(" ").includes(place.tab));
  }
  const { trick } = page();
  byId("ring").hidden = byId("trick-card").hidden = !trick;
  byId("trick").setAttribute("aria-pressed", String(Boolean(trick)));
  const visitText = game.visitText();
  byId("visit").hidden = !visitText;
  refill(byId("visit-text"), visitText ?? "", () => [visitText ?? ""]);
  game.show();
  showName();
  showHandIn();

  clearTimeout(showingTimer);
  clearInterval(clockTimer);
  if (game instanceof Solo) startTimers(game);
}

/** @param {Solo} solo */
function startTimers(solo) {
  if (solo.attempt.asked === "show" && solo.timeLeft > 0) {
    showingTimer = window.setTimeout(() => perform("showTheRest"), SHOWING_PACE);
  }
  if (solo.attempt.isTimed && solo.timeLeft > 0) {
    clockTimer = window.setInterval(() => {
      if (solo.timeLeft > 0) byId("clock").textContent = clockFace(solo.timeLeft);
      else refresh();
    }, CLOCK_PACE);
  }
}

function chooseVariation() {
  const counters = Number(control("counters").value);
  const start = control("start").value === "" ? null : Number(control("start").value);
  const isTimed = control("timed").checked;
  act(() => {
    makeCurrent(attemptAt({ counters, start, isTimed }));
    place.visit = undefined;
  });
}

async function copyLink() {
  // A file's address is of use only on this device, and names its folders.
  const isShared = location.protocol.startsWith("http");
  const link = (isShared ? location.href.split("#")[0] : "") + writeLink(shownGame().link());
  const use = isShared
    ? "It opens these moves for anyone who can reach this page."
    : "A friend can paste it here, in their own copy of this page.";
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  byId("receipt").replaceChildren(isCopied ? "Copied:" : "Copy this:", element("code", "", link), use);
}

function fillInPage() {
  byId("counters").append(...counterChoices.map((count) => new Option(String(count))));
  byId("start").append(new Option("Anywhere", ""), ...startChoices.map((point) => new Option(data.names[point], String(point))));
  control("start").disabled = startChoices.length === 0;
  byId("go-challenges").hidden = data.challenges.length === 0;
  byId("rules").textContent = rulesText;
  byId("trick-text").textContent = trickText;
  byId("unfolded-text").textContent = unfoldedText();
  setTable(pickPoint);
  document.querySelector("main")?.removeAttribute("hidden");
}

function listenToControls() {
  for (const tab of TABS) byId(`go-${tab}`).onclick = () => act(() => (place.tab = tab));
  for (const verb of /** @type {const} */ (["undo", "redo", "restart", "hint"])) byId(verb).onclick = () => perform(verb);
  for (const id of SWITCHES) byId(id).onchange = () => act(() => new Solo().setSwitch(id, control(id).checked));
  for (const id of ["counters", "start", "timed"]) byId(id).onchange = chooseVariation;
  byId("copy").onclick = copyLink;
  byId("end-match").onclick = () => perform("end");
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
    openPasted(control("link").value);
    control("link").value = "";
    focusTable();
  };
  byId("go-back").onclick = () => {
    act(() => moveTo(page().place));
    byId(`go-${place.tab}`).focus();
  };
  listenForKeys((point) => pickPoint(point, "key"), perform);
  listenForPlayer();
}

function startUp() {
  // If the browser would not store the game, the address is all that is left of it.
  const entry = history.state?.isStored === false ? null : history.state;
  migrate();
  moveTo(page().place);
  if (entry || location.hash) arrive(entry);
}

fillInPage();
listenToControls();
whenChanged(draw, () => writeAddress(writeLink(shownGame().link())));
addEventListener("popstate", () => act(() => arrive(history.state)));
addEventListener("storage", refresh);
// A page that Back takes from the browser's cache has missed what was stored meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
try {
  act(startUp);
} catch {
  act(startAfresh);
  byId("misfit").textContent = "What this browser had stored was damaged, so the page starts afresh.";
}
