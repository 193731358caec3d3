package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

const clauseFilesHelp = `
A file named .conllu is a treebank, from which clauses are derived. Any other
has the columns of CoNLL-2001: a word, its tag, its chunk tag and its brackets
on each line, and an empty line after each sentence.`

func init() {
	trainCmd.AddCommand(newLearnedTrainingCmd(&cobra.Command{
		Use:     "clauses FILE... -o MODEL",
		Short:   "Train a model for csd clauses",
		Long:    "Train a model for csd clauses.\n" + clauseFilesHelp,
		Example: `  csd train clauses train3.gz -o clauses.model`,
	}, func(ctx context.Context, files []string) ([]byte, error) {
		bar := newProgress("training", "sentences", -1)
		defer bar.clear()
		return lab.TrainClauses(ctx, lab.ClauseTraining{Files: files, Progress: func() { bar.add(1) }})
	}))
}
