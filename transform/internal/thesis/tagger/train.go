package tagger

import (
	"math/rand/v2"
	"slices"

	"github.com/csd/csd/transform/internal/thesis/corpus"
	"github.com/csd/csd/transform/internal/thesis/linear"
)

// The most features that each pass keeps.
const (
	draftSize = 30_000
	finalSize = 130_000
)

// Train learns a model from the sentences. From text, which
// is unlabelled and may be empty, it learns about words that the sentences lack.
// The same arguments give the same model.
func Train(sentences []corpus.Sentence, text [][]string, plan corpus.Plan) (*Model, error) {
	if len(text) == 0 {
		return train(sentences, newLexicon(nil, nil), plan)
	}
	text = slices.Clip(text)
	for _, s := range sentences {
		text = append(text, s.Words)
	}
	words := newVocabulary(text)
	if err := words.cluster(plan); err != nil {
		return nil, err
	}
	first, err := train(sentences, words.lexicon(),
		corpus.Plan{Epochs: (plan.Epochs + 2) / 3, AfterEpoch: plan.AfterEpoch})
	if err != nil {
		return nil, err
	}
	words.countTags(first, text)
	return train(sentences, words.lexicon(), plan)
}

func train(sentences []corpus.Sentence, known lexicon, plan corpus.Plan) (*Model, error) {
	random := rand.New(rand.NewPCG(1, 1))
	tags := corpus.Labels(sentences, func(s corpus.Sentence) []string { return s.Tags })
	draft, err := linear.NewTrainer(tags, random)
	if err != nil {
		return nil, err
	}
	final, err := linear.NewTrainer(tags, random)
	if err != nil {
		return nil, err
	}
	m := &Model{lexicon: known, roles: rolesOf(tags)}
	t := m.NewTagger()
	err = plan.Run(sentences, random, func(s corpus.Sentence) {
		teach := func(pass *linear.Trainer, word int) int {
			right, _ := slices.BinarySearch(tags, s.Tags[word])
			return pass.Learn(t.features, linear.AnyClass, right)
		}
		t.read(s.Words)
		t.decide(func(word int) (int, bool) { return teach(draft, word), false },
			func(word int) int { return teach(final, word) })
	})
	if err != nil {
		return nil, err
	}
	m.draft, m.final = draft.Model(draftSize), final.Model(finalSize)
	return m, nil
}
