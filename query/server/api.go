package server

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/csd/csd/query"
	"github.com/csd/csd/transform"
)

// The limits of one request.
const (
	largestPage        = 1000
	defaultPage        = 20
	mostSuggestions    = 50
	mostSentenceLength = 2000
)

// pageSize reads a parameter for which 0 means as many as are allowed.
func (r *request) pageSize(name string, missing int) int {
	return cmp.Or(r.number(name, missing, 0, largestPage), largestPage)
}

func (r *request) offset(name string) int { return r.number(name, 0, 0, math.MaxInt32) }

// open returns the generation that answers a request, if its parameters are sound.
func (s *Server) open(r *request) (*generation, error) {
	if r.err != nil {
		return nil, r.err
	}
	index, err := s.index.acquire()
	if err == nil {
		r.header.Set("Csd-Generation", strconv.Itoa(index.index.Manifest().Generation))
	}
	return index, err
}

func (s *Server) search(ctx context.Context, r *request) (any, error) {
	options := query.Options{
		Scope:        r.scope(),
		Offset:       r.offset("offset"),
		Limit:        r.pageSize("limit", defaultPage),
		EntityOffset: r.offset("entity_offset"),
		Witnesses:    r.number("witnesses", 0, 0, largestPage),
		Subclasses:   r.number("subclasses", 0, 0, mostSuggestions),
		Entity:       r.values.Get("entity"),
		Spans:        r.flag("spans"),
	}
	options.MaxEntities = r.pageSize("entity_limit", largestPage/max(1, options.Witnesses))
	if options.MaxEntities*options.Witnesses > largestPage {
		r.refuse("entity_limit times witnesses must be at most %d", largestPage)
	}
	index, err := s.open(r)
	if err != nil {
		return nil, err
	}
	defer index.release()
	result, err := index.Search(ctx, r.values.Get("q"), options)
	if err != nil {
		return nil, err
	}
	return result, spellClasses(result.Subclasses)
}

func (s *Server) suggest(ctx context.Context, r *request) (any, error) {
	options := query.SuggestOptions{Scope: r.scope(), Limit: r.number("limit", 0, 1, mostSuggestions)}
	index, err := s.open(r)
	if err != nil {
		return nil, err
	}
	defer index.release()
	suggestions, err := index.Suggest(ctx, r.values.Get("q"), options)
	if err != nil {
		return nil, err
	}
	return map[string]any{"suggestions": suggestions}, spellClasses(suggestions)
}

func (s *Server) compare(ctx context.Context, r *request) (any, error) {
	if s.base == nil {
		return nil, &failure{status: http.StatusNotFound, Message: "there is no index to compare with; start the server with a BASE"}
	}
	options := query.CompareOptions{Scope: r.scope(), Offset: r.offset("offset"), Limit: r.pageSize("limit", defaultPage), Spans: r.flag("spans")}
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
	indexes := []query.Named{{Name: s.base.dir, Searcher: base.Searcher}, {Name: s.index.dir, Searcher: index.Searcher}}
	return query.Compare(ctx, indexes, []string{r.values.Get("q")}, options)
}

func (s *Server) decompose(_ context.Context, r *request) (any, error) {
	sentence := r.values.Get("sentence")
	load := s.transformers[cmp.Or(r.values.Get("method"), transform.DefaultMethod())]
	switch {
	case load == nil:
		r.refuse("method must be one of %s", strings.Join(transform.Methods(), ", "))
	case strings.TrimSpace(sentence) == "":
		r.refuse("there is no sentence")
	case !utf8.ValidString(sentence):
		r.refuse("the sentence is not UTF-8 text")
	case utf8.RuneCountInString(sentence) > mostSentenceLength:
		r.refuse("a sentence may have at most %d characters", mostSentenceLength)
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

type indexFacts struct {
	Index string `json:"index"`
	query.Facts
}

type allFacts struct {
	indexFacts
	Base          *indexFacts `json:"base,omitzero"`
	Methods       []string    `json:"methods"`
	DefaultMethod string      `json:"default_method"`
}

func (l *liveIndex) facts() (*indexFacts, error) {
	current, err := l.acquire()
	if err != nil {
		return nil, err
	}
	defer current.release()
	return &indexFacts{l.dir, current.Facts()}, nil
}

func (s *Server) facts(context.Context, *request) (any, error) {
	own, err := s.index.facts()
	if err != nil {
		return nil, err
	}
	all := allFacts{indexFacts: *own, Methods: transform.Methods(), DefaultMethod: transform.DefaultMethod()}
	if s.base != nil {
		all.Base, err = s.base.facts()
	}
	return all, err
}

type health struct {
	Status     string `json:"status"`
	Generation int    `json:"generation"`
	Error      string `json:"error,omitzero"`
}

func (s *Server) health(context.Context, *request) (any, error) {
	facts, err := s.index.facts()
	if err != nil {
		return nil, err
	}
	trouble := s.index.lastTrouble()
	if s.base != nil {
		trouble = cmp.Or(trouble, s.base.lastTrouble())
	}
	if trouble != "" {
		return health{"stale", facts.Generation, trouble}, nil
	}
	return health{Status: "ok", Generation: facts.Generation}, nil
}

func unknownRoute(context.Context, *request) (any, error) {
	return nil, &failure{status: http.StatusNotFound, Message: "the routes under /api are search, suggest, compare, decompose, index and health"}
}
