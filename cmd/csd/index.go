package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/internal/parallel"
	"github.com/csd/csd/transform/rows"
)

func init() {
	cmd := &cobra.Command{
		Use:   "index [FILE...] -o DIR",
		Short: "Load transformed rows into an index",
		Long: `Load rows into an index, with their positions as they are: words match only where
they share a doc and a position. Without FILE, read standard input.

DIR must be missing, empty or an index. Searches see the old index until the new
one is whole, and a failed run leaves it as it was.`,
		Example: `  csd transform wiki.rows.zst -o split.rows.zst --docs wiki.docs
  csd index split.rows.zst --docs wiki.docs -o idx`,
	}
	flags := cmd.Flags()
	dir := flags.StringP("output", "o", "", "the index `folder`")
	docs := flags.String("docs", "", "the `file` that holds each sentence's text")
	force := flags.Bool("force", false, "take rows even if they do not look transformed")
	skipBad := flags.Uint("skip-bad", 0, "skip up to `N` malformed rows, reporting each")
	asJSON := flags.Bool("json", false, "print the summary as JSON, on standard output")
	shrink := addShrinkFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		start := time.Now()
		if len(inputs) == 0 {
			inputs = []string{files.Standard}
		}
		if err := checkIndexCall(inputs, *dir, *docs); err != nil {
			return err
		}
		debug.SetGCPercent(200) // a fifth less time, for 50 MB more
		count, skipped := newProgress("indexing", "sentences", -1), 0
		skip := files.SkipUpTo(int(*skipBad), func(err error) { skipped++; count.skipped(err) })
		sentences := rows.ReadFiles(inputs, rows.ReadOptions{Transformed: true, Force: *force, Skip: skip})
		sentences = rows.WithDocsFile(sentences, *docs)
		readAhead := parallel.Options[*rows.Sentence]{Workers: 1, Weight: func(s *rows.Sentence) float64 { return float64(len(s.Rows)) / 2048 }}
		sentences = parallel.Map(cmd.Context(), sentences, readAhead, func(s *rows.Sentence) *rows.Sentence { count.add(1); return s })

		manifest, err := indexer.Load(cmd.Context(), *dir, sentences, indexer.LoadOptions{Inputs: inputs, MaxShrink: shrink.limit})
		count.clear()
		if err != nil {
			return err
		}
		facts, seconds := factsOf(*dir, manifest), time.Since(start).Seconds()
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), struct {
				generationFacts
				Skipped int     `json:"skipped"`
				Seconds float64 `json:"seconds"`
			}{facts, skipped, seconds})
		}
		fmt.Fprintf(os.Stderr, "%s; %.1f s\n", facts, seconds)
		return nil
	}
	rootCmd.AddCommand(cmd)
}

func checkIndexCall(inputs []string, dir, docs string) error {
	if dir == "" || dir == files.Standard {
		return usageErrorf("name the index folder with -o DIR")
	}
	if docs == files.Standard && slices.Contains(inputs, files.Standard) {
		return usageErrorf("the rows and the docs cannot both come from standard input")
	}
	for i, input := range inputs {
		if slices.Contains(inputs[:i], input) {
			return usageErrorf("%s is named twice", input)
		}
	}
	return nil
}
