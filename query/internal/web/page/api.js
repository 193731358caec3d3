/** An answer of the server other than 200, or none at all. */
export class Refusal extends Error {
  /** @param {string} message */
  constructor(message, column = 0) {
    super(message);
    this.column = column;
  }
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Record<string, string | number>} parameters
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, parameters, signal) {
  const search = new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));
  const response = await fetch(`api/${route}?${search}`, { signal }).catch(() => {
    throw new Refusal("The server does not answer. Is csd serve still running?");
  });
  if (response.ok) return response.json();
  const failure = await response.json().catch(() => ({ error: `The server answered with status ${response.status}.` }));
  throw new Refusal(failure.error, failure.column);
}
