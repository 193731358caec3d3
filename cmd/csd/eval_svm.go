package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/lab"
)

func init() { evalCmd.AddCommand(newCrossValidationCmd(), newCurveCmd(), newClassifierCmd()) }

func newCrossValidationCmd() *cobra.Command {
	var training lab.SVMTraining
	cmd := &cobra.Command{
		Use:   "svm FILE...",
		Short: "Cross-validate the method svm on gold files",
		Long: `Train the method svm on four fifths of the gold files and measure it on the rest,
five times over. This gives Tables 7.1 to 7.6 of Haussmann (2011). To measure a
model that exists, use csd eval gold --method svm.`,
		Example: `  csd eval svm ground-truths.txt --thesis --kernel rbf --search`,
	}
	addSVMFlags(cmd, &training)
	return newEvalCmd(cmd, func(names []string) (lab.Report, error) {
		training.Files = names
		return lab.CrossValidateSVM(cmd.Context(), training)
	}, printReport)
}

func newCurveCmd() *cobra.Command {
	var test lab.CurveTest
	cmd := &cobra.Command{
		Use:     "curve FILE... --gold FILE",
		Short:   "Measure how the method svm gains from more training sentences",
		Long:    "Train the method svm on ever larger samples of the files, and measure each model.\n" + constituentFilesHelp,
		Example: `  csd eval curve train.conllu --gold ground-truths.txt --svg curve.svg`,
	}
	cmd.Flags().StringArrayVar(&test.Gold, "gold", nil, "the gold `FILE` to measure on; may be repeated")
	svg := cmd.Flags().String("svg", "", "also draw the curve into this `FILE`")
	return newEvalCmd(cmd, func(names []string) (lab.Report, error) {
		if test.Train = names; len(test.Gold) == 0 {
			return nil, usageErrorf("--gold must name the file to measure on")
		}
		if *svg == "" {
			return lab.LearningCurve(cmd.Context(), test)
		}
		out, err := files.Create(*svg)
		if err != nil {
			return nil, err
		}
		defer out.Close()
		test.SVG = out
		curve, err := lab.LearningCurve(cmd.Context(), test)
		if err != nil {
			return nil, err
		}
		return curve, out.Commit()
	}, printReport)
}

func newClassifierCmd() *cobra.Command {
	var test lab.ClassifierTest
	cmd := &cobra.Command{
		Use:   "classifier FILE...",
		Short: "Show what a classifier of the method svm rests on",
		Long: `Show what a classifier of the method svm rests on, as section 5.3 of Haussmann
(2011) does: the features of the files by F-score; for a linear kernel, the
heaviest weights; for RBF, the support vectors that pull most and the instances
farthest from them. A feature that the files lack is shown as a number.
` + constituentFilesHelp,
		Example: `  csd eval classifier ground-truths.txt --model svm.model --name "REL("`,
	}
	cmd.Flags().StringVar(&test.Model, "model", "", "analyse the model in this `FILE`, not the embedded one")
	cmd.Flags().StringVar(&test.Classifier, "name", "SEP",
		"the classifier: SEP; REL, RELA or LIT for spans; one of those with ( for starts or ) for ends")
	cmd.Flags().IntVar(&test.Top, "top", 5, "the length of each list")
	return newEvalCmd(cmd, func(names []string) (lab.Report, error) {
		if test.Top < 1 {
			return nil, usageErrorf("--top must be at least 1")
		}
		exitOnSignal()
		test.Files = names
		analysis, err := lab.AnalyseClassifier(test)
		return analysis, asWrongCall(err)
	}, printReport)
}
