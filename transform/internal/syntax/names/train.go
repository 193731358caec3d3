package names

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/csd/csd/internal/doc"
)

var (
	candidatesInStep         = 384
	peakRate         float32 = 0.003
	warmUpShare      float32 = 0.02
)

// A Trainer gathers examples, and then learns from them.
type Trainer struct {
	Vectors  *Vectors
	examples []*example
}

// An example is the candidates of a sentence, or of several.
type example struct {
	words      []features // only those in some window
	candidates []candidate
	states     []byte // for each candidate
	targets    []target
}

// A target has a bit for each place in a name, and for each kind, that would be right.
type target struct{ places, kinds uint16 }

// Add takes a sentence as AppendNames does, with its labels.
func (t *Trainer) Add(tokens []doc.Token, states []byte, labels []Label) {
	e := &example{candidates: appendCandidates(nil, tokens)}
	if len(e.candidates) == 0 {
		return
	}
	for _, c := range e.candidates {
		e.states = append(e.states, states[c.word*StateSize:][:StateSize]...)
		e.targets = append(e.targets, targetOf(c.word, labels))
	}
	e.keepSeenWords(tokens, t.Vectors.lexicon)
	t.examples = append(t.examples, e)
}

func targetOf(word int, labels []Label) target {
	for _, label := range labels {
		switch {
		case word == label.Start:
			return target{1 << begins, labelKinds[label.Kind]}
		case word > label.Start && word < label.End:
			return target{1 << continues, labelKinds[label.Kind]}
		}
	}
	return target{places: 1 << outside}
}

// keepSeenWords sets e.words, and makes the windows count in them.
func (e *example) keepSeenWords(tokens []doc.Token, l lexicon) {
	isSeen, seenBefore := make([]bool, len(tokens)), make([]int, len(tokens)+1)
	e.eachWindow(0, func(window *span) {
		for word := window.start; word < window.end; word++ {
			isSeen[word] = true
		}
	})
	st := sentenceStyle(tokens)
	for word := range tokens {
		if isSeen[word] {
			e.words = append(e.words, l.features(&tokens[word], st.at(word)))
		}
		seenBefore[word+1] = len(e.words)
	}
	e.eachWindow(0, func(window *span) { *window = span{seenBefore[window.start], seenBefore[window.end]} })
}

func (e *example) eachWindow(firstCandidate int, visit func(*span)) {
	for i := firstCandidate; i < len(e.candidates); i++ {
		for j := range windowCount {
			visit(&e.candidates[i].windows[j])
		}
	}
}

func (e *example) append(other *example) {
	words, candidates := len(e.words), len(e.candidates)
	e.words, e.candidates = append(e.words, other.words...), append(e.candidates, other.candidates...)
	e.states, e.targets = append(e.states, other.states...), append(e.targets, other.targets...)
	e.eachWindow(candidates, func(window *span) { *window = span{window.start + words, window.end + words} })
}

// Train returns a new model, and calls progress after each epoch. Equal examples give equal
// models on processors with the same vector instructions.
func (t *Trainer) Train(ctx context.Context, epochs int, progress func()) (*Model, error) {
	if len(t.examples) == 0 {
		return nil, errors.New("no sentence has a word that could be a name")
	}
	random := rand.New(rand.NewPCG(1, 0))
	net, batch := newNetwork(t.Vectors, random), new(example)
	for epoch := range epochs {
		for i, at := range random.Perm(len(t.examples)) {
			if batch.append(t.examples[at]); len(batch.candidates) < candidatesInStep && i < len(t.examples)-1 {
				continue
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			done := (float32(epoch) + float32(i+1)/float32(len(t.examples))) / float32(epochs)
			net.learn(batch, peakRate*min(done/warmUpShare, 1.01-done))
			*batch = example{batch.words[:0], batch.candidates[:0], batch.states[:0], batch.targets[:0]}
		}
		if progress != nil {
			progress()
		}
	}
	return net.quantize(), nil
}
