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

/**
 * @param {number} n
 * @param {string} one
 */
export function counted(n, one, many = `${one}s`) {
  return `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
}

/** @param {string} name of an entity */
export function spaced(name) {
  return name.replaceAll("_", " ");
}

/**
 * A list with a button that adds to it until it has all its items.
 * @param {HTMLElement[]} first
 * @param {number} total
 * @param {(offset: number) => Promise<HTMLElement[]>} load
 */
export function growingList(first, total, load) {
  let shown = first.length;
  const label = () => `Show more (${(total - shown).toLocaleString("en")} left)`;
  const button = el("button", { type: "button", class: "more" }, label());
  let loading = false;
  button.addEventListener("click", async () => {
    if (loading) return;
    loading = true;
    try {
      const items = await load(shown);
      shown += items.length;
      button.before(...items);
      button.textContent = label();
      // The keyboard goes on from what is new.
      items[0]?.setAttribute("tabindex", "-1");
      items[0]?.focus({ preventScroll: true });
      if (shown >= total || items.length === 0) button.remove();
    } catch {
      button.textContent = "That failed; try again";
    }
    loading = false;
  });
  return el("div", {}, ...first, shown < total && button);
}
