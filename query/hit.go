package query

import (
	"slices"
	"strings"
	"sync"

	"github.com/csd/csd/internal/store"

	"github.com/csd/csd/query/internal/match"
)

var markNames = [...]Mark{match.Term: MarkTerm, match.Answer: MarkEntity, match.Negated: MarkNegated}

var sentenceBuffers = sync.Pool{New: func() any { return new(store.SentenceBuffer) }}

// readHit reads the sentence of a matching group.
func readHit(m *match.Matches, group uint32, withSpans bool) (Hit, error) {
	number := m.Table.Sentence(group)
	buffer := sentenceBuffers.Get().(*store.SentenceBuffer)
	defer sentenceBuffers.Put(buffer)
	sentence, err := buffer.Read(m.Shard, number)
	if err != nil {
		return Hit{}, err
	}
	first, _ := m.Table.Range(number)
	words := sentence.Groups[group-first]
	for _, other := range m.OtherWitnesses(group) {
		words = slices.Compact(slices.Sorted(slices.Values(slices.Concat(words, sentence.Groups[other-first]))))
	}
	hit := Hit{
		Source: sentence.Source, Doc: sentence.Number, Title: sentence.Record.Title, URL: sentence.Record.URL,
		Text: sentence.Text, Subsentence: wording(sentence, words), Entities: m.Answers(number),
	}
	if withSpans {
		hit.Spans = spansInText(sentence, words, m.Marks(sentence))
	}
	return hit, nil
}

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
}

// spansInText cuts the whole text into spans. Only the given words are marked.
func spansInText(sentence *store.Sentence, words []int32, marks []match.Mark) []Span {
	styles := make([]style, len(sentence.Text))
	for _, i := range words {
		for at := sentence.Tokens[i].Start; at < sentence.Tokens[i].End; at++ {
			styles[at] = style{true, marks[i]}
		}
	}
	return spans(sentence.Text, styles)
}

// spansOfWords cuts the wording of some words into spans.
func spansOfWords(sentence *store.Sentence, words []int32, marks []match.Mark) []Span {
	var styles []style
	for i, word := range words {
		styles = append(styles, make([]style, len(gapBefore(sentence, words, i)))...)
		styles = append(styles, slices.Repeat([]style{{true, marks[word]}}, len(sentence.Tokens[word].Text))...)
	}
	return spans(wording(sentence, words), styles)
}

// spans joins the bytes of one style. A space has what its two neighbours share.
func spans(text string, styles []style) []Span {
	for at := 1; at+1 < len(text); at++ {
		if before, after := styles[at-1], styles[at+1]; text[at] == ' ' {
			styles[at].inside = before.inside && after.inside
			if before.mark == after.mark {
				styles[at].mark = before.mark
			}
		}
	}
	cut := []Span{}
	for start, end := 0, 1; start < len(text); end++ {
		if end == len(text) || styles[end] != styles[start] {
			cut = append(cut, Span{Text: text[start:end], Inside: styles[start].inside, Mark: markNames[styles[start].mark]})
			start = end
		}
	}
	return cut
}
