package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/csd/csd/transform/rows"
)

var trainCmd = &cobra.Command{
	Use:   "train KIND FILE... -o MODEL",
	Short: "Train a model from labelled sentences",
	Long: `Train a model from labelled sentences. The same files and flags give the same
model. csd has models of its own built in, so this is only needed to improve
them or to suit other text; --model then puts yours in their place.`,
	Example: `  csd train tagger train.conllu -o tagger.model`,
}

func init() { rootCmd.AddCommand(trainCmd) }

// saveTrained opens the output before it trains, so that a bad name costs no time.
func saveTrained(name string, train func() ([]byte, error)) error {
	if rows.Extension(name+".gz") != rows.Extension(name) {
		return usageErrorf("a model is compressed already; give -o a name such as english.model")
	}
	if holdsOtherData(name) {
		return usageErrorf("%s exists and is no model; remove it, or give -o another name", name)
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

// holdsOtherData keeps a slip such as "-o *.conllu" from replacing a training file.
func holdsOtherData(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return true
	}
	defer file.Close()
	_, err = fmt.Fscanf(file, "csd-model ")
	return err != nil
}
