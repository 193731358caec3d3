package chunker

import (
	"math/rand/v2"
	"slices"

	"github.com/csd/csd/transform/internal/thesis/corpus"
	"github.com/csd/csd/transform/internal/thesis/linear"
)

// size is the most features that a model keeps.
const size = 65_000

// Train learns a model from the sentences, which must have
// chunks. The same arguments give the same model.
func Train(sentences []corpus.Sentence, plan corpus.Plan) (*Model, error) {
	for _, s := range sentences {
		corpus.MendChunks(s.Chunks)
	}
	random := rand.New(rand.NewPCG(1, 1))
	classes := corpus.Labels(sentences, func(s corpus.Sentence) []string { return s.Chunks })
	trainer, err := linear.NewTrainer(classes, random)
	if err != nil {
		return nil, err
	}
	m := &Model{after: successors(classes)}
	c := m.NewChunker()
	err = plan.Run(sentences, random, func(s corpus.Sentence) {
		c.read(s.Words, s.Tags)
		c.decide(func(word int, allowed linear.ClassSet) int {
			right, _ := slices.BinarySearch(classes, s.Chunks[word])
			trainer.Learn(c.features, allowed, right)
			// After a wrong guess the right tag may not be allowed, so the history stays right.
			return right
		})
	})
	if err != nil {
		return nil, err
	}
	m.classifier = trainer.Model(size)
	return m, nil
}
