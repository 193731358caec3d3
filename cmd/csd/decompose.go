package main

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/text"
)

func init() {
	cmd := &cobra.Command{
		Use:   "decompose [SENTENCE]",
		Short: "Show a sentence's constituents and sub-sentences",
		Long: `Show a sentence's constituents and sub-sentences. Without SENTENCE, read one
sentence a line from standard input.

REL is a relative clause, RELA an apposition, LIT an item of an enumeration,
and SEP the word between two clauses that stand alone.`,
		Example: `  csd decompose "Rhubarb has edible stalks and toxic leaves."
  csd decompose --json --method rules < sentences.txt
  csd decompose --from conllu < trees.conllu`,
	}
	method := addMethodFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object for each sentence")
	from := cmd.Flags().String("from", "text", "the `format` of standard input: text or conllu")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		trees, sentence := strings.EqualFold(*from, "conllu"), strings.Join(args, " ")
		switch {
		case !trees && !strings.EqualFold(*from, "text"):
			return usageErrorf("--from must be text or conllu, not %q", *from)
		case trees && len(args) > 0:
			return usageErrorf("--from conllu reads standard input: csd decompose --from conllu < FILE")
		case !utf8.ValidString(sentence):
			return fmt.Errorf("the sentence is not UTF-8 text")
		}
		t, err := method.load(trees)
		if err != nil {
			return err
		}
		show := printDecomposition
		if *asJSON {
			show = func(d transform.Decomposition) error { return printJSON(os.Stdout, d) }
		}
		if len(args) > 0 {
			return show(t.Decompose(sentence))
		}
		exitOnSignal()
		if trees {
			return decomposeTrees(t, show)
		}
		return eachInputLine(func(line string) error { return show(t.Decompose(line)) })
	}
	rootCmd.AddCommand(cmd)
}

func decomposeTrees(t *transform.Transformer, show func(transform.Decomposition) error) error {
	for s, err := range (transform.Input{Format: transform.FormatCoNLLU}).Sentences() {
		if err == nil {
			err = show(t.Explain(s))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func printDecomposition(d transform.Decomposition) error {
	var b strings.Builder
	fmt.Fprintln(&b, text.Printable(d.Brackets))
	for position, subsentence := range d.Subsentences {
		fmt.Fprintf(&b, "%3d  %s\n", position, text.Printable(subsentence.Text))
	}
	if d.Limited {
		fmt.Fprintln(&b, "     (split less: the sentence passes a limit or cannot be analysed)")
	}
	_, err := os.Stdout.WriteString(b.String())
	return err
}
