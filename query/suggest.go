package query

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/csd/csd/internal/store"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/lexicon"
	"github.com/csd/csd/query/internal/match"
	"github.com/csd/csd/query/internal/shards"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// mostShardsAsked bounds the search for candidates in a large index. Their
// counts still come from all shards.
const mostShardsAsked = 16

// SuggestOptions shape suggestions.
type SuggestOptions struct {
	Scope Scope
	Limit int // 0 means 8
}

// Suggest completes the last word of a query that is being typed, as a word, a
// class or an entity. It offers only what gives hits, the most hits first.
func (s *Searcher) Suggest(ctx context.Context, input string, options SuggestOptions) ([]Suggestion, error) {
	draft, err := grammar.ParseDraft(input)
	scope, scopeErr := ParseScope(string(options.Scope))
	switch {
	case err != nil || scopeErr != nil:
		return nil, cmp.Or(asSyntaxError(err), scopeErr)
	case options.Limit < 0:
		return nil, errors.New("the limit must not be negative")
	case draft.Typed == "":
		return []Suggestion{}, nil
	}
	run := suggester{Searcher: s, draft: draft, scope: scope, limit: cmp.Or(options.Limit, 8)}
	return guarded(func() ([]Suggestion, error) { return run.suggest(ctx) })
}

// A suggester first picks candidates by their postings alone, and then counts
// the hits of each, with its inflections and all.
type suggester struct {
	*Searcher
	draft grammar.Draft
	scope Scope
	limit int
}

// A source is a field that candidates come from.
type source struct {
	field  store.Field
	prefix string
	room   int // its most suggestions
	*setting
	counts [][]lexicon.Count // by shard
}

// A setting is the query around the atom being typed.
type setting struct {
	query grammar.Query
	// groups are those in which the atom must be, by shard, or nil for any.
	groups []*roaring.Bitmap
}

func (s *suggester) suggest(ctx context.Context) ([]Suggestion, error) {
	sources, err := s.sources(ctx)
	if err == nil {
		err = s.countTerms(ctx, sources)
	}
	if err != nil {
		return nil, err
	}
	var candidates []candidate
	for _, source := range sources {
		room := min(source.room, s.limit-len(candidates))
		picked, err := s.pick(source, room)
		if err != nil {
			return nil, err
		}
		candidates = append(candidates, picked...)
	}
	return s.countHits(ctx, candidates)
}

// sources puts the words last, since they take the room that the others leave.
func (s *suggester) sources(ctx context.Context) ([]*source, error) {
	reading := s.draft.Query
	if len(reading.Terms) > 1 {
		var err error
		if reading, err = s.read(reading); err != nil {
			return nil, err
		}
	}
	read, err := s.newSetting(ctx, reading)
	if err != nil {
		return nil, err
	}
	// A class that the user names ends the reading of the first word as one.
	literal := read
	if s.draft.Kind != grammar.Entity && len(reading.Terms[0].Atoms) != len(s.draft.Query.Terms[0].Atoms) {
		if literal, err = s.newSetting(ctx, s.draft.Query); err != nil {
			return nil, err
		}
	}
	key := rows.Key(s.draft.Typed)
	switch s.draft.Kind {
	case grammar.Class:
		return []*source{{field: store.Classes, prefix: key, room: s.limit, setting: literal}}, nil
	case grammar.Entity:
		return []*source{{field: store.Entities, prefix: key, room: s.limit, setting: read}}, nil
	}
	return []*source{
		{field: store.Classes, prefix: key, room: s.limit / 4, setting: literal},
		{field: store.Entities, prefix: key, room: (s.limit + 1) / 4, setting: read},
		{field: store.Words, prefix: text.Term(s.draft.Typed), room: s.limit, setting: read},
	}, nil
}

func (s *suggester) newSetting(ctx context.Context, query grammar.Query) (*setting, error) {
	before := grammar.Query{Terms: query.Terms[:len(query.Terms)-1]}
	if !before.AsksForSomething() {
		return &setting{query: query}, nil
	}
	found, err := s.match(ctx, before, s.scope)
	if err != nil {
		return nil, err
	}
	groups := make([]*roaring.Bitmap, len(found))
	for i, shard := range found {
		if groups[i] = shard.Groups; s.scope == Sentence {
			groups[i] = shard.WholeSentences(shard.Groups)
		}
	}
	return &setting{query, groups}, nil
}

func (s *suggester) countTerms(ctx context.Context, sources []*source) error {
	asked := s.shardsToAsk(sources[len(sources)-1].groups)
	for _, source := range sources {
		source.counts = make([][]lexicon.Count, len(asked))
	}
	return shards.Each(ctx, len(asked), func(i int) (err error) {
		var groups *lexicon.Groups
		for _, source := range sources {
			if source.groups != nil && (groups == nil || groups.Bitmap != source.groups[asked[i]]) {
				groups = &lexicon.Groups{Bitmap: source.groups[asked[i]]}
			}
			if source.prefix == "" || source.room == 0 {
				continue
			}
			source.counts[i], err = s.lexicon.Commonest(s.shards[asked[i]], source.field, source.prefix, groups, 3*source.room)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// shardsToAsk spreads its choice over the shards that have any of the groups.
func (s *suggester) shardsToAsk(groups []*roaring.Bitmap) []int {
	var useful []int
	for i := range s.shards {
		if groups == nil || !groups[i].IsEmpty() {
			useful = append(useful, i)
		}
	}
	asked := make([]int, min(len(useful), mostShardsAsked))
	for i := range asked {
		asked[i] = useful[i*len(useful)/len(asked)]
	}
	return asked
}

// A candidate is a suggestion, with what gives its count.
type candidate struct {
	Suggestion
	plan   *match.Plan
	within []*roaring.Bitmap // by shard, or nil
	// excludes says that the hits are the sentences of within that the plan does not find.
	excludes bool
}

// pick returns the commonest terms of a source, and of a word only one form.
func (s *suggester) pick(source *source, room int) (picked []candidate, err error) {
	var offered []string
	for _, count := range lexicon.Sum(source.counts) {
		if len(picked) == room {
			break
		}
		if slices.Contains(offered, count.Term) || source.field == store.Words && !grammar.IsWord(count.Term) {
			continue
		}
		atom, kind, err := s.atomOf(source.field, count.Term)
		if err != nil {
			return nil, err
		}
		c, err := s.newCandidate(source.setting, atom)
		if err != nil {
			return nil, err
		}
		if c.Kind = kind; source.field == store.Words {
			offered = append(offered, text.Inflections(count.Term)...)
		}
		picked = append(picked, c)
	}
	return picked, nil
}

func (s *suggester) newCandidate(around *setting, atom grammar.Atom) (c candidate, err error) {
	last := len(around.query.Terms) - 1
	others := around.query.Terms[last].Atoms
	query := around.query.With(last, append(slices.Clip(others[:len(others)-1]), atom)...)
	c.Text, c.Query = atom.Text, s.draft.Head+atom.Text
	if atom.Kind == grammar.Entity && len(query.Terms[0].Atoms) != len(s.draft.Query.Terms[0].Atoms) {
		c.Query = query.String() // spelt out, or the entity would end the reading as a class
	}
	// What comes before the last term has been matched once for all candidates.
	switch term := query.Terms[last]; {
	case !query.AsksForSomething():
		return c, nil
	case last == 0:
		query, err = s.read(query)
	case around.groups != nil && s.scope == SubSentence:
		query, c.within = grammar.Query{Terms: query.Terms[last:]}, around.groups
	case around.groups != nil && !term.Bound:
		c.excludes, term.Negated = term.Negated, false
		query, c.within = grammar.Query{Terms: []grammar.Term{term}}, around.groups
	}
	c.plan = match.NewPlan(query, s.scope == Sentence)
	return c, err
}

func (s *suggester) countHits(ctx context.Context, candidates []candidate) ([]Suggestion, error) {
	err := shards.Each(ctx, len(candidates), func(i int) error {
		c := &candidates[i]
		for n, shard := range s.shards {
			var within *roaring.Bitmap
			if c.within != nil {
				within = c.within[n]
			}
			if c.plan == nil || within != nil && within.IsEmpty() {
				continue
			}
			matches, err := c.plan.Run(ctx, shard, within)
			if err != nil {
				return err
			}
			if c.excludes {
				if err := matches.Load(); err != nil {
					return err
				}
				c.Count += matches.Table.CountSentences(within) - matches.Sentences()
			} else {
				c.Count += matches.Sentences()
			}
		}
		return nil
	})
	suggestions := []Suggestion{}
	for _, c := range candidates {
		if c.Count > 0 {
			suggestions = append(suggestions, c.Suggestion)
		}
	}
	// Of equal counts a word goes first: it is the plainest.
	slices.SortStableFunc(suggestions, func(a, b Suggestion) int { return cmp.Or(b.Count-a.Count, cmp.Compare(b.Kind, a.Kind)) })
	return suggestions, err
}
