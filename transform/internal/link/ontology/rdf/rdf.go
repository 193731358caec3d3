// Package rdf streams the triples of Turtle, N-Triples and RDF/XML.
//
// It takes all that the W3C's grammars allow, and what big public graphs add to
// that: any character in an IRI, an unknown escape, a prefix that is not declared.
package rdf

import (
	"strconv"
	"strings"

	"github.com/csd/csd/internal/lazy"
)

// A Kind is what a Term is.
type Kind uint8

// The kinds of term.
const (
	IRI Kind = iota
	Blank
	Literal
)

// A Term is the subject or object of a Triple.
type Term struct {
	Kind     Kind
	Value    string // a blank node's holds only within its file
	Local    string // what followed the prefix of an IRI, if it was written with one
	Language string // of a literal, in lower case
}

// A Triple is one statement. Its Predicate is an IRI.
type Triple struct {
	Subject   Term
	Predicate string
	Object    Term
}

// Input past these limits is refused.
const (
	MaxDepth     = 1000
	MaxTermBytes = 16 << 20
)

const (
	namespace = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
	typeIRI   = namespace + "type"
)

// blanks makes nodes whose names no file can hold.
type blanks int

func (b *blanks) next() Term {
	*b++
	return Term{Kind: Blank, Value: " " + strconv.Itoa(int(*b))}
}

var (
	absolute = lazy.Regexp(`^[A-Za-z][A-Za-z0-9+.-]*:`)
	iriParts = lazy.Regexp(`(?s)^([^:/?#]+:)?(//[^/?#]*)?([^?#]*)(\?[^#]*)?(#.*)?$`)
)

// resolve follows RFC 3986, section 5.2. Package url would also escape the letters that an IRI may hold.
func resolve(base, reference string) string {
	if base == "" || absolute().MatchString(reference) {
		return reference
	}
	const scheme, host, path, query, fragment = 1, 2, 3, 4, 5
	b, r := iriParts().FindStringSubmatch(base), iriParts().FindStringSubmatch(reference)
	r[path] = r[scheme] + r[path] // what is not absolute has no scheme
	switch {
	case r[host] != "":
		b[host] = r[host]
	case r[path] == "" && r[query] == "":
		r[path], r[query] = b[path], b[query]
	case r[path] == "":
		r[path] = b[path]
	case r[path][0] == '/':
	case b[host] != "" && b[path] == "":
		r[path] = "/" + r[path]
	default:
		r[path] = b[path][:strings.LastIndexByte(b[path], '/')+1] + r[path]
	}
	return b[scheme] + b[host] + withoutDots(r[path]) + r[query] + r[fragment]
}

func withoutDots(path string) string {
	segments := strings.Split(path, "/")
	var kept []string
	for i, segment := range segments {
		if segment == ".." && len(kept) > 1 {
			kept = kept[:len(kept)-1]
		}
		switch {
		case segment != "." && segment != "..":
			kept = append(kept, segment)
		case i == len(segments)-1:
			kept = append(kept, "")
		}
	}
	return strings.Join(kept, "/")
}
