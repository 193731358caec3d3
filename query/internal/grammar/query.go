// Package grammar reads queries.
//
//	query = term { (" " | "=") term }
//	term  = [ "-" ] atom { "|" atom }
//	atom  = word | prefix "*" | '"' words '"' | "class:" name | "entity:" name | special [ "*" ]
package grammar

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A Kind is a type of atom.
type Kind uint8

// The kinds of atom.
const (
	Word    Kind = iota // leaves
	Prefix              // lea*
	Phrase              // "edible leaves"
	Class               // class:plant
	Entity              // entity:Albert_Einstein
	Special             // :ee:entity:alberteinstein:*
)

// An Atom is one alternative of a term.
type Atom struct {
	Kind Kind
	Text string // as it was typed
	// Words are the index terms of a Word, Prefix or Phrase. "Einstein's" has
	// two. The last of a Prefix is the prefix itself.
	Words []string
	// Name follows "class:" or "entity:", or is a Special less its star.
	Name string
}

// IsClass reports whether the atom stands for the members of a class.
func (a Atom) IsClass() bool {
	return a.Kind == Class || a.Kind == Special && hasPrefixFold(a.Name, ":e:")
}

// IsEntity reports whether the atom names an entity.
func (a Atom) IsEntity() bool {
	return a.Kind == Entity || a.Kind == Special && hasPrefixFold(a.Name, ":ee:")
}

// ClassAtom returns the atom class:name.
func ClassAtom(name string) Atom { return namedAtom(Class, "class:", name) }

// EntityAtom returns the atom entity:name.
func EntityAtom(name string) Atom { return namedAtom(Entity, "entity:", name) }

// namedAtom spells what would end the atom "_", since only letters and digits count in a name.
func namedAtom(kind Kind, label, name string) Atom {
	name = strings.Map(func(r rune) rune {
		if EndsAtom(r) || unicode.IsControl(r) || strings.ContainsRune(Quotes+"*", r) {
			return '_'
		}
		return r
	}, name)
	return Atom{Kind: kind, Text: label + name, Name: name}
}

// A Term holds where one of its atoms does or, if negated, where none does.
type Term struct {
	Atoms   []Atom
	Negated bool
	Bound   bool // "=" ties it to the term before
}

func (t Term) String() string {
	var s strings.Builder
	t.write(&s)
	return s.String()
}

func (t Term) write(s *strings.Builder) {
	if t.Negated {
		s.WriteByte('-')
	}
	for i, atom := range t.Atoms {
		if i > 0 {
			s.WriteByte('|')
		}
		s.WriteString(atom.Text)
	}
}

// A Query is the terms that must all hold.
type Query struct {
	Terms   []Term
	Ignored []string // the articles, prepositions and linking words left out
}

// String spells the query so that Parse reads it as the same terms.
func (q Query) String() string {
	var s strings.Builder
	for i, term := range q.Terms {
		if term.Bound {
			s.WriteByte('=')
		} else if i > 0 {
			s.WriteByte(' ')
		}
		term.write(&s)
	}
	return s.String()
}

// Atoms yields the atoms of all terms.
func (q Query) Atoms() iter.Seq[Atom] {
	return func(yield func(Atom) bool) {
		for _, term := range q.Terms {
			for _, atom := range term.Atoms {
				if !yield(atom) {
					return
				}
			}
		}
	}
}

// AsksForSomething reports whether some term is not negated.
func (q Query) AsksForSomething() bool {
	return slices.ContainsFunc(q.Terms, func(t Term) bool { return !t.Negated })
}

// FirstClass returns the index of the first term that asks for a class, or -1.
func (q Query) FirstClass() int {
	return slices.IndexFunc(q.Terms, func(t Term) bool {
		return !t.Negated && slices.ContainsFunc(t.Atoms, Atom.IsClass)
	})
}

// With returns a copy of the query in which term i has other atoms.
func (q Query) With(i int, atoms ...Atom) Query {
	q.Terms = slices.Clone(q.Terms)
	q.Terms[i].Atoms = atoms
	return q
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}
