package grammar

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

// describe shows what each atom asks for, where String shows how it was typed.
func describe(q Query) string {
	described := Query{}
	for _, term := range q.Terms {
		var atoms []Atom
		for _, atom := range term.Atoms {
			kind := [...]string{"word", "prefix", "phrase", "class", "entity", "special"}[atom.Kind]
			atoms = append(atoms, Atom{Text: fmt.Sprintf("%s(%s%s)", kind, strings.Join(atom.Words, " "), atom.Name)})
		}
		term.Atoms = atoms
		described.Terms = append(described.Terms, term)
	}
	return described.String()
}

var readings = []struct{ input, want string }{
	{`edible leaves`, `word(edible) word(leaves)`},
	{"  Édible\tLEAVES?\r\n", `word(edible) word(leaves)`},
	{`edible=leaf|leaves -toxic|bitter`, `word(edible)=word(leaf)|word(leaves) -word(toxic)|word(bitter)`},
	{`edible = leaf | leaves`, `word(edible)=word(leaf)|word(leaves)`},
	{`edible=-toxic`, `word(edible)=-word(toxic)`},
	{`the plants with leaves and roots`, `word(plants) word(leaves) word(roots)`},
	{`died=of=fever`, `word(died)=word(fever)`},
	{`died of=fever`, `word(died) word(fever)`},
	{`died=of fever`, `word(died) word(fever)`},
	{`born in|near|outside -the`, `word(born) word(outside)`},
	{`"of" "Salt, and Pepper"`, `phrase(of) phrase(salt and pepper)`},
	{`“a|b = c”|d`, `phrase(a | b = c)|word(d)`},
	{`two-year Einstein's U.S.`, `word(two-year) word(einstein 's) word(u.s)`},
	{`a* non-* U.S.* Einstein's*`, `prefix(a) prefix(non-) prefix(u.s) prefix(einstein 's)`},
	{`Class:plant entity:Mercury_(planet) entity:"Ayn Rand"`, `class(plant) entity(Mercury_(planet)) entity(Ayn Rand)`},
	{`:e:entity:plant:*=:ee:entity:taro:Taro`, `special(:e:entity:plant:)=special(:ee:entity:taro:Taro)`},
	{`ratio : 3:1`, `word(ratio) word(3:1)`},
}

func TestParse(t *testing.T) {
	for _, test := range readings {
		query, err := Parse(test.input)
		if got := describe(query); err != nil || got != test.want {
			t.Errorf("Parse(%q) = %s, %v; want %s", test.input, got, err, test.want)
		}
	}
}

var faults = []struct {
	input  string
	column int
	cause  string
}{
	{``, 1, "no word"},
	{` ?! `, 1, "no word"},
	{`of the`, 1, "ignored"},
	{` -toxic -bitter`, 2, "only negated"},
	{`the -toxic`, 1, "only negated"},
	{`café "edible leaves`, 6, "never closed"},
	{`x ""`, 3, "between the quotes"},
	{`"edible"leaves`, 9, "closing quote"},
	{`edible"leaves"`, 7, "must start"},
	{`leaf| `, 5, `"|" needs a word after`},
	{`|leaf`, 1, `"|" needs a word before`},
	{`leaf||root`, 6, `"|" needs a word before`},
	{`leaf=`, 5, `"=" needs a term after`},
	{`leaf==root`, 6, `"=" needs a word before`},
	{`leaf - root`, 6, `"-" needs`},
	{`leaf --root`, 6, `"-" needs`},
	{`leaf|-root`, 6, "first alternative"},
	{`leaf *`, 6, "one letter"},
	{`*eaf`, 1, "only end"},
	{`lea**`, 4, "only end"},
	{`class: plant`, 7, "needs a name"},
	{`entity:Al*`, 10, "whole name"},
	{"ab\x1b[0m", 3, "control character"},
	{"ab\xff", 3, "UTF-8"},
	{strings.Repeat("é", MaxCharacters+1), MaxCharacters + 1, "2000 characters"},
	{strings.Repeat("x|", MaxWords) + "x", 2*MaxWords + 1, "64 words"},
	{`"` + strings.Repeat("x ", MaxWords+1) + `"`, 1, "64 words"},
}

func TestFaultsNameCauseAndColumn(t *testing.T) {
	for _, test := range faults {
		_, err := Parse(test.input)
		var fault *Error
		if !errors.As(err, &fault) || fault.Column != test.column || !strings.Contains(fault.Message, test.cause) {
			t.Errorf("Parse(%.40q) fails with %v; want column %d: %s", test.input, err, test.column, test.cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range readings {
		f.Add(test.input)
	}
	for _, test := range faults {
		f.Add(test.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		query, err := Parse(input)
		if err != nil {
			var fault *Error
			if !errors.As(err, &fault) || fault.Column < 1 || fault.Column > utf8.RuneCountInString(input)+1 {
				t.Fatalf("Parse(%q) fails with %v", input, err)
			}
			return
		}
		if again, err := Parse(query.String()); err != nil || describe(again) != describe(query) {
			t.Fatalf("%q reads as %q, and that as %q, %v", input, query, again, err)
		}
	})
}
