package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

func init() {
	evalCmd.AddCommand(newModelEvalCmd(&cobra.Command{
		Use:   "tagger FILE...",
		Short: "Measure the share of right part-of-speech tags",
		Long: "Measure the share of right part-of-speech tags, also on the same text in lower\n" +
			"case and without punctuation.\n" + tagFilesHelp,
		Example: `  csd eval tagger test.conllu`,
	}, lab.EvalTagger), newModelEvalCmd(&cobra.Command{
		Use:     "chunker FILE...",
		Short:   "Measure chunks by type, as CoNLL-2000 does",
		Long:    "Measure chunks by type, as CoNLL-2000 does, with the tags of the files.\n" + tagFilesHelp,
		Example: `  csd eval chunker test.txt --model chunker.model`,
	}, lab.EvalChunker))
}
