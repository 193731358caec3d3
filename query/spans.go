package query

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/store"
	"github.com/csd/csd/query/internal/match"
)

var markNames = [...]Mark{match.Term: MarkTerm, match.Answer: MarkEntity, match.Negated: MarkNegated}

// wording joins some words of a sentence.
func wording(sentence *store.Sentence, words []int32) string {
	var joined strings.Builder
	joined.Grow(len(sentence.Text))
	for i, word := range words {
		joined.WriteString(gapBefore(sentence, words, i))
		joined.WriteString(sentence.Tokens[word].Text)
	}
	return joined.String()
}

// gapBefore returns a space, or nothing where the text has none, as before a comma.
func gapBefore(sentence *store.Sentence, words []int32, i int) string {
	if i == 0 {
		return ""
	}
	before, word := sentence.Tokens[words[i-1]], sentence.Tokens[words[i]]
	if word.Start == word.End || word.Start == 0 || sentence.Text[word.Start-1] == ' ' {
		return " "
	}
	if before.End == word.Start && before.Start < before.End || strings.Trim(word.Text, ".,;:!?)") == "" {
		return ""
	}
	return " "
}

// A style is how one byte of text is shown.
type style struct {
	inside bool
	mark   match.Mark
	entity string
}

// spansInText cuts the whole text into spans. Only the given words are marked.
func spansInText(sentence *store.Sentence, words []int32, marks []match.Mark) []Span {
	styles := make([]style, len(sentence.Text))
	for _, i := range words {
		own := style{true, marks[i], ""}
		if marks[i] != match.Unmarked {
			own.entity = entityAt(sentence, int(i))
		}
		for at := sentence.Tokens[i].Start; at < sentence.Tokens[i].End; at++ {
			styles[at] = own
		}
	}
	return spans(sentence.Text, styles)
}

// entityAt returns the name of the entity that a token mentions, or "".
func entityAt(sentence *store.Sentence, token int) string {
	for _, mention := range sentence.Mentions {
		if mention.Start <= token && token < mention.End && len(mention.Entities) == 1 {
			return mention.Entities[0].Name
		}
	}
	return ""
}

// spansOfWords cuts the wording of some words into spans.
func spansOfWords(sentence *store.Sentence, words []int32, marks []match.Mark) []Span {
	var styles []style
	for i, word := range words {
		styles = append(styles, make([]style, len(gapBefore(sentence, words, i)))...)
		styles = append(styles, slices.Repeat([]style{{true, marks[word], ""}}, len(sentence.Tokens[word].Text))...)
	}
	return spans(wording(sentence, words), styles)
}

// spans joins the bytes of one style. A space has what its two neighbours share.
func spans(text string, styles []style) []Span {
	for at := 1; at+1 < len(text); at++ {
		if before, after := styles[at-1], styles[at+1]; text[at] == ' ' {
			styles[at].inside = before.inside && after.inside
			if before.mark == after.mark && before.entity == after.entity {
				styles[at].mark, styles[at].entity = before.mark, before.entity
			}
		}
	}
	cut := []Span{}
	for start, end := 0, 1; start < len(text); end++ {
		if end == len(text) || styles[end] != styles[start] {
			own := styles[start]
			cut = append(cut, Span{Text: text[start:end], Inside: own.inside, Mark: markNames[own.mark], Entity: own.entity})
			start = end
		}
	}
	return cut
}
