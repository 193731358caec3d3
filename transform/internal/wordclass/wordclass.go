// Package wordclass tells the kinds of word that rules of grammar ask for. Its
// table is derived from WordNet by generate/classes.go, which defines each class.
package wordclass

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// A Class is a kind of word. It holds for the word's common senses in one part of speech.
type Class uint8

// The classes.
const (
	Person       Class = iota // niece, baker
	Period                    // year, morning
	Joint                     // amalgam, junction, son: a noun for the items after its "of" taken together
	Reporting                 // said, insisted: a verb that takes a clause
	Intransitive              // slept, arrived: a verb that hardly takes an object
	Mutual                    // met, merged: a verb for what its subjects do to each other
	Verdict                   // great, lousy: an adjective that judges
)

var names = []string{"person", "period", "joint", "reporting", "intransitive", "mutual", "verdict"}

// table has a line for each word: the word, then its classes.
//
//go:embed classes.txt
var table string

var classes = sync.OnceValue(func() map[string]uint8 {
	sets := make(map[string]uint8, strings.Count(table, "\n"))
	for line := range strings.Lines(table) {
		word, rest, _ := strings.Cut(line, " ")
		for name := range strings.FieldsSeq(rest) {
			sets[word] |= 1 << slices.Index(names, name)
		}
	}
	return sets
})

// Has reports whether a word, in any letter case, is of the class. A noun must be singular.
func (c Class) Has(word string) bool { return classes()[strings.ToLower(word)]&(1<<c) != 0 }
