package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

func init() {
	var test lab.ClauseTest
	cmd := &cobra.Command{
		Use:   "clauses FILE...",
		Short: "Measure clause identification, as CoNLL-2001 does",
		Long: `Measure clause identification, as CoNLL-2001 does: precision, recall and F of
starts, ends and whole clauses, and F with the labels main and subordinate.
Each file is scored apart, on the phases that it has answers for.
` + clauseFilesHelp,
		Example: `  csd eval clauses testa3.gz --model clauses.model
  csd eval clauses testa3.gz --baselines --learners --train train3.gz`,
	}
	cmd.Flags().StringVar(&test.Model, "model", "", "measure the model in this `FILE`, not the embedded one")
	cmd.Flags().BoolVar(&test.Baselines, "baselines", false,
		"also measure the trivial and symbolic baselines, their clues, and the parser")
	cmd.Flags().BoolVar(&test.Learners, "learners", false,
		"also train and measure Winnow, the perceptron, maximum entropy, the SVM and their vote")
	cmd.Flags().BoolVar(&test.Windows, "windows", false,
		"also train and measure Winnow on starts, for each choice of features and window")
	cmd.Flags().StringArrayVar(&test.Train, "train", nil,
		"the `FILE` that --learners and --windows train on; may be repeated")
	evalCmd.AddCommand(newEvalCmd(cmd, func(files []string) (lab.Report, error) {
		if (test.Learners || test.Windows) != (len(test.Train) > 0) {
			return nil, usageErrorf("--train goes with --learners or --windows, and they with it")
		}
		test.Files = files
		return lab.EvalClauses(cmd.Context(), test)
	}, printReport))
}
