// The answers of the API, as far as the page reads them. docs/server.md has them all.

interface Span {
  text: string;
  inside?: boolean;
  mark?: "term" | "entity" | "negated";
}

interface Hit {
  source: string;
  doc: number;
  title: string;
  url: string;
  text: string;
  entities: string[];
  spans: Span[];
}

interface Entity {
  name: string;
  count: number;
  broad?: boolean;
  witnesses: Hit[];
}

interface Suggestion {
  kind: "word" | "class" | "entity";
  text: string;
  query: string;
  count: number;
}

interface Result {
  query: string;
  total: number;
  total_entities: number;
  answered: number;
  entities: Entity[];
  hits: Hit[];
  unmatched: { term: string; suggestions: Suggestion[] }[];
  subclasses?: Suggestion[];
}

interface ComparedHit extends Hit {
  reason?: "split" | "negated" | "missing";
  subsentences?: { spans: Span[] }[];
  lost_entities?: string[];
}

interface Difference {
  query: string;
  base_total: number;
  total: number;
  kept_total: number;
  dropped_total: number;
  added_total: number;
  kept: ComparedHit[];
  dropped: ComparedHit[];
  added: ComparedHit[];
}

interface Decomposition {
  words: string[];
  subsentences: { text: string; words: number[] }[];
  constituents: { kind: string; start: number; end: number }[];
  limited?: boolean;
}

interface IndexFacts {
  index: string;
  method: string;
  sentences: number;
  subsentences: number;
  built: string;
}

interface Facts extends IndexFacts {
  base?: IndexFacts;
  methods: string[];
  default_method: string;
}

interface Answers {
  search: Result;
  suggest: { suggestions: Suggestion[] };
  compare: { queries: Difference[] };
  decompose: Decomposition;
  index: Facts;
}

// What the page's address says. The empty view is the page's choice.
interface State {
  view: string;
  q: string;
  scope: string;
  sentence: string;
}

// What a view is drawn from. The signal ends when the reader moves on.
interface Visit {
  state: State;
  facts: Facts;
  signal: AbortSignal;
}
