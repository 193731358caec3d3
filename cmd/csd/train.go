package main

import (
	"github.com/spf13/cobra"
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
