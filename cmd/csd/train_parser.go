package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

func init() {
	var training lab.ParserTraining
	cmd := &cobra.Command{
		Use:   "parser FILE... -o MODEL",
		Short: "Train the dependency parser of the method parse",
		Long: `Train the dependency parser of the method parse, from CoNLL-U files with Penn
tags in their XPOS column. For a model that is both fast and good, train a wide
one first and let it teach a narrow one on plenty of plain text.`,
		Example: `  csd train parser train.conllu --text wikipedia.txt.gz --width 192 -o wide.model
  csd train parser train.conllu --text wikipedia.txt.gz --teacher wide.model -o parser.model`,
		Args: cobra.MinimumNArgs(1),
	}
	output := cmd.Flags().StringP("output", "o", "", "write the model to this `FILE`")
	cmd.Flags().StringArrayVar(&training.Text, "text", nil,
		"also learn from this `FILE` of plain text, a paragraph a line; may be repeated")
	cmd.Flags().StringVar(&training.Teacher, "teacher", "", "learn how the model in this `FILE` reads the text")
	cmd.Flags().IntVar(&training.Width, "width", lab.DefaultParserWidth,
		"cells in each direction of a layer, a multiple of 32")
	cmd.Flags().IntVar(&training.Epochs, "epochs", lab.DefaultParserEpochs, "passes over the files")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if training.Epochs < 1 || training.Width < 1 {
			return usageErrorf("--epochs and --width must be at least 1")
		}
		bar := newProgress("training", "passes", int64(training.Epochs))
		defer bar.clear()
		training.Files, training.Progress = files, func() { bar.add(1) }
		return saveModel(*output, func() ([]byte, error) { return lab.TrainParser(cmd.Context(), training) })
	}
	trainCmd.AddCommand(cmd)
}
