package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
	"github.com/csd/csd/transform/text"
)

var evalCmd = &cobra.Command{
	Use:   "eval KIND FILE...",
	Short: "Measure a method or a model against labelled sentences",
	Example: `  csd eval gold ground-truths.txt --method rules
  csd eval tagger test.conllu`,
}

func init() { rootCmd.AddCommand(evalCmd) }

// newEvalCmd completes a verb that measures on files and prints a report, as text or as JSON.
func newEvalCmd[Report any](cmd *cobra.Command, measure func(files []string) (Report, error), show func(io.Writer, Report)) *cobra.Command {
	asJSON := cmd.Flags().Bool("json", false, "print the report as one JSON object")
	cmd.Args = cobra.MinimumNArgs(1)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		report, err := measure(files)
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), report)
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		show(table, report)
		return table.Flush()
	}
	return cmd
}

func printTallyHeader(w io.Writer, title string) {
	fmt.Fprintf(w, "%s\tTrue\tFalse-Neg\tFalse-Pos\tPrecision\tRecall\tF\n", title)
}

func printTally(w io.Writer, name string, t lab.Tally) {
	fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%.1f\t%.1f\t%.1f\n", text.Printable(name), t.True, t.FalseNeg, t.FalsePos, t.Precision, t.Recall, t.F)
}
