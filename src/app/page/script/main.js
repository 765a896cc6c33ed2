// Draws the page from the state, and turns each control into an action on it.

import { arrive, openPasted, writeAddress } from "./address.js";
import { attemptAt, makeCurrent } from "./attempts.js";
import { data, findPoint } from "./data.js";
import { byId, control, element, refill } from "./dom.js";
import { focusGame, keepFocus, scrollToGame } from "./focus.js";
import { showHandIn } from "./hand-in.js";
import { listenForKeys } from "./keys.js";
import { writeLink } from "./link.js";
import { Match } from "./match.js";
import { migrate } from "./migration.js";
import { MyBoard } from "./my-board.js";
import { listenForPlayer, showName } from "./player.js";
import { noteOpening } from "./recent.js";
import { counterChoices, startChoices } from "./rules.js";
import { SWITCHES, Solo } from "./solo.js";
import { act, homePlace, moveTo, page, place, refresh, startAfresh, whenChanged } from "./state.js";
import { setTable } from "./table.js";
import { clockFace, plural, rulesText, trickText, unfoldedText } from "./words.js";
/** @import { Command } from "./keys.js" */
/** @import { Link } from "./link.js" */
/** @import { Deed } from "./notice.js" */
/** @import { Input } from "./seat.js" */
/** @import { Tab } from "./state.js" */

/** @typedef {Command | "restart" | "showTheRest" | "end"} Verb */

/**
 * @typedef {object} Screen What the game under every tab can do. It may also have a method for any verb.
 * @property {(point: number, input: Input) => Deed | undefined} pick
 * @property {(why: string) => Deed | undefined} refuse
 * @property {() => boolean} [lacksStart] Whether the next point would be a start. My board has no starts.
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

/** @returns {Screen & Partial<Record<Verb, () => Deed | undefined>>} */
function shownGame() {
  if (place.tab === "match") return new Match();
  return place.tab === "my-board" ? new MyBoard() : new Solo();
}

/** @param {number} point @param {Input} input */
const pickPoint = (point, input) => act(() => shownGame().pick(point, input));
const perform = (/** @type {Verb} */ verb) => act(() => shownGame()[verb]?.());

/** @param {string} name @param {boolean} isLanding */
function takeTypedName(name, isLanding) {
  // The start of this move was refused. Its landing must not begin another move, or hide the reason.
  if (isLanding && shownGame().lacksStart?.()) return;
  const point = findPoint(name);
  if (point >= 0) pickPoint(point, "name");
  else act(() => shownGame().refuse(`No point is called “${name}”.`));
}

function draw() {
  const focused = document.activeElement;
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
  keepFocus(focused);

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
    const landing = start === null ? "" : `, first on ${data.names[start]}`;
    return { did: `Showing your game of ${plural(counters, "counter")}${landing}${isTimed ? ", with the clock" : ""}` };
  });
}

/** @param {Tab} tab @returns {Deed} */
function openTab(tab) {
  place.tab = tab;
  return { did: `Showing ${byId(`go-${tab}`).textContent}` };
}

function toggleTrick() {
  act(() => {
    page().trick = !page().trick;
    return { did: page().trick ? "Showing the trick" : "The trick is hidden" };
  });
  // A small screen cannot show both whole, and the last one wins. The words make no sense without the ring.
  for (const id of ["trick-card", "ring"]) byId(id).scrollIntoView({ block: "nearest" });
}

function returnFromVisit() {
  act(() => {
    moveTo(homePlace());
    return { did: "Back at your game" };
  });
  byId(`go-${place.tab}`).focus();
}

async function copyLink() {
  // A file's address is of use only on this device, and names its folders.
  const isShared = location.protocol.startsWith("http");
  const link = (isShared ? location.href.split("#")[0] : "") + writeLink(shownGame().link());
  const use = isShared
    ? "It opens these moves for anyone who can reach this page."
    : "A friend can paste it here, in their own copy of this page.";
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  act(() => byId("receipt").replaceChildren(isCopied ? "Copied:" : "Copy this:", element("code", "", link), use));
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
  for (const tab of TABS) byId(`go-${tab}`).onclick = () => act(() => openTab(tab));
  for (const verb of /** @type {const} */ (["undo", "redo", "restart", "hint"])) byId(verb).onclick = () => perform(verb);
  for (const id of SWITCHES) byId(id).onchange = () => act(() => new Solo().setSwitch(id, control(id).checked));
  for (const id of ["counters", "start", "timed"]) byId(id).onchange = chooseVariation;
  byId("copy").onclick = copyLink;
  byId("end-match").onclick = () => perform("end");
  byId("show").onclick = () => {
    scrollToGame();
    perform("showTheRest");
  };
  byId("trick").onclick = toggleTrick;
  byId("paste").onsubmit = (event) => {
    event.preventDefault();
    focusGame();
    openPasted(control("link").value);
    control("link").value = "";
  };
  byId("go-back").onclick = returnFromVisit;
  const onEnter = () => place.tab === "match" && byId("next-round").click();
  listenForKeys({ onName: takeTypedName, onCommand: perform, onEnter });
  listenForPlayer();
}

function startUp() {
  // If the browser would not store the game, the address is all that is left of it.
  const entry = history.state?.isStored === false ? null : history.state;
  migrate();
  noteOpening(entry?.opening);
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
