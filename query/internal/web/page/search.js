// The view of hits by entity.

import { link } from "./address.js";
import { ask } from "./api.js";
import { counted, el, growingList, spaced } from "./dom.js";
import { witness } from "./hits.js";
import { nothingFound, reading, unmatched } from "./notices.js";

const pageSize = 15;

/**
 * @param {Visit} visit
 * @param {Record<string, string | number>} parameters
 */
function search({ state, signal }, parameters) {
  const defaults = { q: state.q, scope: state.scope, spans: 1, limit: pageSize, entity_limit: pageSize };
  return ask("search", { ...defaults, ...parameters }, signal);
}

/** @param {Visit} visit */
export async function searchView(visit) {
  const result = await search(visit, { witnesses: 2, subclasses: 8 });
  if (result.total === 0) return nothingFound(visit, result);
  const entities = result.total_entities ? `${counted(result.total_entities, "entity", "entities")} in ` : "";
  const view = el(
    "div",
    {},
    el("h1", {}, entities, counted(result.total, "sentence"), reading(result.query, visit.state.q)),
  );
  view.append(...unmatched(result), ...subclasses(result));
  const group = (/** @type {Entity} */ entity) => entityGroup(visit, entity);
  view.append(
    growingList(result.entities.map(group), result.total_entities, async (offset) => {
      const page = await search(visit, { witnesses: 2, limit: 1, entity_offset: offset });
      return page.entities.map(group);
    }),
  );
  if (result.total > result.answered) view.append(await otherHits(visit, result));
  return view;
}

/** @param {Result} result */
function subclasses(result) {
  const chips = (result.subclasses ?? []).map(({ query, text, count }) =>
    link(
      { q: query },
      spaced(text.replace("class:", "")),
      " ",
      el("span", { class: "note" }, count.toLocaleString("en")),
    ),
  );
  return chips.length
    ? [el("div", { class: "chips subclasses" }, el("span", { class: "note" }, "Narrow to"), ...chips)]
    : [];
}

/**
 * @param {Visit} visit
 * @param {Entity} entity
 */
function entityGroup(visit, entity) {
  const note = counted(entity.count, "sentence") + (entity.broad ? " · a broad kind" : "");
  const witnesses = growingList(entity.witnesses.map(witness), entity.count, async (offset) => {
    const page = await search(visit, { entity: entity.name, offset });
    return page.hits.map(witness);
  });
  const heading = el("h2", {}, spaced(entity.name), el("span", { class: "note" }, note));
  return el("section", { class: "card group" }, heading, witnesses);
}

/**
 * The hits that have no entity, which rank last.
 * @param {Visit} visit
 * @param {Result} result
 */
async function otherHits(visit, result) {
  const total = result.total - result.answered;
  const load = async (/** @type {number} */ offset, limit = pageSize) => {
    const page = await search(visit, { offset: result.answered + offset, limit, entity_limit: 1 });
    return page.hits.map(witness);
  };
  if (result.answered === 0)
    return el("section", { class: "card plain" }, growingList(result.hits.map(witness), total, load));
  const heading = el("h2", {}, "With no such entity", el("span", { class: "note" }, counted(total, "sentence")));
  return el("section", { class: "card group" }, heading, growingList(await load(0, 3), total, load));
}
