// All text reaches the page as text nodes or attributes, never as markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${id}`);
}

/** @param {number} n */
export function grouped(n) {
  return n.toLocaleString("en");
}

/**
 * @param {number} n
 * @param {string} one
 */
export function counted(n, one, many = `${one}s`) {
  return `${grouped(n)} ${n === 1 ? one : many}`;
}

/** @param {string} name of an entity */
export function spaced(name) {
  return name.replaceAll("_", " ");
}

/** @param {...Child} children */
export function note(...children) {
  return el("span", { class: "note" }, ...children);
}
