package server

import "math"

// The limits of one request.
const (
	largestPage     = 1000
	defaultPage     = 20
	mostSuggestions = 50
	mostTextLength  = 2000
)

// A parameter is read by the handlers and described in openapi.json from this one definition.
type parameter struct {
	name, about string
	kind        string // in JSON Schema; empty for a string
	required    bool
	choices     []string // the first is the default

	missing, least, most int // of an integer
}

func integer(name string, missing, least, most int, about string) parameter {
	return parameter{name: name, about: about, kind: "integer", missing: missing, least: least, most: most}
}

var (
	queryParameter = parameter{name: "q", about: "A query or a question", required: true}
	draftParameter = parameter{name: "q", about: "A query whose last word is being typed"}
	scopeParameter = parameter{
		name: "scope", about: "Where the terms must meet", choices: []string{"subsentence", "sentence"},
	}
	spansParameter  = parameter{name: "spans", about: "Cut each text into marked spans", kind: "boolean"}
	entityParameter = parameter{name: "entity", about: "Keep only the hits of the entity with this name"}

	offsetParameter       = integer("offset", 0, 0, math.MaxInt32, "Hits to skip")
	limitParameter        = integer("limit", defaultPage, 0, largestPage, "Hits to list; 0 means the most")
	entityOffsetParameter = integer("entity_offset", 0, 0, math.MaxInt32, "Entities and rows to skip")
	entityLimitParameter  = integer("entity_limit", 0, 0, largestPage,
		"Entities and rows to list. Times witnesses it is at most 1,000; 0 means the most")
	witnessesParameter   = integer("witnesses", 0, 0, largestPage, "Hits that each entity or row comes with")
	subclassesParameter  = integer("subclasses", 0, 0, mostSuggestions, "Classes to offer that narrow the result")
	suggestionsParameter = integer("limit", 8, 1, mostSuggestions, "Suggestions to list")

	sentenceParameter = parameter{name: "sentence", about: "At most 2,000 characters", required: true}
	methodParameter   = parameter{name: "method", about: "One of the methods that /api/index lists"}
)
