// A hit that can show why it counts, and what stands around it.

import { ask } from "./api.js";
import { el } from "./dom.js";
import { fieldsOf, origin, sentence } from "./hits.js";
import { linkDrawing } from "./links.js";
import { fold } from "./lists.js";

/**
 * @param {Visit} visit
 * @param {string} list the key of the list that it is in
 * @param {Hit} hit
 * @param {boolean} amongStated
 */
export async function witness(visit, list, hit, amongStated) {
  const button = el("button", { type: "button", class: "why" }, hit.why ? "why" : "context");
  const panel = await fold(`why.${list}.${hit.number}`, button, () => explanation(visit, hit));
  const doubt = amongStated && !hit.stated && el("span", { class: "unstated" }, "not stated");
  return el("div", { class: "hit" }, sentence(hit.spans), origin(hit, doubt, button), panel);
}

/**
 * @param {Visit} visit
 * @param {Hit} hit
 */
async function explanation(visit, hit) {
  const { before, after } = await ask("passage", { number: hit.number }, visit);
  const own = el("span", { class: "inside" }, hit.text);
  const passage = el("p", { class: "sentence passage" }, before.join(" "), " ", own, " ", after.join(" "));
  const record = [["record", hit.record], ...fieldsOf(hit)].filter(([, value]) => value);
  return el(
    "div",
    { class: "explanation" },
    hit.why && el("h3", {}, hit.stated ? "Why it counts" : "Why it may not count"),
    hit.why && el("p", { class: "verdict" }, hit.why.reason),
    hit.why?.links?.length ? linkDrawing(hit, hit.why.links) : false,
    el("h3", {}, "In its text"),
    passage,
    record.length > 0 &&
      el("dl", {}, ...record.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)))),
  );
}
