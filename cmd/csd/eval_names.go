package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

func init() {
	evalCmd.AddCommand(newModelEvalCmd(&cobra.Command{
		Use:   "names FILE...",
		Short: "Measure the recognizer of names on people, organizations and places",
		Long: `Measure the recognizer of names on people, organizations and places. A file has
Universal NER's format: a number, a word and a label (O, B-PER, I-ORG, B-LOC) on
each line. A name is found if one of its kind overlaps it.`,
		Example: `  csd eval names dev.iob2`,
	}, lab.EvalNames))
}
