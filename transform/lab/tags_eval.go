package lab

import (
	"strings"

	"github.com/csd/csd/transform/internal/thesis/chunker"
	"github.com/csd/csd/transform/internal/thesis/corpus"
	"github.com/csd/csd/transform/internal/thesis/tagger"
)

// A tagReport holds percentages for text as it is, and for the same text as
// some rows have it.
type tagReport struct {
	Sentences     int     `json:"sentences"`
	Words         int     `json:"words"`
	Accuracy      float64 `json:"accuracy"`
	LowerCase     float64 `json:"accuracy_lower_case"`
	NoPunctuation float64 `json:"accuracy_no_punctuation"`
}

// EvalTagger measures the share of words that get the right tag, in files as for TagTraining.
func EvalTagger(test Test) (Report, error) {
	model, err := openModel(test.Model, tagger.Embedded, tagger.Load)
	if err != nil {
		return nil, err
	}
	sentences, err := readSentences(test.Files, labelledReader{}.read)
	if err != nil {
		return nil, err
	}
	t := model.NewTagger()
	measure := func(change func(corpus.Sentence) corpus.Sentence) (accuracy float64, words int) {
		right := 0
		for _, s := range sentences {
			s = change(s)
			for i, tag := range t.Tag(nil, s.Words) {
				if words++; tag == s.Tags[i] {
					right++
				}
			}
		}
		return percent(right, words), words
	}
	report := &tagReport{Sentences: len(sentences)}
	report.Accuracy, report.Words = measure(func(s corpus.Sentence) corpus.Sentence { return s })
	report.LowerCase, _ = measure(corpus.Sentence.LowerCase)
	report.NoPunctuation, _ = measure(corpus.Sentence.WithoutPunctuation)
	return report, nil
}

// A chunkReport counts chunks that have the right type, start and end.
type chunkReport struct {
	Sentences int               `json:"sentences"`
	Types     map[string]*Tally `json:"types"`
	Total     Tally             `json:"total"`
}

// EvalChunker measures a chunker as CoNLL-2000 does, with the tags of the files.
func EvalChunker(test Test) (Report, error) {
	model, err := openModel(test.Model, chunker.Embedded, chunker.Load)
	if err != nil {
		return nil, err
	}
	sentences, err := readSentences(test.Files, labelledReader{needChunks: true}.read)
	if err != nil {
		return nil, err
	}
	c := model.NewChunker()
	report := &chunkReport{Sentences: len(sentences), Types: map[string]*Tally{}}
	for _, s := range sentences {
		expected, found := chunksByType(s.Chunks), chunksByType(c.Chunk(nil, s.Words, s.Tags))
		for _, side := range []map[string][][2]int{expected, found} {
			for kind := range side {
				if report.Types[kind] == nil {
					report.Types[kind] = new(Tally)
				}
			}
		}
		for kind, tally := range report.Types {
			tallyMatches(tally, expected[kind], found[kind])
		}
	}
	for _, tally := range report.Types {
		report.Total.add(tally.True, tally.FalseNeg, tally.FalsePos)
	}
	return report, nil
}

// chunksByType returns the first and last word of each chunk.
func chunksByType(tags []string) map[string][][2]int {
	corpus.MendChunks(tags)
	chunks := map[string][][2]int{}
	for i, tag := range tags {
		switch place, kind, _ := strings.Cut(tag, "-"); place {
		case "B":
			chunks[kind] = append(chunks[kind], [2]int{i, i})
		case "I":
			chunks[kind][len(chunks[kind])-1][1] = i
		}
	}
	return chunks
}
