package server

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/csd/csd/query"
	"github.com/csd/csd/transform"
)

// open returns the generation that answers a request, if its parameters are sound.
func (s *Server) open(r *request) (*generation, error) {
	if r.err != nil {
		return nil, r.err
	}
	index, err := s.index.acquire()
	if err == nil {
		r.header.Set("Csd-Generation", strconv.Itoa(index.facts.Generation))
		r.header.Set("Csd-Checksum", index.checksum)
	}
	return index, err
}

func (s *Server) search(ctx context.Context, r *request) (any, error) {
	options := query.Options{
		Scope:        r.scope(),
		Offset:       r.number(offsetParameter),
		Limit:        cmp.Or(r.number(limitParameter), largestPage),
		EntityOffset: r.number(entityOffsetParameter),
		Witnesses:    r.number(witnessesParameter),
		Subclasses:   r.number(subclassesParameter),
		Entity:       r.text(entityParameter),
		Spans:        r.flag(spansParameter),
	}
	options.MaxEntities = cmp.Or(r.number(entityLimitParameter), largestPage/max(1, options.Witnesses))
	if options.MaxEntities*options.Witnesses > largestPage {
		r.refuse("entity_limit times witnesses must be at most %d", largestPage)
	}
	index, err := s.open(r)
	if err != nil {
		return nil, err
	}
	defer index.release()
	result, err := index.Search(ctx, r.text(queryParameter), options)
	if err != nil {
		return nil, err
	}
	return result, spellClasses(result.Subclasses)
}

type suggestions struct {
	Suggestions []query.Suggestion `json:"suggestions"`
}

func (s *Server) suggest(ctx context.Context, r *request) (any, error) {
	options := query.SuggestOptions{Scope: r.scope(), Limit: r.number(suggestionsParameter)}
	index, err := s.open(r)
	if err != nil {
		return nil, err
	}
	defer index.release()
	offered, err := index.Suggest(ctx, r.text(draftParameter), options)
	if err != nil {
		return nil, err
	}
	return suggestions{offered}, spellClasses(offered)
}

func (s *Server) compare(ctx context.Context, r *request) (any, error) {
	if s.base == nil {
		const message = "there is no index to compare with; start the server with a BASE"
		return nil, &failure{status: http.StatusNotFound, Message: message}
	}
	options := query.CompareOptions{
		Scope:  r.scope(),
		Offset: r.number(offsetParameter),
		Limit:  cmp.Or(r.number(limitParameter), largestPage),
		Spans:  r.flag(spansParameter),
	}
	index, err := s.open(r)
	if err != nil {
		return nil, err
	}
	defer index.release()
	base, err := s.base.acquire()
	if err != nil {
		return nil, err
	}
	defer base.release()
	r.header.Set("Csd-Base-Checksum", base.checksum)
	indexes := []query.Named{{Name: s.base.dir, Searcher: base.Searcher}, {Name: s.index.dir, Searcher: index.Searcher}}
	return query.Compare(ctx, indexes, []string{r.text(queryParameter)}, options)
}

func (s *Server) decompose(_ context.Context, r *request) (any, error) {
	sentence := r.text(sentenceParameter)
	load := s.transformers[cmp.Or(r.text(methodParameter), transform.DefaultMethod())]
	switch {
	case load == nil:
		r.refuse("method must be one of %s", strings.Join(transform.Methods(), ", "))
	case strings.TrimSpace(sentence) == "":
		r.refuse("there is no sentence")
	case !utf8.ValidString(sentence):
		r.refuse("the sentence is not UTF-8 text")
	case utf8.RuneCountInString(sentence) > mostTextLength:
		r.refuse("a sentence may have at most %d characters", mostTextLength)
	}
	if r.err != nil {
		return nil, r.err
	}
	transformer, err := load()
	if err != nil {
		return nil, err
	}
	return transformer.Decompose(sentence), nil
}
