package main

import (
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/csd/csd/indexer"
)

func init() {
	cmd := &cobra.Command{
		Use:   "rollback DIR",
		Short: "Return an index to its previous generation",
		Long: `Publish the previous generation of an index again, once its checksums are checked.
The one that it replaces is kept, so a second rollback undoes the first.`,
		Example: `  csd rollback idx`,
		Args:    cobra.ExactArgs(1),
	}
	asJSON := cmd.Flags().Bool("json", false, "print the summary as JSON")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		manifest, err := indexer.Rollback(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		facts := factsOf(args[0], manifest)
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), facts)
		}
		fmt.Fprintf(os.Stderr, "%s; back to the build of %s\n", facts, facts.Built.Format(time.RFC3339))
		return nil
	}
	rootCmd.AddCommand(cmd)
}
