package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

func init() {
	var training lab.NamesTraining
	cmd := &cobra.Command{
		Use:   "names FILE... --vectors FILE -o MODEL",
		Short: "Train the recognizer of names that csd embeds",
		Long: `Train the recognizer of names that csd embeds. A file has lines like
{"text": "Ada left.", "names": [[0, 3, "PERSON"]]}, with offsets in code points
and the kinds of OntoNotes. The model fits only the parser in this binary.`,
		Example: `  csd train names labels.jsonl --vectors vectors.bin -o names.model`,
		Args:    cobra.MinimumNArgs(1),
	}
	output := cmd.Flags().StringP("output", "o", "", "write the model to this `FILE`")
	cmd.Flags().StringVar(&training.Vectors, "vectors", "",
		"read word vectors from this `FILE` in word2vec's binary format")
	cmd.Flags().IntVar(&training.Epochs, "epochs", lab.DefaultNamesEpochs, "passes over the files")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		switch {
		case training.Epochs < 1:
			return usageErrorf("--epochs must be at least 1")
		case training.Vectors == "":
			return usageErrorf("--vectors must name a file of word vectors")
		}
		bar := newProgress("training", "passes", int64(training.Epochs))
		defer bar.clear()
		training.Files, training.Progress = files, func() { bar.add(1) }
		return saveModel(*output, func() ([]byte, error) { return lab.TrainNames(cmd.Context(), training) })
	}
	trainCmd.AddCommand(cmd)
}
