/** An answer of the server other than 200, or none at all. */
export class Refusal extends Error {
  /** @param {string} message */
  constructor(message, status = 0, column = 0) {
    super(message);
    this.status = status;
    this.column = column;
  }

  /** Whether the view must be drawn anew, since nothing more can be added to it. */
  get endsView() {
    return this.status === unauthorized || this.status === rebuilt;
  }
}

export const unauthorized = 401;
export const rebuilt = 409;

/** The token lasts as long as the tab, and never stands in an address. */
export const token = {
  get: () => sessionStorage.getItem("csd-token"),
  set: (/** @type {string} */ value) => sessionStorage.setItem("csd-token", value),
};

/** @typedef {Record<string, string | number>} Values */

/**
 * Calls a route. With the facts of a visit, it takes only an answer from the same build.
 * @param {string} route
 * @param {Values} values
 * @param {{signal: AbortSignal, facts?: Facts}} visit
 */
export async function call(route, values, { signal, facts }) {
  const search = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, String(value)]));
  const headers = token.get() ? { Authorization: `Bearer ${token.get()}` } : undefined;
  const response = await fetch(`api/${route}?${search}`, { signal, headers }).catch(() => {
    throw new Refusal("The server does not answer. Is csd serve still running?");
  });
  for (const [header, own] of Object.entries({ "Csd-Checksum": facts, "Csd-Base-Checksum": facts?.base })) {
    const checksum = response.headers.get(header);
    if (own && checksum && checksum !== own.checksum) throw new Refusal("The index has just been rebuilt.", rebuilt);
  }
  if (response.ok) return response;
  const failure = await response.json().catch(() => ({ error: `The server answered with status ${response.status}.` }));
  throw new Refusal(failure.error, response.status, failure.column);
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Values} values
 * @param {{signal: AbortSignal, facts?: Facts}} visit
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, values, visit) {
  return (await call(route, values, visit)).json();
}
