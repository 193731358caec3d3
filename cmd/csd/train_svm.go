package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

const constituentFilesHelp = `
A file named .conllu is a treebank, from which constituents are derived. Any
other is a gold file: for each sentence a line S of words and a line B of
brackets, and perhaps lines P of tags and N of chunks.`

func init() {
	var training lab.SVMTraining
	svm := newLearnedTrainingCmd(&cobra.Command{
		Use:   "svm FILE... -o MODEL",
		Short: "Train a model for --method svm",
		Long:  "Train a model for --method svm.\n" + constituentFilesHelp,
		Example: `  csd train svm my-gold.txt train.conllu -o svm.model
  csd train svm my-gold.txt --thesis --kernel rbf --search -o svm.model`,
	}, func(ctx context.Context, files []string) ([]byte, error) {
		training.Files = files
		return lab.TrainSVM(ctx, training)
	})
	addSVMFlags(svm, &training)
	trainCmd.AddCommand(svm)
}

func newLearnedTrainingCmd(cmd *cobra.Command, train func(context.Context, []string) ([]byte, error)) *cobra.Command {
	output := cmd.Flags().StringP("output", "o", "", "write the model to this `FILE`")
	cmd.Args = cobra.MinimumNArgs(1)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		return saveModel(*output, func() ([]byte, error) { return train(cmd.Context(), files) })
	}
	return cmd
}

func addSVMFlags(cmd *cobra.Command, training *lab.SVMTraining) {
	cmd.Flags().BoolVar(&training.Thesis, "thesis", false, "keep to the features and the inference of Haussmann (2011)")
	cmd.Flags().BoolVar(&training.Search, "search", false, "choose C and gamma by five-fold cross-validation")
	kernel := cmd.Flags().String("kernel", "linear", "linear or rbf")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if training.RBF = strings.EqualFold(*kernel, "rbf"); !training.RBF && !strings.EqualFold(*kernel, "linear") {
			return usageErrorf("--kernel must be linear or rbf, not %q", *kernel)
		}
		return nil
	}
}
