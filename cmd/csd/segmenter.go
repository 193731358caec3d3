package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

func init() {
	train := &cobra.Command{
		Use:     "segmenter FILE... -o MODEL",
		Short:   "Train the model of sentence ends",
		Long:    "Train the model of sentence ends on the raw text of CoNLL-U files.",
		Example: `  csd train segmenter train.conllu --text wikipedia.txt.gz -o segmenter.model`,
		Args:    cobra.MinimumNArgs(1),
	}
	output := train.Flags().StringP("output", "o", "", "write the model to this `FILE`")
	texts := train.Flags().StringArray("text", nil, "also learn from this `FILE` of plain text; may be repeated")
	train.RunE = func(_ *cobra.Command, files []string) error {
		exitOnSignal()
		return saveModel(*output, func() ([]byte, error) { return lab.TrainSegmenter(files, *texts) })
	}
	trainCmd.AddCommand(train)
	evalCmd.AddCommand(newModelEvalCmd(&cobra.Command{
		Use:     "segmenter FILE...",
		Short:   "Measure sentence ends",
		Long:    "Cut the raw paragraphs of CoNLL-U files into sentences, and compare them with the files' own.",
		Example: `  csd eval segmenter test.conllu`,
	}, lab.EvalSegmenter))
}
