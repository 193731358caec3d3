package rank

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/csd/csd/query/internal/statement"
)

// An Answer is an entity, or a row of them.
type Answer struct {
	Numbers           []uint32
	Hits              int
	IsStated, IsBroad bool
	score             float32
}

// A List is the first answers of a query.
type List struct {
	Answers       []Answer
	Total, Stated int
	// Answered counts the hits that have an entity.
	Answered int
}

// evidence is what the verdicts say of an answer, for each part of the query.
type evidence []struct {
	isChecked  bool
	best, more float32
}

// add lets likely witnesses add up, while many unlikely ones count for little.
func (e evidence) add(part int, chance float32) {
	own := &e[part]
	lesser := min(own.best, chance)
	own.isChecked, own.best, own.more = true, max(own.best, chance), own.more+lesser*lesser*lesser
}

func (r *Ranking) addEvidence(known map[uint32]evidence, part int, v verdict) {
	for _, entity := range v.entities {
		number := entity.numbers[0]
		if known[number] == nil {
			known[number] = make(evidence, len(r.parts))
		}
		known[number].add(part, entity.chance)
	}
}

// uncheckedScore puts an answer of unchecked hits after doubtful ones, and before the unlikely.
const uncheckedScore = 0.1

// weigh scores an answer by its weakest part.
func (r *Ranking) weigh(a *Answer, e evidence) {
	a.score, a.IsStated = 1, true
	for part := range r.parts {
		switch {
		case r.parts[part].isSelfEvident:
		case e == nil || !e[part].isChecked:
			a.score, a.IsStated = min(a.score, uncheckedScore), false
		default:
			best := e[part].best
			doubt := (1 - best) * float32(math.Exp(-float64(e[part].more)))
			a.score, a.IsStated = min(a.score, 1-doubt), a.IsStated && best >= statement.Sure
		}
	}
}

func newAnswers(limit int, byCount bool) *Top[Answer] {
	return &Top[Answer]{Limit: limit, Compare: func(a, b Answer) int {
		order := count(a.IsBroad) - count(b.IsBroad)
		if !byCount {
			order = cmp.Or(count(b.IsStated)-count(a.IsStated), order, compareChances(a.score, b.score))
		}
		return cmp.Or(order, b.Hits-a.Hits, slices.Compare(a.Numbers, b.Numbers))
	}}
}

// Entities returns the first entities, or all for limit 0. Stated ones come first,
// and broad kinds after their equals; then they come by score, by count and by name.
func (r *Ranking) Entities(ctx context.Context, limit int, byCount bool) (list List, err error) {
	if !r.hasAnswers() {
		return list, nil
	}
	hits, answered, err := r.tally(ctx)
	if err != nil {
		return list, err
	}
	known := map[uint32]evidence{}
	for at := range r.Shards {
		for _, v := range r.Shards[at].verdicts {
			r.addEvidence(known, r.Shards[at].Part, v)
		}
	}
	top, number := newAnswers(limit, byCount), make([]uint32, 1)
	for n, count := range hits.all() {
		number[0] = n
		a := Answer{Numbers: number, Hits: count}
		r.weigh(&a, known[n])
		if list.Total++; a.IsStated {
			list.Stated++
		}
		if worst, isFull := top.Worst(); !isFull || top.Compare(a, worst) < 0 {
			a.Numbers, a.IsBroad = []uint32{n}, r.isBroad(n)
			top.Add(a)
		}
	}
	list.Answers, list.Answered = top.Sorted(), answered
	return list, ctx.Err()
}
