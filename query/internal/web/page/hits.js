import { link } from "./address.js";
import { el } from "./dom.js";

/**
 * A sentence with its sub-sentence strong, the rest dim and the terms marked.
 * @param {Span[]} spans
 */
export function sentence(spans) {
  const partial = spans.some((span) => !span.inside && /[\p{L}\p{N}]/u.test(span.text));
  const pieces = spans.map((span) => {
    if (span.mark) return el("mark", { class: `inside ${span.mark}` }, span.text);
    return span.inside ? el("span", { class: "inside" }, span.text) : span.text;
  });
  return el("p", { class: partial ? "sentence partial" : "sentence" }, ...pieces);
}

/**
 * Where a hit came from. Only an address on the web becomes a link.
 * @param {Hit} hit
 */
export function origin(hit) {
  const place = `${hit.source.split("/").at(-1)}, sentence ${hit.doc}`;
  const source = /^https?:\/\//i.test(hit.url)
    ? el("a", { href: hit.url, rel: "noreferrer", class: "source" }, hit.title || hit.url)
    : hit.title;
  return el(
    "p",
    { class: "origin" },
    source,
    source && " · ",
    el("span", { title: hit.source }, place),
    " · ",
    link({ view: "decompose", sentence: hit.text }, "split it"),
  );
}

/** @param {Hit} hit */
export function witness(hit) {
  return el("div", { class: "hit" }, sentence(hit.spans), origin(hit));
}
