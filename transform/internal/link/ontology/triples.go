package ontology

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/rows"
)

type relation int

const (
	unknown relation = iota
	typeOf
	subclassOf
	labelled
	alsoLabelled
)

// relations holds the Key of each predicate's last part, in the terms of RDFS, SKOS, schema.org, YAGO and Wikidata.
var relations = map[string]relation{
	"type": typeOf, "a": typeOf, "isa": typeOf, "instanceof": typeOf, "p31": typeOf,
	"p106":       typeOf, // occupation
	"subclassof": subclassOf, "subclass": subclassOf, "p279": subclassOf,
	"p171":  subclassOf, // parent taxon
	"label": labelled, "preflabel": labelled, "name": labelled,
	"altlabel": alsoLabelled, "alternatename": alsoLabelled, "redirectedfrom": alsoLabelled,
}

type triple struct {
	subject  string
	relation relation
	object   string
	language string // of a literal
}

var (
	// A term is an <IRI>, a "literal" with its language or type, or a bare word. YAGO's IRIs hold characters that N-Triples forbids.
	term        = regexp.MustCompile(`^\s*(<[^>]*>|"(?:[^"\\]|\\.)*"(?:@[\w-]+|\^\^\S*[^\s.])?|[^\s<"]\S*)`)
	literal     = regexp.MustCompile(`^"(.*)"(?:@([\w-]+)|\^\^.*)?$`)
	unicodeCode = regexp.MustCompile(`\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\.`)

	reorderedHeader = regexp.MustCompile(`^((subject|predicate|object) ?){3}$`)
	errNoTriple     = errors.New("a line needs a subject, a predicate and an object, as N-Triples or with tabs between them")
	errTurtle       = errors.New("this looks like Turtle, whose statements span lines; convert it to N-Triples")
)

// readTriples passes on the triples whose predicate it knows.
func readTriples(r io.Reader, source string, use func(triple)) error {
	lines := files.NewLines(r, source)
	for lines.Next() {
		line := strings.TrimSpace(lines.Text())
		if line == "" || line[0] == '#' || line[0] == '@' {
			continue
		}
		t, err := parseTriple(line)
		if err != nil {
			return lines.Errorf("%w", err)
		}
		if t.relation != unknown {
			use(t)
		}
	}
	return lines.Err()
}

func parseTriple(line string) (triple, error) {
	terms := splitTerms(line)
	if len(terms) > 3 && terms[len(terms)-1] == "." {
		terms = terms[:len(terms)-1]
	}
	if len(terms) > 3 && relationOf(terms[1]) == unknown && strings.Contains(line, "\t") {
		terms = terms[1:] // YAGO's TSV starts with the fact's id
	}
	switch {
	case len(terms) > 0 && (terms[len(terms)-1] == ";" || terms[len(terms)-1] == ","):
		return triple{}, errTurtle
	case len(terms) < 3 || terms[2] == ".":
		return triple{}, errNoTriple
	case len(terms) > 3 && !strings.Contains(line, "\t") && !strings.HasPrefix(terms[3], "<"):
		return triple{}, fmt.Errorf("%w; a name with spaces needs tabs around it", errNoTriple)
	}
	if heading := strings.ToLower(strings.Join(terms, " ")); reorderedHeader.MatchString(heading) && heading != "subject predicate object" {
		return triple{}, errors.New("the columns must come in the order subject, predicate, object")
	}
	t := triple{relation: relationOf(terms[1])}
	t.subject, _ = valueOf(terms[0])
	t.object, t.language = valueOf(terms[2])
	return t, nil
}

func splitTerms(line string) (terms []string) {
	if columns := strings.Split(strings.TrimSuffix(line, " ."), "\t"); len(columns) >= 3 {
		for _, column := range columns {
			if column = strings.TrimSpace(column); column != "" {
				terms = append(terms, column)
			}
		}
		return terms
	}
	for line != "" {
		found := term.FindStringSubmatch(line)
		if found == nil {
			return nil
		}
		terms, line = append(terms, found[1]), line[len(found[0]):]
	}
	return terms
}

func relationOf(predicate string) relation {
	value, _ := valueOf(predicate)
	return relations[rows.Key(value[strings.LastIndexAny(value, "/#:")+1:])]
}

// valueOf takes the brackets or quotes and the escapes off a term.
func valueOf(term string) (value, language string) {
	if parts := literal.FindStringSubmatch(term); parts != nil {
		value, language = parts[1], strings.ToLower(parts[2])
	} else {
		value = strings.TrimSuffix(strings.TrimPrefix(term, "<"), ">")
	}
	if strings.Contains(value, `\`) {
		value = unicodeCode.ReplaceAllStringFunc(value, func(escape string) string {
			if r, _, _, err := strconv.UnquoteChar(escape, '"'); err == nil {
				return string(r)
			}
			return escape[1:]
		})
	}
	return value, language
}

var (
	prefixed  = regexp.MustCompile(`^(?:[a-z][a-z0-9]*|_):([^\s_])`)
	yagoClass = regexp.MustCompile(`^(?:wordnet_(.+)_1(\d{8})|wikicat(?:egory)?_(.+))$`)
)

// nameOf makes a name of an identifier, and finds the WordNet offset in one of YAGO's.
func nameOf(identifier string) (name, offset string) {
	if strings.Contains(identifier, "://") {
		identifier = identifier[strings.LastIndexAny(strings.TrimRight(identifier, "/#"), "/#")+1:]
		if plain, err := url.PathUnescape(identifier); err == nil {
			identifier = plain
		}
	} else {
		identifier = prefixed.ReplaceAllString(identifier, "$1")
	}
	if parts := yagoClass.FindStringSubmatch(identifier); parts != nil {
		identifier, offset = parts[1]+parts[3], parts[2]
	}
	return oneLine(spaced(identifier)), offset
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }
