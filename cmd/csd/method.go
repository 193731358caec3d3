package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform"
)

// methodFlags are the flags of every verb that decomposes.
type methodFlags struct {
	cmd     *cobra.Command
	options transform.Options
	caution float64
}

func addMethodFlags(cmd *cobra.Command) *methodFlags {
	f := &methodFlags{cmd: cmd}
	cmd.Flags().StringVar(&f.options.Method, "method", transform.DefaultMethod(),
		"what finds the constituents: "+strings.Join(transform.Methods(), ", "))
	cmd.Flags().StringVar(&f.options.Model, "model", "",
		"a `file` from csd train, in place of the method's embedded model")
	cmd.Flags().Float64Var(&f.caution, "caution", 0,
		"from 0 to 1: higher splits less, so it keeps more facts and removes fewer wrong hits "+
			"(method parse; unset: its default)")
	return f
}

func (f *methodFlags) addWorkers() {
	f.cmd.Flags().IntVar(&f.options.Workers, "workers", 0, "sentences split at a time (default: one for each core)")
}

func (f *methodFlags) read() transform.Options {
	if f.cmd.Flags().Changed("caution") {
		f.options.Caution = &f.caution
	}
	return f.options
}

// load loads the method. trees says that the input is CoNLL-U.
func (f *methodFlags) load(trees bool) (*transform.Transformer, error) {
	f.options.Trees = trees
	t, err := transform.New(f.read())
	return t, asWrongCall(err)
}

// asWrongCall gives an error about options the exit code of a wrong call.
func asWrongCall(err error) error {
	if errors.Is(err, transform.ErrOptions) {
		return usageError{err}
	}
	return err
}

// reportUnsplit tells of the sentences that were split less than they might have been.
func reportUnsplit(summary transform.Summary) {
	if summary.Limited > 0 {
		fmt.Fprintf(os.Stderr,
			"%s passed a limit (%d words, %d sub-sentences, or too much repetition): split less or kept whole\n",
			counted(summary.Limited, "sentence"), transform.MaxWords, transform.MaxSubsentences)
	}
	if summary.Failed > 0 {
		fmt.Fprintf(os.Stderr, "%s could not be analysed: kept whole\n", counted(summary.Failed, "sentence"))
	}
}

// counted returns "1 row" or "2 rows".
func counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
