package corpus

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
)

// A Plan says how long to train.
type Plan struct {
	Epochs int
	// AfterEpoch may be nil. An error from it ends the training.
	AfterEpoch func() error
}

// Run shows the sentences to learn, once in each epoch, in random order.
func (p Plan) Run(sentences []Sentence, random *rand.Rand, learn func(Sentence)) error {
	for range p.Epochs {
		for _, next := range random.Perm(len(sentences)) {
			learn(sentences[next].roughen(random))
		}
		if err := p.EndEpoch(); err != nil {
			return err
		}
	}
	return nil
}

// EndEpoch calls AfterEpoch, if there is one.
func (p Plan) EndEpoch() error {
	if p.AfterEpoch == nil {
		return nil
	}
	return p.AfterEpoch()
}

// roughen now and then returns s in lower case, without punctuation, or both,
// since some rows come that way.
func (s Sentence) roughen(random *rand.Rand) Sentence {
	switch random.IntN(24) {
	case 0:
		return s.LowerCase()
	case 1:
		return s.WithoutPunctuation()
	case 2:
		return s.LowerCase().WithoutPunctuation()
	}
	return s
}

// LowerCase returns s with its words in lower case.
func (s Sentence) LowerCase() Sentence {
	s.Words = slices.Clone(s.Words)
	for i, word := range s.Words {
		s.Words[i] = strings.ToLower(word)
	}
	return s
}

// WithoutPunctuation returns s less the words that have no letter or digit.
func (s Sentence) WithoutPunctuation() Sentence {
	var kept Sentence
	for i, word := range s.Words {
		if !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			continue
		}
		kept.Words, kept.Tags = append(kept.Words, word), append(kept.Tags, s.Tags[i])
		if s.Chunks != nil {
			kept.Chunks = append(kept.Chunks, s.Chunks[i])
		}
	}
	MendChunks(kept.Chunks)
	return kept
}
