package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

const tagFilesHelp = `
A file named .conllu is read as CoNLL-U, with Penn tags in its XPOS column. Any
other has the columns of CoNLL-2000: a word, its tag and its chunk tag on each
line, and an empty line after each sentence.`

func init() {
	var training lab.TagTraining
	tagger := newTagTrainingCmd(&training, lab.TrainTagger, &cobra.Command{
		Use:     "tagger FILE... -o MODEL",
		Short:   "Train a part-of-speech tagger",
		Long:    "Train a part-of-speech tagger.\n" + tagFilesHelp,
		Example: `  csd train tagger train.conllu --text wikipedia.txt.gz -o tagger.model`,
	})
	tagger.Flags().StringArrayVar(&training.Text, "text", nil,
		"also learn about words from this `FILE` of plain text; may be repeated")
	trainCmd.AddCommand(tagger, newTagTrainingCmd(&training, lab.TrainChunker, &cobra.Command{
		Use:     "chunker FILE... -o MODEL",
		Short:   "Train a phrase chunker",
		Long:    "Train a phrase chunker. From trees, the chunks are derived.\n" + tagFilesHelp,
		Example: `  csd train chunker train.conllu -o chunker.model`,
	}))
}

func newTagTrainingCmd(
	training *lab.TagTraining, train func(context.Context, lab.TagTraining) ([]byte, error), cmd *cobra.Command,
) *cobra.Command {
	output := cmd.Flags().StringP("output", "o", "", "write the model to this `FILE`")
	cmd.Flags().IntVar(&training.Epochs, "epochs", lab.DefaultTagEpochs, "passes over the files")
	cmd.Args = cobra.MinimumNArgs(1)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if training.Epochs < 1 {
			return usageErrorf("--epochs must be at least 1")
		}
		bar := newProgress("training", "passes", -1)
		defer bar.clear()
		training.Files, training.Progress = files, func() { bar.add(1) }
		return saveModel(*output, func() ([]byte, error) { return train(cmd.Context(), *training) })
	}
	return cmd
}
