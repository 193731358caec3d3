package sci

import (
	"slices"
	"strings"
)

// attachment returns what a relative clause or an apposition describes, or nil:
// the nearest noun phrase before it, with the exceptions below.
func (b *builder) attachment(span Span) *Node {
	if before, ok := b.insertionBefore(span); ok && b.describesTheSame(before, span) {
		return b.attachment(before)
	}
	end := span.Start
	for end > 0 && !b.inNounPhrase(end-1) {
		end--
	}
	if end == 0 {
		return nil
	}
	start := b.nounPhraseStart(end - 1)
	for b.continuesName(start, end) {
		start = b.nounPhraseStart(start - 2)
	}
	return &Node{Words: b.withoutInsertions(start, end)}
}

func (b *builder) inNounPhrase(i int) bool { return strings.HasSuffix(b.Chunks[i], "-NP") }

func (b *builder) nounPhraseStart(i int) int {
	for i > 0 && b.inNounPhrase(i-1) && (b.Chunks[i] == "I-NP" || b.Tags[i] == "POS") {
		i--
	}
	return i
}

func (b *builder) isProperNoun(i int) bool { return strings.HasPrefix(b.Tags[i], "NNP") }

// She met the Duke of Leith, who was ill.
func (b *builder) continuesName(start, end int) bool {
	return start >= 2 && (b.HasPhrase(start-1, "of") || b.HasPhrase(start-1, "for")) &&
		b.isProperNoun(start-2) && b.inNounPhrase(start-2) && b.isProperNoun(end-1)
}

// insertionBefore returns the outermost relative clause or apposition that only a link parts from span.
func (b *builder) insertionBefore(span Span) (Span, bool) {
	end := span.Start
	for end > 0 && (b.Words[end-1] == "," || b.Tags[end-1] == "CC") {
		end--
	}
	i := slices.IndexFunc(b.spans, func(before Span) bool { return before.isAttached() && before.End == end })
	if i < 0 {
		return Span{}, false
	}
	return b.spans[i], true
}

// She met Tom, son of Ada, grandson of Ned.
// She met Tom, who ran the mill, and who later sold it.
func (b *builder) describesTheSame(before, span Span) bool {
	return b.Tags[span.Start-1] == "CC" ||
		before.Kind == Rela && span.Kind == Rela && b.Tags[before.Start] == b.Tags[span.Start] && !b.isProperNoun(span.Start)
}

// withoutInsertions returns the words from start up to end, less any that are read apart themselves.
func (b *builder) withoutInsertions(start, end int) []int {
	return slices.DeleteFunc(appendRange(nil, start, end), func(word int) bool {
		return slices.ContainsFunc(b.spans, func(span Span) bool {
			return span.isAttached() && span.Start > start && span.Start <= word && word < span.End
		})
	})
}
