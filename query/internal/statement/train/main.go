// Command train fits the model of package statement to labelled sentences.
//
//	go run ./train -labels labels.tsv -o english.model INDEX...
//
// It runs each labelled query on the indexes, so the model learns from the trees,
// entities and sub-sentences that it will meet. It prints how the model does on
// queries that it was not fitted to, and sets the bar for "stated" by those.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
)

func main() {
	labelsFile := flag.String("labels", "labels.tsv", "the labels")
	output := flag.String("o", "", "write the model to this `file`")
	showErrors := flag.Bool("errors", false, "print each pair that cross-validation gets wrong")
	flag.Parse()
	if err := run(*labelsFile, flag.Args(), *output, *showErrors); err != nil {
		log.Fatal(err)
	}
}

func run(labelsFile string, indexes []string, output string, showErrors bool) error {
	labels, err := readLabels(labelsFile)
	if err != nil {
		return err
	}
	pairs, err := gather(context.Background(), indexes, labels)
	if err != nil {
		return err
	}
	if len(pairs) == 0 {
		return fmt.Errorf("the indexes %v have none of the labelled sentences", indexes)
	}
	crossValidate(pairs)
	bars := chooseBars(pairs)
	report(os.Stdout, pairs, bars, showErrors)
	if output == "" {
		return nil
	}
	var file bytes.Buffer
	if err := fit(pairs).model(bars).Write(&file); err != nil {
		return err
	}
	return os.WriteFile(output, file.Bytes(), 0o644)
}
