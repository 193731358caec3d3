// The view of how each method splits a sentence.

import { link } from "./address.js";
import { ask } from "./api.js";
import { counted, el } from "./dom.js";
import { sentence } from "./hits.js";

const examples = [
  "Elder, a shrub that grows along hedges, has edible flowers and toxic leaves.",
  "The pianist, who was born in Lyon, studied in Paris and taught in Vienna, but her brother never left home.",
];

const legend = "LIT is an item of a list, REL a relative clause, RELA an apposition, and SEP parts two clauses.";

/** @param {Visit} visit */
export async function decomposeView({ state, facts, signal }) {
  if (state.sentence.trim() === "") {
    const links = examples.map((example) => el("p", {}, link({ sentence: example }, example)));
    return el(
      "div",
      { class: "card notice" },
      el("h1", {}, "Paste a sentence to see how it is split, or try one of these"),
      ...links,
    );
  }
  const others = facts.methods.filter((method) => method !== facts.default_method && method !== "none");
  const cards = [facts.default_method, ...others].map(async (method) => {
    const decomposition = await ask("decompose", { sentence: state.sentence, method }, signal);
    return methodCard(method, decomposition, method === facts.method);
  });
  const heading = el("h1", {}, "Constituents and sub-sentences");
  return el("div", {}, heading, el("p", { class: "note" }, legend), ...(await Promise.all(cards)));
}

/**
 * @param {string} method
 * @param {Decomposition} decomposition
 * @param {boolean} builtIndex
 */
function methodCard(method, decomposition, builtIndex) {
  const notes = [counted(decomposition.subsentences.length, "sub-sentence")];
  if (builtIndex) notes.push("this method built the index");
  if (decomposition.limited) notes.push("split less, since it passed a limit");
  const parts = decomposition.subsentences.map(({ text }) => el("li", {}, sentence([{ text, inside: true }])));
  return el(
    "section",
    { class: "card method", "data-method": method },
    el("h2", {}, method, " ", el("span", { class: "note" }, notes.join(" · "))),
    drawing(decomposition),
    el("ul", { class: "parts" }, ...parts),
  );
}

/**
 * Boxes in boxes. Constituents come by their start, an outer one first.
 * @param {Decomposition} decomposition
 */
function drawing({ words, constituents }) {
  const open = [{ box: el("div", { class: "drawing" }), end: words.length }];
  words.forEach((word, at) => {
    while (open[0].end <= at) open.shift();
    for (const { kind, end } of constituents.filter(({ start }) => start === at)) {
      open.unshift({ box: open[0].box.appendChild(el("div", { class: "constituent", "data-kind": kind })), end });
    }
    open[0].box.append(el("span", {}, word), " ");
  });
  return open[open.length - 1].box;
}
