package main

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

func init() {
	var model string
	tagger := newEvalCmd(&cobra.Command{
		Use:     "tagger FILE...",
		Short:   "Measure the share of right part-of-speech tags",
		Long:    "Measure the share of right part-of-speech tags, also on the same text in lower\ncase and without punctuation.\n" + tagFilesHelp,
		Example: `  csd eval tagger test.conllu`,
	}, func(files []string) (*lab.TagReport, error) {
		return lab.EvalTagger(lab.TagTest{Files: files, Model: model})
	}, printTagReport)
	chunker := newEvalCmd(&cobra.Command{
		Use:     "chunker FILE...",
		Short:   "Measure chunks by type, as CoNLL-2000 does",
		Long:    "Measure chunks by type, as CoNLL-2000 does, with the tags of the files.\n" + tagFilesHelp,
		Example: `  csd eval chunker test.txt --model chunker.model`,
	}, func(files []string) (*lab.ChunkReport, error) {
		return lab.EvalChunker(lab.TagTest{Files: files, Model: model})
	}, printChunkReport)
	for _, cmd := range []*cobra.Command{tagger, chunker} {
		cmd.Flags().StringVar(&model, "model", "", "measure the model in this `FILE`, not the embedded one")
		evalCmd.AddCommand(cmd)
	}
}

func printTagReport(w io.Writer, r *lab.TagReport) {
	fmt.Fprintf(w, "accuracy %.2f (lower case %.2f, no punctuation %.2f) on %d words in %d sentences\n",
		r.Accuracy, r.LowerCase, r.NoPunctuation, r.Words, r.Sentences)
}

func printChunkReport(w io.Writer, r *lab.ChunkReport) {
	printTallyHeader(w, "Chunks")
	for _, kind := range slices.Sorted(maps.Keys(r.Types)) {
		printTally(w, kind, *r.Types[kind])
	}
	printTally(w, "TOTAL", r.Total)
}
