package transform_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/csd/csd/transform"
)

func ExampleTransformer_Rows() {
	t, err := transform.New(transform.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var in strings.Builder
	for word := range strings.FieldsSeq("Rhubarb has edible stalks and toxic leaves") {
		fmt.Fprintf(&in, "%s\t7\t1\t0\n", word)
	}
	if _, err := t.Rows(context.Background(), os.Stdout, strings.NewReader(in.String())); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Rhubarb	7	1	0
	// has	7	1	0
	// edible	7	1	0
	// stalks	7	1	0
	// Rhubarb	7	1	1
	// has	7	1	1
	// toxic	7	1	1
	// leaves	7	1	1
}

func ExampleTransformer_Decompose() {
	t, err := transform.New(transform.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, subsentence := range t.Decompose("Rhubarb has edible stalks and toxic leaves").Subsentences {
		fmt.Println(subsentence.Text)
	}
	// Output:
	// Rhubarb has edible stalks
	// Rhubarb has … toxic leaves
}
