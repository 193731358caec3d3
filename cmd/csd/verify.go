package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/csd/csd/indexer"
)

func init() {
	cmd := &cobra.Command{
		Use:   "verify DIR",
		Short: "Check every file of an index against its checksum",
		Long: `Check every file of the published index against the manifest's checksums, and
have bleve open each shard. Each damaged file is named, and the exit code is 1.

A build mends a damaged index, and csd rollback returns to the one before.`,
		Example: `  csd verify idx`,
		Args:    cobra.ExactArgs(1),
	}
	asJSON := cmd.Flags().Bool("json", false, "print the result as JSON")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		manifest, err := indexer.Verify(cmd.Context(), args[0])
		facts := factsOf(args[0], cmp.Or(manifest, new(indexer.Manifest)))
		if *asJSON {
			faults := []string{}
			if err != nil {
				faults = strings.Split(err.Error(), "\n")
			}
			return cmp.Or(err, printJSON(cmd.OutOrStdout(), struct {
				generationFacts
				OK     bool     `json:"ok"`
				Faults []string `json:"faults"`
			}{facts, err == nil, faults}))
		}
		if err == nil {
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "ok: %s\n", facts)
		}
		return err
	}
	rootCmd.AddCommand(cmd)
}
