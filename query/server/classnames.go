package server

import (
	"strings"
	"sync"

	"github.com/csd/csd/query"
	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/transform/ingest"
)

// An index has only the keys of its classes, as rows do, so WordNet supplies the names.
var classNames = sync.OnceValues(func() (map[string]string, error) {
	wordNet, err := ingest.LoadOntology()
	if err != nil {
		return nil, err
	}
	return wordNet.ClassNames(), nil
})

// spellClasses turns class:woodyplant into class:woody_plant, which asks for the same.
func spellClasses(suggestions []query.Suggestion) error {
	for i, suggestion := range suggestions {
		key, isClass := strings.CutPrefix(suggestion.Text, "class:")
		if !isClass {
			continue
		}
		names, err := classNames()
		if err != nil {
			return err
		}
		if name, ok := names[key]; ok {
			suggestions[i].Text = grammar.ClassAtom(name).Text
			suggestions[i].Query = strings.ReplaceAll(suggestion.Query, suggestion.Text, suggestions[i].Text)
		}
	}
	return nil
}
