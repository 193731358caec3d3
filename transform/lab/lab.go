// Package lab trains csd's models and measures them. It is what `csd train` and
// `csd eval` call. Files may be compressed, and "-" is standard input.
package lab

import (
	"fmt"
	"io"
	"os"

	"github.com/csd/csd/internal/files"
)

// A Test says what to measure a model on.
type Test struct {
	// Files hold labelled sentences.
	Files []string
	// Model names a model file. If it is empty, the embedded model is measured.
	Model string
}

// A Tally compares what was found with what was expected.
type Tally struct {
	Name     string `json:"name,omitempty"` // where it is one line of a list
	True     int    `json:"true"`
	FalseNeg int    `json:"false_negatives"`
	FalsePos int    `json:"false_positives"`
	// These three are percentages, and 0 where they are undefined.
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F         float64 `json:"f"`
}

func (t *Tally) add(right, missed, wrong int) {
	t.True, t.FalseNeg, t.FalsePos = t.True+right, t.FalseNeg+missed, t.FalsePos+wrong
	t.Precision = percent(t.True, t.True+t.FalsePos)
	t.Recall = percent(t.True, t.True+t.FalseNeg)
	t.F = percent(2*t.True, 2*t.True+t.FalsePos+t.FalseNeg)
}

func (t Tally) named(name string) Tally {
	t.Name = name
	return t
}

// tallyMatches counts into t, pairing each expected thing with at most one found.
func tallyMatches[T comparable](t *Tally, expected, found []T) {
	open := map[T]int{}
	for _, thing := range expected {
		open[thing]++
	}
	right := 0
	for _, thing := range found {
		if open[thing] > 0 {
			open[thing]--
			right++
		}
	}
	t.add(right, len(expected)-right, len(found)-right)
}

func percent(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return 100 * float64(part) / float64(whole)
}

// readSentences parses each file in turn, and refuses one that holds nothing.
func readSentences[T any](names []string, parse func(r io.Reader, name string) ([]T, error)) ([]T, error) {
	var all []T
	for _, name := range names {
		file, err := files.Open(name)
		if err != nil {
			return nil, err
		}
		found, err := parse(file, name)
		file.Close()
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s: there is no sentence in this file", name)
		}
		all = append(all, found...)
	}
	return all, nil
}

// openModel loads the named model file, or the embedded model if name is empty.
func openModel[M any](name string, embedded func() M, load func([]byte) (M, error)) (model M, err error) {
	if name == "" {
		return embedded(), nil
	}
	file, err := os.ReadFile(name)
	if err != nil {
		return model, err
	}
	if model, err = load(file); err != nil {
		return model, fmt.Errorf("%s: %w", name, err)
	}
	return model, nil
}
