package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/lab"
)

func init() {
	evalCmd.AddCommand(newModelEvalCmd(&cobra.Command{
		Use:     "parser FILE...",
		Short:   "Measure the parser's tags, heads and relations on CoNLL-U",
		Example: `  csd eval parser test.conllu`,
	}, lab.EvalParser), newModelEvalCmd(&cobra.Command{
		Use:   "coordination FILE...",
		Short: "Measure the spans of the conjuncts that the method parse finds",
		Long: `Measure the spans of the conjuncts that the method parse finds. A file has the
format of OpenIE6's conjunction data: a line of words, then a line of labels
(NONE, CP_START, CP, CC, SEP, OTHERS) for each depth.`,
		Example: `  csd eval coordination dev.labels`,
	}, lab.EvalCoordination))
	evalCmd.AddCommand(newMethodEvalCmd(&cobra.Command{
		Use:   "trees FILE...",
		Short: "Measure the method parse against the sub-sentences of gold trees",
		Long: `Measure what the parser's errors cost. Each sentence of a CoNLL-U file is split
by the file's tree and by the parser's. Two content words are a true set if the
first split keeps them together, and a false set if it parts them.
` + scoresHelp,
		Example: `  csd eval trees test.conllu -v`,
	}, evalTrees, printMisses))
}

func evalTrees(t *transform.Transformer, files ...string) (*lab.Scores, error) {
	if t.Method() != "parse" {
		return nil, usageErrorf("only the method parse can use the trees of CoNLL-U")
	}
	return lab.EvalTrees(t, files...)
}
