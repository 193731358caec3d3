// Where the reader is in a view. What is unfolded stands in the address, so that it can be
// shared; how far the page is scrolled stands in the entry of the history.

history.scrollRestoration = "manual"; // the browser would try before the view is there

/**
 * How many items of a list were shown, or 1 for an open fold.
 * @param {string} key
 */
export function remembered(key) {
  return Number(new URLSearchParams(location.search).get(`open.${key}`)) || 0;
}

/**
 * @param {string} key
 * @param {number} count 0 forgets it
 * @param {string} place the data-place at which a shared address opens
 */
export function remember(key, count, place) {
  const parameters = new URLSearchParams(location.search);
  if (count > 0) {
    parameters.set(`open.${key}`, String(count));
    parameters.set("at", place);
  } else {
    parameters.delete(`open.${key}`);
    parameters.delete("at", place);
  }
  history.replaceState({ scroll: scrollY }, "", `?${parameters}`);
}

export function keepScroll() {
  history.replaceState({ scroll: scrollY }, "");
}

/** Scrolls a view that has just been drawn to where the reader was. */
export function returnToPlace() {
  const place = new URLSearchParams(location.search).get("at");
  const element = place && document.querySelector(`[data-place="${CSS.escape(place)}"]`);
  if (element && history.state?.scroll === undefined) element.scrollIntoView();
  else scrollTo(0, history.state?.scroll ?? 0);
}
