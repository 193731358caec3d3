package lab

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/internal/thesis/gold"
	"github.com/csd/csd/transform/internal/thesis/learn"
	"github.com/csd/csd/transform/internal/thesis/svm"
)

// An svmReport holds Tables 7.1 to 7.6 of Haussmann (2011), summed over folds.
type svmReport struct {
	GoldReport
	// Classifiers is Table 7.3, for SEP and the starts and ends, then Table 7.4.
	Classifiers []classifierResult `json:"classifiers"`
}

// A classifierResult measures one classifier apart from the inference.
type classifierResult struct {
	Tally
	Accuracy float64 `json:"accuracy"`
	// C and Gamma are the parameters in each fold. Gamma is 0 for the linear kernel.
	C     []float64 `json:"c"`
	Gamma []float64 `json:"gamma"`
}

// CrossValidateSVM trains on four fifths of the gold files and measures on the
// rest, five times over. It uses the tags and chunks of the files.
func CrossValidateSVM(ctx context.Context, training SVMTraining) (Report, error) {
	records, err := readSentences(training.Files, readAnnotatedGold)
	if err != nil {
		return nil, err
	}
	if len(records) < learn.Folds {
		return nil, fmt.Errorf("cross-validation needs at least %d sentences, and there are %d", learn.Folds, len(records))
	}
	var scorer goldScorer
	var counts [svm.Tasks]learn.Counts
	results := make([]classifierResult, svm.Tasks)
	for fold := range learn.Folds {
		// Neighbours often come from one article, so a fold is a run of sentences.
		from, to := fold*len(records)/learn.Folds, (fold+1)*len(records)/learn.Folds
		model, parameters, err := svm.Train(ctx, labelledRecords(append(records[:from:from], records[to:]...)),
			training.options())
		if err != nil {
			return nil, err
		}
		if err := scoreModel(&scorer, model, records[from:to], true); err != nil {
			return nil, err
		}
		model.CountDecisions(&counts, labelledRecords(records[from:to]))
		for task, p := range parameters {
			results[task].C, results[task].Gamma = append(results[task].C, p.C), append(results[task].Gamma, p.Gamma)
		}
	}
	for task := range svm.Tasks {
		results[task].Tally, results[task].Accuracy = tallyOf(counts[task]).named(task.String()), counts[task].Accuracy()
	}
	return &svmReport{*scorer.report(), results}, nil
}

// scoreModel goes by way of a file, so that it measures what a user would run.
func scoreModel(scorer *goldScorer, model *svm.Model, records []gold.Record, givenTags bool) error {
	file, err := model.Marshal()
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "csd-svm-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	name := filepath.Join(folder, "svm.model")
	if err := os.WriteFile(name, file, 0o600); err != nil {
		return err
	}
	t, err := transform.New(transform.Options{Method: "svm", Model: name})
	if err != nil {
		return err
	}
	for i := range records {
		s := taggedRows(&records[i])
		if givenTags {
			scorer.add(&records[i], t.Explain(s))
		} else {
			scorer.add(&records[i], t.Decompose(s.Text))
		}
	}
	return nil
}

func tallyOf(counts learn.Counts) (t Tally) {
	t.add(counts.True, counts.FalseNegative, counts.FalsePositive)
	return t
}
