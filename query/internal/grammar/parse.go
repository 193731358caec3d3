package grammar

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits on a query's size.
const (
	MaxCharacters = 2000
	MaxWords      = 64 // words, prefixes, classes and entities together
)

// An Error is a fault in a query.
type Error struct {
	Column  int // in characters, from 1
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Message) }

type parser struct {
	input string
	at    int
	words int
	query Query
}

// Parse reads a query. A fault is an *Error.
func Parse(input string) (Query, error) {
	query, err := parsePart(input)
	if err != nil {
		return Query{}, err
	}
	p := parser{input: input}
	p.skipSpace()
	switch {
	case query.AsksForSomething():
		return query, nil
	case len(query.Terms) > 0:
		return Query{}, p.fault(p.at, "there are only negated terms; add a word to search for")
	case len(query.Ignored) > 0:
		return Query{}, p.fault(p.at, "articles, prepositions and linking words are ignored; put them in quotes to search for them")
	}
	return Query{}, p.fault(0, "there is no word to search for")
}

// parsePart reads the start of a query, which need not yet ask for anything.
func parsePart(input string) (Query, error) {
	p := parser{input: input}
	if err := p.checkCharacters(); err != nil {
		return Query{}, err
	}
	bound := false // whether "=" leads back to a term that was kept
	for p.skipSpace(); p.at < len(input); {
		term, err := p.term()
		if err != nil {
			return Query{}, err
		}
		if len(term.Atoms) > 0 {
			term.Bound, bound = bound, true
			p.query.Terms = append(p.query.Terms, term)
		}
		if !p.accept('=') {
			bound = false
		} else if p.at == len(input) {
			return Query{}, p.fault(strings.LastIndexByte(input, '='), `"=" needs a term after it`)
		}
	}
	return p.query, nil
}

func (p *parser) checkCharacters() error {
	count := 0
	for at, r := range p.input {
		if count++; count > MaxCharacters {
			return p.fault(at, fmt.Sprintf("a query may have at most %d characters", MaxCharacters))
		}
		if r == utf8.RuneError && !strings.HasPrefix(p.input[at:], "\ufffd") {
			return p.fault(at, "this is not UTF-8 text")
		}
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return p.fault(at, fmt.Sprintf("%U is a control character", r))
		}
	}
	return nil
}

// term returns a term with no atoms if all of them are ignored.
func (p *parser) term() (Term, error) {
	var term Term
	if p.peek() == '-' {
		term.Negated = true
		if p.at++; p.atEndOfAtom() || p.peek() == '-' {
			return term, p.fault(p.at-1, `"-" needs a word directly after it`)
		}
	}
	for {
		start := p.at
		atom, err := p.atom()
		if err != nil {
			return term, err
		}
		atom.Text = p.input[start:p.at]
		if p.words += max(1, len(atom.Words)); p.words > MaxWords {
			return term, p.fault(start, fmt.Sprintf("a query may have at most %d words", MaxWords))
		}
		if atom.Kind != Word || len(atom.Words) > 0 {
			term.Atoms = append(term.Atoms, atom)
		}
		if !p.accept('|') {
			return term, nil
		}
		if p.at == len(p.input) {
			return term, p.fault(strings.LastIndexByte(p.input, '|'), `"|" needs a word after it`)
		}
		if p.peek() == '-' {
			return term, p.fault(p.at, `"-" goes before the first alternative, and negates them all`)
		}
	}
}

// accept skips an operator, if one is next, and the space around it.
func (p *parser) accept(operator rune) bool {
	if p.skipSpace(); p.peek() != operator {
		return false
	}
	p.at++
	p.skipSpace()
	return true
}

func (p *parser) skipSpace() {
	p.at = len(p.input) - len(strings.TrimLeftFunc(p.input[p.at:], unicode.IsSpace))
}

func (p *parser) peek() rune {
	r, _ := utf8.DecodeRuneInString(p.input[p.at:])
	return r
}

func (p *parser) atEndOfAtom() bool { return p.at == len(p.input) || EndsAtom(p.peek()) }

// EndsAtom reports whether a character outside quotes separates atoms.
func EndsAtom(r rune) bool { return r == '=' || r == '|' || unicode.IsSpace(r) }

func (p *parser) fault(at int, message string) error {
	return &Error{Column: utf8.RuneCountInString(p.input[:at]) + 1, Message: message}
}
