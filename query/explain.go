package query

import (
	"context"
	"slices"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/match"
)

// explain reads hits of the base that the other index lacks, with the reasons.
//
// An index cannot look up a sentence by its doc. But if it has the sentence
// and its terms at all, then a looser query finds it.
func (p *sidePair) explain(ctx context.Context, dropped []int) ([]ComparedHit, error) {
	hits := make([]ComparedHit, len(dropped))
	if len(dropped) == 0 {
		return hits, nil
	}
	loose, err := newSide(ctx, p.other.Searcher, loosened(p.other.reading), Sentence)
	if err != nil {
		return nil, err
	}
	ids, err := p.identifier.of(ctx, loose)
	if err != nil {
		return nil, err
	}
	unnegated, err := p.other.match(ctx, withoutNegations(p.other.reading), p.options.Scope, nil)
	if err != nil {
		return nil, err
	}
	loosePlaces := places(ids)
	for i, n := range dropped {
		hit := ComparedHit{Reason: Missing, Subsentences: []Part{}}
		if hit.Hit, err = p.base.hit(ctx, n, p.options.Spans); err != nil {
			return nil, err
		}
		if place, ok := loosePlaces[p.baseIDs[n]]; ok {
			shard := loose.hits[place].Shard
			matches := p.other.found[shard].Matches
			if err := matches.Load(); err != nil {
				return nil, err
			}
			number := matches.Table.Sentence(loose.hits[place].Group)
			first, end := matches.Table.Range(number)
			if hit.Reason = Split; unnegated[shard].Groups.IntersectsWithInterval(uint64(first), uint64(end)) {
				hit.Reason = Negated
			}
			if hit.Subsentences, err = partsWithTerms(matches, number, p.options.Spans); err != nil {
				return nil, err
			}
		}
		hits[i] = hit
	}
	return hits, nil
}

func withoutNegations(query grammar.Query) grammar.Query {
	var kept grammar.Query
	bound := false // whether "=" leads back to a term that was kept
	for _, term := range query.Terms {
		if bound = bound && term.Bound; !term.Negated {
			term.Bound, bound = bound, true
			kept.Terms = append(kept.Terms, term)
		}
	}
	return kept
}

// loosened returns a query whose terms, and the words of whose atoms, may be anywhere in a sentence.
func loosened(query grammar.Query) grammar.Query {
	query = withoutNegations(query)
	for i, term := range query.Terms {
		query.Terms[i] = grammar.Term{}
		for _, atom := range term.Atoms {
			if len(atom.Words) < 2 {
				query.Terms[i].Atoms = append(query.Terms[i].Atoms, atom)
				continue
			}
			for j := range atom.Words {
				single := atom
				if single.Words = atom.Words[j : j+1]; atom.Kind == grammar.Prefix && j < len(atom.Words)-1 {
					single.Kind = grammar.Word
				}
				query.Terms[i].Atoms = append(query.Terms[i].Atoms, single)
			}
		}
	}
	return query
}

// partsWithTerms returns the sub-sentences of a sentence that hold a term of the query.
func partsWithTerms(m *match.Matches, number uint32, withSpans bool) ([]Part, error) {
	sentence, err := m.Shard.Sentence(number)
	if err != nil {
		return nil, err
	}
	parts, marks := []Part{}, m.Marks(sentence)
	for _, words := range sentence.Groups {
		if !slices.ContainsFunc(words, func(word int32) bool { return marks[word] != match.Unmarked }) {
			continue
		}
		part := Part{Text: wording(sentence, words)}
		if withSpans {
			part.Spans = spansOfWords(sentence, words, marks)
		}
		parts = append(parts, part)
	}
	return parts, nil
}
