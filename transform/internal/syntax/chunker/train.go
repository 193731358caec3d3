package chunker

import (
	"math/rand/v2"
	"slices"

	"github.com/csd/csd/transform/internal/syntax/corpus"
	"github.com/csd/csd/transform/internal/syntax/linear"
)

// size is the most features that a model keeps.
const size = 65_000

// Train learns a model in so many passes over the sentences, which must have
// chunks. The same arguments give the same model.
func Train(sentences []corpus.Sentence, epochs int) (*Model, error) {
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
	for range epochs {
		for _, next := range random.Perm(len(sentences)) {
			s := sentences[next].Roughen(random)
			c.read(s.Words, s.Tags)
			c.decide(func(word int, allowed linear.ClassSet) int {
				right, _ := slices.BinarySearch(classes, s.Chunks[word])
				trainer.Learn(c.features, allowed, right)
				// After a wrong guess the right tag may not be allowed, so the history stays right.
				return right
			})
		}
	}
	m.classifier = trainer.Model(size)
	return m, nil
}
