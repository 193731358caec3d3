package main

import (
	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/rows"
)

var trainCmd = &cobra.Command{
	Use:   "train KIND FILE... -o MODEL",
	Short: "Train a model from labelled sentences",
	Long: `Train a model from labelled sentences. The same files and flags give the same
model. csd has models of its own built in, so this is only needed to improve
them or to suit other text.`,
	Example: `  csd train tagger train.conllu -o tagger.model`,
}

func init() { rootCmd.AddCommand(trainCmd) }

// saveTrained opens the output before it trains, so that a bad name costs no time.
func saveTrained(name string, train func() ([]byte, error)) error {
	if rows.Extension(name+".gz") != rows.Extension(name) {
		return usageErrorf("a model is compressed already; give -o a name such as english.model")
	}
	out, err := rows.Create(name)
	if err != nil {
		return err
	}
	defer out.Close()
	model, err := train()
	if err != nil {
		return err
	}
	if _, err := out.Write(model); err != nil {
		return err
	}
	return out.Commit()
}
