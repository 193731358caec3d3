package ingest_test

import (
	"fmt"
	"log"

	"github.com/csd/csd/transform/ingest"
	"github.com/csd/csd/transform/rows"
)

func ExampleAnnotator_Sentences() {
	wordNet, err := ingest.LoadOntology()
	if err != nil {
		log.Fatal(err)
	}
	document := &ingest.Document{Text: "Rhubarb has edible stalks. Its leaves are toxic."}
	for s := range wordNet.NewAnnotator().Sentences(document) {
		for i, row := range s.Rows {
			if row.Kind == rows.EntityMark {
				fmt.Println(s.Rows[i+1].Word, "is", rows.ParseMark(row.Word).Name)
			}
		}
	}
	// Output:
	// Rhubarb is Rhubarb
	// Its is Rhubarb
}
