// Package tagger gives each word its Penn Treebank part of speech.
//
// It reads a sentence twice with a linear classifier: from right to left for a
// draft, then from left to right, with its own tags behind and the draft ahead.
package tagger

import (
	"slices"

	"github.com/csd/csd/transform/internal/syntax/linear"
)

// reach is how far the features look to each side of a word.
const reach = 3

// A Tagger keeps scratch space, so each goroutine needs its own.
type Tagger struct {
	model *Model
	// These three have reach empty places before and after the sentence.
	words        []word
	draft, final []linear.Feature
	// casing says how much capitals mean in this sentence.
	casing   linear.Feature
	features []linear.Feature
}

// New returns a tagger with the embedded model, which loads on first use.
func New() *Tagger { return Embedded().NewTagger() }

// NewTagger returns a tagger that uses m.
func (m *Model) NewTagger() *Tagger { return &Tagger{model: m} }

// Tag appends the tag of each word to tags.
func (t *Tagger) Tag(tags, words []string) []string {
	t.read(words)
	t.decide(
		func(int) int { return t.model.draft.Best(t.features, linear.AnyClass) },
		func(int) int { return t.model.final.Best(t.features, linear.AnyClass) })
	for _, class := range t.final[reach : reach+len(words)] {
		tags = append(tags, t.model.final.Classes[class-1])
	}
	return tags
}

func (t *Tagger) read(words []string) {
	size := len(words) + 2*reach
	t.words, t.draft, t.final = zeroed(t.words, size), zeroed(t.draft, size), zeroed(t.final, size)
	capitals := 0
	for i, text := range words {
		t.words[reach+i] = describe(text, &t.model.lexicon)
		if t.words[reach+i].capital {
			capitals++
		}
	}
	switch {
	case capitals == 0:
		t.casing = 0
	case 2*capitals > len(words):
		t.casing = 1
	default:
		t.casing = 2
	}
}

func zeroed[T any](scratch []T, size int) []T {
	scratch = slices.Grow(scratch[:0], size)[:size]
	clear(scratch)
	return scratch
}

// decide runs both passes. Its arguments choose a word's class from t.features.
func (t *Tagger) decide(draft, final func(word int) int) {
	for i := len(t.words) - reach - 1; i >= reach; i-- {
		t.draftFeatures(i)
		t.draft[i] = linear.Feature(draft(i-reach) + 1)
	}
	var verb linear.Feature
	for i := reach; i < len(t.words)-reach; i++ {
		t.finalFeatures(i, verb)
		class := final(i - reach)
		t.final[i] = linear.Feature(class + 1)
		if t.model.verbs>>class&1 != 0 {
			verb = t.final[i]
		}
	}
}

func (t *Tagger) draftFeatures(i int) {
	w, before, after := &t.words[i], &t.words[i-1], &t.words[i+1]
	next := t.draft[i+1]
	t.features = append(t.features[:0],
		w.form, w.suffix[1], w.suffix[2], w.cluster, w.tags, w.shape.With(w.capitals).With(t.casing),
		next, next.With(t.draft[i+2]), after.form,
		before.form, before.tags, before.cluster,
	)
	linear.Number(t.features)
}

// finalFeatures has the tag of the last verb so far, which tells a past tense
// from a participle, and carries a verb's form over an "and".
func (t *Tagger) finalFeatures(i int, verb linear.Feature) {
	w, before, after := &t.words[i], &t.words[i-1], &t.words[i+1]
	previous, next := t.final[i-1], t.draft[i+1]
	history := previous.With(t.final[i-2])
	shape := w.shape.With(t.casing)
	t.features = append(t.features[:0],
		w.form, w.last, w.prefix[0], w.prefix[1], w.prefix[2],
		w.suffix[0], w.suffix[1], w.suffix[2], w.suffix[3], w.suffix[4],
		w.cluster, w.tags, w.tags.With(shape), shape.With(w.capitals).With(min(previous, 1)),
		shape.With(before.shape).With(after.shape), w.suffix[1].With(w.shape),
		history, previous.With(w.form), previous.With(w.tags), previous.With(next), previous.With(w.suffix[1]),
		next.With(t.draft[i+2]), next.With(w.form), next.With(w.tags),
		next.With(t.draft[i+2]).With(t.draft[i+3]).With(w.tags), history.With(w.tags),
		verb.With(previous).With(w.tags), verb.With(previous).With(w.suffix[0]),
		before.form, before.form.With(w.form), before.cluster, before.suffix[2],
		after.form, after.form.With(w.form), after.cluster, after.tags,
		t.words[i-2].form, t.words[i+2].form, t.words[i-2].cluster.With(previous),
	)
	linear.Number(t.features)
}
