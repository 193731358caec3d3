// Command bench-lucene gives the same sub-sentences to csd and to Lucene, checks
// that both find the same sentences, and prints how they compare in loading,
// size and queries. `make bench-lucene` runs it.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/csd/csd/cmd/internal/multiply"
)

type benchmark struct {
	csd, java, classPath string
	rows, docs, index    string
	work                 string
	rounds, copies       int
}

func main() {
	var b benchmark
	flag.StringVar(&b.csd, "csd", "csd", "the csd `program`")
	flag.StringVar(&b.java, "java", "java", "the java `program`")
	flag.StringVar(&b.classPath, "classpath", "", "the Java class `path` of Lucene's core and the compiled peer")
	flag.StringVar(&b.rows, "rows", "", "an uncompressed `file` from csd transform, with four columns")
	flag.StringVar(&b.docs, "docs", "", "the docs `file` of those rows")
	flag.StringVar(&b.index, "index", "", "the `folder` that csd build made of the same input; it is the one searched")
	flag.StringVar(&b.work, "work", "", "the `folder` for the other indexes")
	flag.IntVar(&b.rounds, "rounds", 3, "how often each engine loads; with 0 the indexes of the last run are searched")
	flag.IntVar(&b.copies, "copies", 10, "also search so many times as much, if more than 1")
	flag.Parse()
	if slices.Contains([]string{b.classPath, b.rows, b.docs, b.index, b.work}, "") {
		flag.Usage()
		os.Exit(2)
	}
	log.SetFlags(0)
	if err := b.run(); err != nil {
		log.Fatal(err)
	}
}

func (b *benchmark) run() error {
	if b.rounds > 0 {
		if err := b.compareLoading(); err != nil {
			return err
		}
	}
	if err := b.compareQueries(b.index, b.theirIndex(1), true); err != nil || b.copies <= 1 {
		return err
	}
	large := filepath.Join(b.work, "copies")
	_, err := multiply.Index(context.Background(), b.index, large, multiply.Options{Copies: b.copies})
	if err == nil && b.rounds > 0 {
		_, err = b.loadTheirs(1, b.copies)
	}
	if err != nil {
		return err
	}
	return b.compareQueries(large, b.theirIndex(b.copies), false)
}

func (b *benchmark) loadedIndex() string { return filepath.Join(b.work, "loaded") }

func (b *benchmark) theirIndex(copies int) string {
	return filepath.Join(b.work, fmt.Sprint("lucene-", copies))
}
