package main

import (
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform"
)

func init() {
	cmd := &cobra.Command{
		Use:   "transform [FILE...]",
		Short: "Rewrite rows so that each sub-sentence has its own position",
		Long: `Rewrite rows (word, doc, score, position) so that each sub-sentence has its own
position. A word is repeated for each sub-sentence that it is in.

Without FILE, read standard input. Names that end in .gz or .zst are compressed,
and .bz2 is read too. An output file appears whole or not at all.`,
		Example: `  csd transform wiki.rows.zst -o split.rows.zst --docs wiki.docs
  csd transform --from conllu trees.conllu -o split.rows
  csd transform wiki.rows --to qlever -o wordsfile.tsv --docs docsfile.tsv
  csd transform --from qlever wordsfile.tsv docsfile.tsv -o split.rows`,
	}
	method := addMethodFlags(cmd)
	method.addWorkers()
	var job transform.Job
	flags := cmd.Flags()
	flags.StringVarP(&job.Output, "output", "o", files.Standard, "the `file` to write")
	flags.StringVar(&job.Docs, "docs", "", "also write each sentence's text to this `file`")
	flags.StringVar(&job.Input.Format, "from", "",
		"the input `format`: rows, conllu or qlever (default: by the file's name)")
	flags.StringVar(&job.Format, "to", "rows", "the output `format`: rows or qlever")
	flags.StringVar(&job.Input.Docs, "from-docs", "", "the docs `file` that holds the text of the input")
	flags.BoolVar(&job.Input.Force, "force", false, "take rows even if they look transformed already")
	flags.BoolVar(&job.Trees, "trees", false, "also write each sentence's tree, which csd index stores for statements")
	skipBad := flags.Uint("skip-bad", 0, "skip up to `N` malformed rows, reporting each")
	asJSON := flags.Bool("json", false, "print the summary as JSON, on standard error")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		start := time.Now()
		if job.Input.Files = args; job.Docs != "" {
			failOnBrokenPipe()
		}
		t, err := method.load(job.Input.HasTrees())
		if err != nil {
			return err
		}
		count := newProgressBeside(job.Output, "transforming", "rows")
		job.Progress, job.Warn = count.add, count.warn
		job.Input.Skip = files.SkipUpTo(int(*skipBad), count.skipped)
		summary, err := t.Run(cmd.Context(), job)
		count.clear()
		if err != nil {
			return asWrongCall(err)
		}
		if *asJSON {
			return printJSON(os.Stderr, summary)
		}
		fmt.Fprintf(os.Stderr, "%s, %s; %s in, %d out; %.1f s by %s\n",
			counted(summary.Sentences, "sentence"), counted(summary.Subsentences, "sub-sentence"),
			counted(summary.RowsIn, "row"), summary.RowsOut, time.Since(start).Seconds(), t.Method())
		reportUnsplit(summary)
		return nil
	}
	rootCmd.AddCommand(cmd)
}
