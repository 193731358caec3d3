package match

import (
	"slices"
	"strings"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/internal/terms"
	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/transform/text"
)

// A Mark says what a word has to do with the query. Of two, the higher counts.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Term          // it matches a term
	Answer        // it mentions an entity of the result
	Negated       // it matches a negated term
)

// Marks returns a mark for each word of a sentence of the shard.
func (m *Matches) Marks(sentence *indexer.Sentence) []Mark {
	marks := make([]Mark, len(sentence.Words))
	var own []string
	for i, word := range sentence.Words {
		own = terms.Append(own[:0], word.Text)
		marks[i] = m.markOf(func(p *postings) bool { return p.run == nil && p.matchesOneOf(own) })
	}
	for _, mention := range sentence.Mentions {
		mark := m.mentionMark(sentence, mention)
		for i := mention.First; i < mention.End; i++ {
			marks[i] = max(marks[i], mark)
		}
	}
	m.markPhrases(sentence, marks)
	return marks
}

func (m *Matches) markOf(matches func(*postings) bool) Mark {
	mark := Unmarked
	for i, atoms := range m.terms {
		for j := range atoms {
			if matches(&atoms[j]) {
				mark = max(mark, m.plan.terms[i].mark())
			}
		}
	}
	return mark
}

func (t term) mark() Mark {
	if t.negated {
		return Negated
	}
	return Term
}

func (a *atom) matchesOneOf(terms []string) bool {
	return slices.ContainsFunc(terms, func(term string) bool {
		return a.Kind == grammar.Prefix && strings.HasPrefix(term, a.stem) ||
			slices.ContainsFunc(a.forms, func(forms []string) bool { return slices.Contains(forms, term) })
	})
}

func (m *Matches) mentionMark(sentence *indexer.Sentence, mention indexer.Mention) Mark {
	var said []string
	for _, word := range sentence.Words[mention.First:mention.End] {
		said = text.AppendTerms(said, word.Text)
	}
	unsaid := slices.DeleteFunc(indexer.NameTerms(mention.Name), func(term string) bool {
		return slices.Contains(said, term)
	})
	isAnswer := m.IsAnswer(mention.Entity)
	mark := m.markOf(func(p *postings) bool {
		return !isAnswer && m.mentions(p, mention.Entity) || p.Kind != grammar.Phrase && p.run == nil && p.matchesOneOf(unsaid)
	})
	if isAnswer && (m.only == "" || m.only == mention.Name) {
		return max(mark, Answer)
	}
	return mark
}

func (m *Matches) markPhrases(sentence *indexer.Sentence, marks []Mark) {
	var finder terms.Finder
	for _, t := range m.plan.terms {
		for _, a := range t.atoms {
			if a.run == nil {
				continue
			}
			for _, place := range finder.Find(sentence.Text, a.run) {
				for i, word := range sentence.Words {
					if word.Start < word.End && word.End > place[0].Start && word.Start < place[1].End {
						marks[i] = max(marks[i], t.mark())
					}
				}
			}
		}
	}
}
