// Draws the view that the address asks for, and changes the address.

import { addressWith, link, readAddress } from "./address.js";
import { ask } from "./api.js";
import { compareView } from "./compare.js";
import { decomposeView } from "./decompose.js";
import { byId, counted } from "./dom.js";
import { failure } from "./notices.js";
import { searchView } from "./search.js";
import { Suggester } from "./suggest.js";
import { welcomeView } from "./welcome.js";

const views = [
  { name: "compare", label: "Side by side", draw: compareView },
  { name: "search", label: "By entity", draw: searchView },
  { name: "decompose", label: "Split", draw: decomposeView },
];

const queryForm = byId("query-form", HTMLFormElement);
const queryBox = byId("q", HTMLInputElement);
const scopeBox = byId("scope", HTMLInputElement);
const sentenceForm = byId("sentence-form", HTMLFormElement);
const sentenceBox = byId("sentence", HTMLTextAreaElement);
const stage = byId("view", HTMLElement);

const scope = () => (scopeBox.checked ? "sentence" : "");
const suggester = new Suggester(queryBox, byId("suggestions", HTMLElement), scope);
let visiting = new AbortController();

async function draw() {
  visiting.abort();
  visiting = new AbortController();
  const { signal } = visiting;
  const state = readAddress();
  fillForms(state);
  stage.ariaBusy = "true";
  const drawn = await viewOf(state, signal).catch((error) => failure(error, state.q));
  if (signal.aborted) return;
  stage.replaceChildren(drawn);
  stage.ariaBusy = "false";
  byId("status", HTMLElement).textContent = drawn.querySelector("h1")?.textContent ?? "";
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function viewOf(state, signal) {
  const facts = await ask("index", {}, signal); // anew each time, since the index may have been rebuilt
  const offered = facts.base ? views : views.slice(1);
  const view = offered.find(({ name }) => name === state.view) ?? offered[0];
  drawTabs(offered, view.name);
  const sizes = `${counted(facts.sentences, "sentence")} in ${counted(facts.subsentences, "sub-sentence")}`;
  const built = new Date(facts.built).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  byId("facts", HTMLElement).textContent = `${sizes}${facts.method && `, method ${facts.method}`}, built ${built}`;
  const isEmpty = view.name !== "decompose" && state.q.trim() === "";
  return (isEmpty ? welcomeView : view.draw)({ state, facts, signal });
}

/**
 * @param {typeof views} offered
 * @param {string} current
 */
function drawTabs(offered, current) {
  const nav = byId("views", HTMLElement);
  // The links stay, so that one with the keyboard's focus keeps it.
  if (nav.children.length === 0) nav.append(...offered.map(({ label }) => link({}, label)));
  nav.querySelectorAll("a").forEach((tab, i) => {
    tab.setAttribute("href", addressWith({ view: offered[i].name }));
    tab.ariaCurrent = offered[i].name === current ? "page" : "false";
  });
}

/** @param {State} state */
function fillForms(state) {
  suggester.close();
  queryBox.value = state.q;
  scopeBox.checked = state.scope === "sentence";
  sentenceBox.value = state.sentence;
  queryForm.hidden = state.view === "decompose";
  sentenceForm.hidden = !queryForm.hidden;
  const subject = queryForm.hidden ? "Split a sentence" : state.q;
  document.title = subject ? `${subject} – csd` : "csd";
}

/** @param {string} address */
function go(address) {
  if (new URL(address, location.href).search !== location.search) history.pushState(null, "", address);
  scrollTo(0, 0);
  draw();
}

queryForm.addEventListener("submit", (event) => {
  event.preventDefault();
  go(addressWith({ q: queryBox.value.trim(), scope: scope(), sentence: "" }));
});
scopeBox.addEventListener("change", () => queryForm.requestSubmit());

sentenceForm.addEventListener("submit", (event) => {
  event.preventDefault();
  go(addressWith({ sentence: sentenceBox.value.trim() }));
});
sentenceBox.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  sentenceForm.requestSubmit();
});

document.addEventListener("click", (event) => {
  const address = event.target instanceof Element ? event.target.closest("a")?.getAttribute("href") : null;
  if (!address?.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(address);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === queryBox || event.target === sentenceBox) return;
  event.preventDefault();
  (queryForm.hidden ? sentenceBox : queryBox).select();
  (queryForm.hidden ? sentenceBox : queryBox).focus();
});

addEventListener("popstate", draw);
draw();
if (location.search === "") queryBox.focus();
