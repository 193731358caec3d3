// Lets a reader mark hits right or wrong, and save the marks as a truth file.

/**
 * An entity and its sentence. They may be listed under several indexes.
 * @typedef {{query: string, line: string, mark: string, buttons: HTMLButtonElement[]}} Verdict
 */

/** @type {Map<string, Verdict>} */
const verdicts = new Map();
let unsaved = false;

/** @param {string} selector */
function all(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * A line of the truth file. A space keeps a spreadsheet from taking a field for a formula.
 * @param {DOMStringMap} data
 */
function line({ query = "", entity = "", text = "" }) {
  const fields = [query, entity, text].map((field) => field.replace(/[\p{Cc}\u2028\u2029]/gu, " "));
  return fields.map((field) => field.replace(/^["=+@-]/, " $&")).join("\t");
}

/** @param {Verdict} verdict */
function show(verdict) {
  for (const button of verdict.buttons) button.ariaPressed = String(button.value === verdict.mark);
}

/** @param {string} mark */
function marked(mark) {
  return [...verdicts.values()].filter((verdict) => verdict.mark === mark);
}

function showProgress() {
  const count = (/** @type {string} */ mark) => marked(mark).length;
  all("#progress")[0].textContent =
    `${count("right")} right, ${count("wrong")} wrong, ${count("")} not marked. Only what is marked right will count as right.`;
}

function truthFile() {
  const lines = new Set(all("#carried span").map(({ dataset }) => line(dataset)));
  for (const verdict of marked("right")) lines.add(verdict.line);
  // A wrong hit has no line, but a query with nothing right must still count as judged.
  const answered = new Set(marked("right").map(({ query }) => query));
  for (const { query } of marked("wrong")) if (!answered.has(query)) lines.add(line({ query }));
  return [...lines].map((text) => `${text}\n`).join("");
}

for (const element of all(".verdict")) {
  const hit = /** @type {HTMLElement} */ (element.closest(".hit")).dataset;
  const key = line({ ...hit, ...element.dataset });
  const verdict = verdicts.get(key) ?? {
    query: hit.query ?? "",
    line: key,
    mark: element.dataset.mark ?? "",
    buttons: [],
  };
  verdicts.set(key, verdict);
  for (const button of element.querySelectorAll("button")) {
    verdict.buttons.push(button);
    button.addEventListener("click", () => {
      verdict.mark = verdict.mark === button.value ? "" : button.value;
      unsaved = true;
      show(verdict);
      showProgress();
    });
  }
  show(verdict);
}
showProgress();

all("#save")[0].addEventListener("click", () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([truthFile()], { type: "text/tab-separated-values" }));
  link.download = "truth.tsv";
  link.click();
  unsaved = false;
});

addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
