package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/lab"
)

var evalCmd = &cobra.Command{
	Use:   "eval KIND FILE...",
	Short: "Measure a method or a model against labelled sentences",
	Example: `  csd eval gold ground-truths.txt --method rules
  csd eval tagger test.conllu`,
}

func init() { rootCmd.AddCommand(evalCmd) }

// newEvalCmd completes a verb that measures on files and prints a report, as text or as JSON.
func newEvalCmd[Report any](
	cmd *cobra.Command, measure func(files []string) (Report, error), show func(io.Writer, Report),
) *cobra.Command {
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

// newModelEvalCmd completes a verb that measures the embedded model or the user's.
func newModelEvalCmd(cmd *cobra.Command, measure func(lab.Test) (lab.Report, error)) *cobra.Command {
	model := cmd.Flags().String("model", "", "measure the model in this `FILE`, not the embedded one")
	return newEvalCmd(cmd, func(files []string) (lab.Report, error) {
		exitOnSignal()
		return measure(lab.Test{Files: files, Model: *model})
	}, printReport)
}

func printReport[Report lab.Report](w io.Writer, report Report) { fmt.Fprint(w, report) }
