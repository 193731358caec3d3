package rank

import (
	"slices"
	"strconv"
	"strings"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/statement"
)

// The answers to "when" are no entities. They are numbered after all names: the years, then the words of the term.
const (
	firstYear     = 1 << 31
	firstTimeWord = firstYear + 10000
)

func (p *part) timeNumber(word string) uint32 {
	atoms := p.Terms[p.TimeTerm()].Atoms
	if at := slices.IndexFunc(atoms, func(a grammar.Atom) bool { return strings.EqualFold(a.Text, word) }); at >= 0 {
		return firstTimeWord + uint32(at)
	}
	if year, err := strconv.ParseUint(word, 10, 13); err == nil {
		return firstYear + uint32(year)
	}
	return statement.NoAnswer
}

// Name returns the name of an answer.
func (r *Ranking) Name(number uint32) string {
	switch {
	case number >= firstTimeWord:
		return r.Query.Terms[r.Query.TimeTerm()].Atoms[number-firstTimeWord].Text
	case number >= firstYear:
		return strconv.Itoa(int(number - firstYear))
	}
	return r.catalog.Name(number)
}

// ID returns the ontology's id of an answer, or "".
func (r *Ranking) ID(number uint32) string {
	if number >= firstYear {
		return ""
	}
	return r.catalog.ID(number)
}

func (r *Ranking) isBroad(number uint32) bool { return number < firstYear && r.catalog.IsBroad(number) }

// number is the reverse of Name. It gives NoAnswer for an unknown name.
func (r *Ranking) number(name string) uint32 {
	if r.Query.TimeTerm() >= 0 {
		return r.parts[0].timeNumber(name)
	}
	if r.catalog != nil {
		if number, ok := r.catalog.Number(name); ok {
			return number
		}
	}
	return statement.NoAnswer
}
