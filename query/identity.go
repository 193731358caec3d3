package query

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/csd/csd/internal/store"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/transform/text"
)

// An identity is the same for one sentence in two indexes: its source and doc.
//
// Indexes loaded from two transforms of a file, say none.rows and split.rows,
// share no source. Where only one index has a source, the sentence's words
// stand in for it.
type identity struct {
	source, words string
	doc           uint64
}

// An identifier has the sources that two indexes share.
type identifier map[string]bool

func newIdentifier(base, other *indexer.Index) identifier {
	shared, others := sourcesOf(base), sourcesOf(other)
	maps.DeleteFunc(shared, func(source string, _ bool) bool { return !others[source] })
	return shared
}

func sourcesOf(index *indexer.Index) map[string]bool {
	sources := map[string]bool{}
	for _, shard := range index.Manifest().Shards {
		for _, part := range shard.Parts {
			sources[part.Source] = true
		}
	}
	return sources
}

// of returns the identity of each hit of a side.
func (shared identifier) of(ctx context.Context, s *side) ([]identity, error) {
	ids := make([]identity, len(s.hits))
	for n, hit := range s.hits {
		found := s.found[hit.Shard]
		var err error
		ids[n], err = shared.identify(found.Shard, found.Table.Sentence(hit.Group))
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

func (shared identifier) identify(shard *store.Shard, number uint32) (identity, error) {
	source, doc, err := shard.Origin(number)
	if err != nil || shared[source] {
		return identity{source: source, doc: doc}, err
	}
	sentence, err := shard.Sentence(number)
	if err != nil {
		return identity{}, err
	}
	return identity{words: lastingWords(sentence), doc: doc}, nil
}

// phraseLinks are the words of "as well as", "not only" and "but also".
var phraseLinks = []string{"as", "well", "not", "only", "also"}

// lastingWords lists the words that every decomposition keeps, whatever their order.
func lastingWords(sentence *store.Sentence) string {
	var words []string
	for _, word := range sentence.Tokens {
		if term := text.Term(word.Text); term != "" && !text.IsLinking(term) && !slices.Contains(phraseLinks, term) {
			words = append(words, term)
		}
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

func places(ids []identity) map[identity]int {
	byID := make(map[identity]int, len(ids))
	for n, id := range ids {
		byID[id] = n
	}
	return byID
}
