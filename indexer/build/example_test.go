package build_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/csd/csd/indexer/build"
)

func ExampleRun() {
	dir, err := os.MkdirTemp("", "index")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	for range 2 {
		options := build.Options{Inputs: []string{"../../fixtures/garden.rows"}, Dir: dir}
		summary, err := build.Run(context.Background(), options)
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(summary.Sentences, "sentences;", summary.ShardsBuilt, "built,", summary.ShardsReused, "reused")
	}
	// Output:
	// 4 sentences; 1 built, 0 reused
	// 4 sentences; 0 built, 1 reused
}
