package transform

import (
	"strings"

	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// A Decomposition shows how one sentence is split.
type Decomposition struct {
	Sentence     string        `json:"sentence"`
	Subsentences []Subsentence `json:"subsentences"`
	Words        []string      `json:"words"`
	// Constituents are ordered by Start, an outer one before those inside it.
	Constituents []Constituent `json:"constituents"`
	// Brackets is the words with the constituents around them.
	Brackets string `json:"brackets"`
	// Limited says that the sentence was split less than it might have been,
	// because it passed a limit or could not be analysed.
	Limited bool `json:"limited,omitempty"`
}

// A Subsentence is a set of words that belong together.
type Subsentence struct {
	Text  string `json:"text"`
	Words []int  `json:"words"` // ascending indexes into the sentence's
}

// A Constituent is a bracket around the words from Start up to End.
type Constituent struct {
	Kind  string `json:"kind"` // REL, RELA, LIT or SEP
	Start int    `json:"start"`
	End   int    `json:"end"`
}

// Decompose splits one sentence of ordinary text.
func (t *Transformer) Decompose(sentence string) Decomposition {
	tokens := text.Tokens(sentence)
	s := &rows.Sentence{Text: sentence, Rows: make([]rows.Row, len(tokens))}
	for i, token := range tokens {
		s.Rows[i].Word = token.Text
	}
	return t.Explain(s)
}

// Explain is Decompose for a sentence that is already cut into rows.
func (t *Transformer) Explain(s *rows.Sentence) Decomposition {
	p := t.takeSplitter()
	defer t.putBack(p)
	p.read(s)
	tree, groups, summary := p.split()

	d := Decomposition{
		Sentence: s.Wording(), Words: s.Words(), Limited: summary.Limited+summary.Failed > 0,
		Subsentences: []Subsentence{}, Constituents: []Constituent{},
	}
	var spans []constituent.Span
	if tree != nil {
		spans = constituent.Spans(tree)
	}
	for _, span := range spans {
		d.Constituents = append(d.Constituents, Constituent{span.Kind.String(), span.Start, span.End})
	}
	d.Brackets = constituent.Brackets(d.Words, spans)
	if len(groups) == 0 && len(d.Words) > 0 {
		groups = [][]int{make([]int, len(d.Words))}
		for i := range groups[0] {
			groups[0][i] = i
		}
	}
	glued := gluedWords(d.Sentence, d.Words)
	for _, group := range groups {
		d.Subsentences = append(d.Subsentences, Subsentence{join(d.Words, glued, group), group})
	}
	return d
}

// gluedWords marks the words that follow the one before with no space between.
func gluedWords(sentence string, words []string) []bool {
	glued := make([]bool, len(words))
	for i, word := range words {
		gap := strings.Index(sentence, word)
		if gap < 0 {
			break
		}
		glued[i], sentence = gap == 0, sentence[gap+len(word):]
	}
	return glued
}

func join(words []string, glued []bool, group []int) string {
	var b strings.Builder
	last := -1
	for _, word := range group {
		follows := last == word-1
		switch touches := glued[word] && (follows || closesPhrase(words[word])); {
		case last < 0:
		case !follows && isStop(words[last]) && isStop(words[word]):
			continue // it ends a later sentence
		case !touches:
			b.WriteByte(' ')
		}
		b.WriteString(words[word])
		last = word
	}
	return b.String()
}

func closesPhrase(word string) bool { return len(word) == 1 && strings.ContainsAny(word, ".,;:!?)") }

func isStop(word string) bool { return word == "." || word == "!" || word == "?" }
