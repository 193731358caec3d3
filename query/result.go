package query

// NoEntities is the Options.MaxEntities that leaves a result's entities uncounted.
const NoEntities = -1

// Options shape a search. The zero value asks for all hits and all entities.
type Options struct {
	Scope Scope
	// Offset hits are skipped, and at most Limit returned; 0 is no limit.
	Offset, Limit int
	// EntityOffset and MaxEntities do the same for the entities.
	EntityOffset, MaxEntities int
	// Witnesses is how many of its best hits each entity comes with.
	Witnesses int
	// Subclasses is how many classes are offered to narrow the result by.
	Subclasses int
	// Entity keeps only the hits that have the entity of this name.
	Entity string
	// Spans asks for the Spans of each hit.
	Spans bool
}

// A Result is what a search found.
type Result struct {
	// Query is the query as it was read: less the Ignored words, and with the
	// class that its first word stands for.
	Query string `json:"query"`
	// Total counts the sentences that match.
	Total    int      `json:"total"`
	Entities []Entity `json:"entities"`
	Hits     []Hit    `json:"hits"`
	// TotalEntities counts the entities, listed or not.
	TotalEntities int `json:"total_entities"`
	// Answered counts the hits that have an entity. They come before the others.
	Answered int      `json:"answered"`
	Ignored  []string `json:"ignored"`
	// Unmatched has the classes and entities that the index lacks and, if
	// there are no hits, the terms that match nothing on their own.
	Unmatched  []Unmatched  `json:"unmatched"`
	Subclasses []Suggestion `json:"subclasses,omitzero"`
}

// An Entity is a member of the query's first class.
type Entity struct {
	Name  string `json:"name"`  // as in the rows, with "_" for a space
	Count int    `json:"count"` // of hits
	// Broad marks a kind such as "tree". These come after all other entities.
	Broad     bool  `json:"broad,omitzero"`
	Witnesses []Hit `json:"witnesses,omitzero"`
}

// A Hit is a sentence that matches.
type Hit struct {
	Source      string   `json:"source"`
	Doc         uint64   `json:"doc"`
	Title       string   `json:"title"`
	URL         string   `json:"url"`
	Text        string   `json:"text"`
	Subsentence string   `json:"subsentence"`
	Entities    []string `json:"entities"`
	// Spans, joined, are Text.
	Spans []Span `json:"spans,omitzero"`
}

// A Span is a piece of text that is shown in one way.
type Span struct {
	Text string `json:"text"`
	// Inside marks a piece of the sub-sentence that matched.
	Inside bool `json:"inside,omitzero"`
	Mark   Mark `json:"mark,omitzero"`
}

// A Mark says what a span has to do with the query. Most have none.
type Mark string

// The marks.
const (
	MarkTerm    Mark = "term"
	MarkEntity  Mark = "entity" // an entity of the result
	MarkNegated Mark = "negated"
)

// An Unmatched is a part of a query that no sentence has.
type Unmatched struct {
	Term string `json:"term"`
	// Suggestions are the classes or entities that may have been meant.
	Suggestions []Suggestion `json:"suggestions"`
}

// A Suggestion is a way to go on with a query.
type Suggestion struct {
	Kind  string `json:"kind"`  // "word", "class" or "entity"
	Text  string `json:"text"`  // the atom, such as "class:herb"
	Query string `json:"query"` // the whole query with that atom
	Count int    `json:"count"` // the Total of that query
}
