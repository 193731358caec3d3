// Draws the links of the tree as arcs over the words that they join. Each word has two columns
// of a grid, so an arc runs from the middle of one to the middle of another with no measuring.

import { el } from "./dom.js";

/**
 * The relations of Universal Dependencies in plain words.
 * @type {Record<string, string>}
 */
const relations = {
  acl: "describes",
  "acl:relcl": "relative clause",
  advcl: "clause",
  advmod: "how",
  amod: "quality",
  appos: "also called",
  case: "preposition",
  ccomp: "says that",
  compound: "compound",
  conj: "listed with",
  cop: "is",
  csubj: "subject",
  flat: "name",
  iobj: "receiver",
  nmod: "attached",
  "nmod:desc": "title",
  "nmod:poss": "owner",
  nsubj: "subject",
  "nsubj:pass": "passive subject",
  nummod: "number",
  obj: "object",
  obl: "circumstance",
  "obl:agent": "agent",
  parataxis: "aside",
  xcomp: "complement",
};

/**
 * The words that the links join, in order, and a gap for what is between them.
 * @param {Hit} hit
 * @param {Link[]} links
 */
function cellsOf(hit, links) {
  const characters = [...hit.text];
  const marks = hit.spans.flatMap((span) => [...span.text].map(() => span.mark));
  const words = [...new Map(links.flatMap(({ from, to }) => [from, to]))].sort(([a], [b]) => a - b);
  let shown = 0;
  return words.flatMap(([start, wordEnd], i) => {
    // A link joins only the head of a name, but the whole name is shown.
    let [first, end] = [start, wordEnd];
    const isInName = (/** @type {number} */ at) => marks[start] === "entity" && marks[at] === "entity";
    while (first > shown && isInName(first - 1)) first--;
    while (end < (words[i + 1]?.[0] ?? characters.length) && isInName(end)) end++;
    const text = characters.slice(first, end).join("").trim();
    const word = marks[start] ? el("mark", { class: marks[start] }, text) : el("span", {}, text);
    const skipped = i > 0 ? characters.slice(shown, first).join("").trim() : "";
    const between = skipped.length > 22 ? "…" : skipped;
    shown = end;
    const gap = between ? [{ start: -1, element: el("span", { class: "gap" }, between) }] : [];
    return [...gap, { start, element: word }];
  });
}

/**
 * @param {Hit} hit
 * @param {Link[]} links
 */
export function linkDrawing(hit, links) {
  const cells = cellsOf(hit, links);
  const column = (/** @type {number[]} */ [at]) => cells.findIndex(({ start }) => start === at);
  const arcs = links.map((link) => {
    const [left, right] = [column(link.from), column(link.to)].sort((a, b) => a - b);
    return { ...link, left, right, height: 1 };
  });
  // An arc passes over the shorter ones that it overlaps.
  arcs.sort((a, b) => a.right - a.left - (b.right - b.left));
  arcs.forEach((arc, i) => {
    const below = arcs.slice(0, i).filter(({ left, right }) => left < arc.right && arc.left < right);
    arc.height += Math.max(0, ...below.map(({ height }) => height));
  });
  const wordRow = 1 + Math.max(...arcs.map(({ height }) => height));
  const grid = el("div", { class: "links" });
  const said = [];
  for (const { from, to, label, left, right, height } of arcs) {
    const name = relations[label] ?? relations[label.split(":")[0]] ?? label;
    const arc = el("div", { class: to[0] < from[0] ? "arc leftward" : "arc", title: label }, el("span", {}, name));
    grid.appendChild(arc).style.gridArea = `${wordRow - height} / ${2 * left + 2} / ${wordRow} / ${2 * right + 2}`;
    said.push(`${cells[column(from)].element.textContent}, ${name}: ${cells[column(to)].element.textContent}`);
  }
  cells.forEach(({ element }, i) => {
    grid.appendChild(el("div", { class: "word" }, element)).style.gridArea =
      `${wordRow} / ${2 * i + 1} / auto / span 2`;
  });
  return el("div", { class: "scroll", role: "img", "aria-label": said.join(". "), tabindex: "0" }, grid);
}
