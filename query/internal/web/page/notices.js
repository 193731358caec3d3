// What the page says when it has no hits to show.

import { link } from "./address.js";
import { ask, Refusal } from "./api.js";
import { counted, el } from "./dom.js";

/**
 * Shows how a query was read, if that is not how it was typed.
 * @param {string} read
 * @param {string} typed
 */
export function reading(read, typed) {
  return read !== typed.trim() && el("span", { class: "note" }, " read as ", el("code", {}, read));
}

/** @param {Result} result */
export function unmatched(result) {
  return result.unmatched.map(({ term, suggestions }) => {
    const offers = suggestions.flatMap((suggestion, i) => [
      i === 0 ? " Did you mean " : " or ",
      link({ q: suggestion.query }, suggestion.text),
    ]);
    return el("p", {}, "Nothing in the index matches ", el("code", {}, term), ".", ...offers, offers.length > 0 && "?");
  });
}

/**
 * @param {Visit} visit
 * @param {Result} result
 */
export async function nothingFound({ state, signal }, result) {
  const notice = el("div", { class: "card notice" }, el("h1", {}, "No hits", reading(result.query, state.q)));
  notice.append(...unmatched(result));
  if (result.unmatched.length > 0) return notice;
  const loose = state.scope ? result : await ask("search", { q: state.q, scope: "sentence", limit: 1 }, signal);
  const advice = loose.total
    ? [" They are apart in ", link({ scope: "sentence" }, counted(loose.total, "sentence")), "."]
    : [
        " Try fewer terms, alternatives as in ",
        el("code", {}, "leaf|root"),
        ", or a prefix as in ",
        el("code", {}, "lea*"),
        ".",
      ];
  notice.append(
    el("p", {}, `Each term occurs, but never in one ${state.scope ? "" : "sub-"}sentence with the others.`, ...advice),
  );
  return notice;
}

/**
 * @param {unknown} error
 * @param {string} query
 */
export function failure(error, query) {
  const notice = el("div", { class: "card notice failure" });
  const message = error instanceof Error ? error.message : String(error);
  if (!(error instanceof Refusal && error.column)) {
    notice.append(el("h1", {}, "That failed"), el("p", {}, message), el("p", {}, link({}, "Try again")));
    return notice;
  }
  const characters = [...query];
  const before = characters.slice(0, error.column - 1).join("");
  const fault = el("mark", { class: "inside" }, characters[error.column - 1] ?? "…");
  notice.append(
    el("h1", {}, "This query cannot be read"),
    el("p", {}, el("code", {}, before, fault, characters.slice(error.column).join(""))),
    el("p", {}, `${message.replace(/^bad query at/, "At")}.`),
  );
  return notice;
}
