package match

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/transform/text"
)

// The index has no word positions, so a phrase is looked for in the stored
// text of the groups that have all its words. Punctuation does not part the
// words of a phrase, and a hyphen is as good as a space.

// withPhrase returns the groups whose sentence has a phrase.
func (m *Matches) withPhrase(ctx context.Context, phrase []string, groups *roaring.Bitmap) (*roaring.Bitmap, error) {
	kept := roaring.New()
	var finder phraseFinder
	var end uint32
	var found bool
	for iterator := groups.Iterator(); iterator.HasNext(); {
		group := iterator.Next()
		if group >= end {
			number := m.Table.Sentence(group)
			_, end = m.Table.Range(number)
			sentence, err := m.Shard.Sentence(number)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			found = len(finder.find(sentence.Text, phrase)) > 0
		}
		if found {
			kept.Add(group)
		}
	}
	return kept, nil
}

func phraseParts(words []string) []string {
	var parts []string
	for _, word := range words {
		for part := range strings.SplitSeq(word, "-") {
			parts = append(parts, strings.TrimSuffix(part, "."))
		}
	}
	return parts
}

// A phraseFinder keeps scratch space between sentences.
type phraseFinder struct {
	tokens []text.Token
	parts  []string
	owners []int // the token of each part
}

// find returns each place of a phrase as its first and last token.
func (f *phraseFinder) find(sentence string, phrase []string) (places [][2]text.Token) {
	f.tokens, f.parts, f.owners = text.AppendTokens(f.tokens[:0], sentence), f.parts[:0], f.owners[:0]
	for i, token := range f.tokens {
		if term := text.Term(token.Text); term != "" {
			for part := range strings.SplitSeq(term, "-") {
				f.parts, f.owners = append(f.parts, strings.TrimSuffix(part, ".")), append(f.owners, i)
			}
		}
	}
	for start, end := 0, len(phrase); end <= len(f.parts); start, end = start+1, end+1 {
		if slices.Equal(f.parts[start:end], phrase) && !f.negated(start) {
			places = append(places, [2]text.Token{f.tokens[f.owners[start]], f.tokens[f.owners[end-1]]})
		}
	}
	return places
}

// negated reports whether a part is like the "edible" of "non-edible".
func (f *phraseFinder) negated(part int) bool {
	owner := f.owners[part]
	return part > 0 && f.owners[part-1] == owner &&
		!slices.Contains(text.AppendTerms(nil, f.tokens[owner].Text), f.parts[part])
}
