// The view of two indexes side by side.

import { ask } from "./api.js";
import { counted, el, growingList, spaced } from "./dom.js";
import { origin, sentence, witness } from "./hits.js";
import { nothingFound, reading } from "./notices.js";

/** @typedef {"dropped" | "kept" | "added"} Fate */

/** @type {Fate[]} */
const fates = ["dropped", "kept", "added"];

const reasons = {
  split: "No hit: the terms are in different sub-sentences.",
  negated: "No hit: a negated term is with the others.",
  missing: "No hit: this index lacks the sentence, or a term of it.",
};

/**
 * @param {Visit} visit
 * @param {number} offset
 * @param {number} limit
 */
async function compare({ state, signal }, offset, limit) {
  const comparison = await ask("compare", { q: state.q, scope: state.scope, spans: 1, offset, limit }, signal);
  return comparison.queries[0];
}

/** @param {Visit} visit */
export async function compareView(visit) {
  const { state, facts, signal } = visit;
  const difference = await compare(visit, 0, 3);
  if (difference.base_total + difference.total === 0) {
    return nothingFound(visit, await ask("search", { q: state.q, scope: state.scope }, signal));
  }
  const verdict = `${difference.dropped_total.toLocaleString("en")} of ${counted(difference.base_total, "hit")} dropped`;
  const totals = el(
    "div",
    { class: "card pair totals" },
    total(facts.base ?? facts, difference, ["kept", "dropped"]),
    total(facts, difference, ["kept", "added"]),
  );
  const lists = fates.filter((fate) => difference[`${fate}_total`]).map((fate) => list(visit, difference, fate));
  return el("div", {}, el("h1", {}, verdict, reading(difference.query, state.q)), totals, ...lists);
}

/**
 * An index's number of hits, and a bar of what became of them.
 * @param {IndexFacts} index
 * @param {Difference} difference
 * @param {Fate[]} own
 */
function total(index, difference, own) {
  const longest = Math.max(difference.base_total, difference.total);
  const bar = el("div", { class: "bar" });
  let hits = 0;
  for (const fate of own.filter((fate) => difference[`${fate}_total`])) {
    hits += difference[`${fate}_total`];
    bar.appendChild(el("span", { class: fate })).style.width = `${(100 * difference[`${fate}_total`]) / longest}%`;
  }
  const unit = index.subsentences > index.sentences ? "sub-sentences" : "whole sentences";
  const name = index.index.replace(/\/+$/, "").split("/").at(-1);
  const label = el("span", { class: "note", title: index.index }, ` (${name})`);
  return el("div", {}, el("p", {}, el("strong", {}, hits.toLocaleString("en")), ` in ${unit}`, label), bar);
}

/**
 * @param {Visit} visit
 * @param {Difference} difference
 * @param {Fate} fate
 */
function list(visit, difference, fate) {
  const count = difference[`${fate}_total`];
  const row = (/** @type {ComparedHit} */ hit) => el("div", { class: "card pair" }, ...sides[fate](hit));
  const rows = growingList(difference[fate].map(row), count, async (offset) =>
    (await compare(visit, offset, 15))[fate].map(row),
  );
  const heading = el("h2", {}, el("span", { class: "dot" }), `${count.toLocaleString("en")} ${fate}`);
  return el("section", { class: fate }, heading, rows);
}

/** @type {Record<Fate, (hit: ComparedHit) => HTMLElement[]>} */
const sides = {
  dropped: (hit) => [
    el("div", {}, witness(hit)),
    el(
      "div",
      {},
      el("p", { class: "reason" }, reasons[hit.reason ?? "missing"]),
      el("ul", { class: "parts" }, ...(hit.subsentences ?? []).map((part) => el("li", {}, sentence(part.spans)))),
    ),
  ],
  kept: (hit) => [
    el("div", { class: "echo" }, sentence(hit.spans.map((span) => ({ ...span, inside: true }))), origin(hit)),
    el(
      "div",
      {},
      sentence(hit.spans),
      hit.lost_entities && el("p", { class: "reason" }, `No longer a hit for ${spaced(hit.lost_entities.join(", "))}.`),
    ),
  ],
  added: (hit) => [el("div", { class: "note" }, "No hit in the base."), el("div", {}, witness(hit))],
};
