// Command bench-lucene loads the same transformed rows into csd and into Lucene,
// checks that both find the same sentences, and prints how they compare in
// loading, size and queries. `make bench-lucene` runs it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

type benchmark struct {
	csd, classPath string
	rows, docs     string
	work           string
	rounds         int
}

func main() {
	var b benchmark
	flag.StringVar(&b.csd, "csd", "csd", "the csd `program`")
	flag.StringVar(&b.classPath, "classpath", "", "the Java class `path` of Lucene's core and the compiled peer")
	flag.StringVar(&b.rows, "rows", "", "an uncompressed `file` from csd transform, with four columns")
	flag.StringVar(&b.docs, "docs", "", "the docs `file` of those rows")
	flag.StringVar(&b.work, "work", "", "the `folder` for both indexes")
	flag.IntVar(&b.rounds, "rounds", 3, "how often each engine loads; with 0 the indexes of the last run are searched")
	flag.Parse()
	if b.classPath == "" || b.rows == "" || b.docs == "" || b.work == "" {
		flag.Usage()
		os.Exit(2)
	}
	log.SetFlags(0)
	if b.rounds > 0 {
		if err := b.compareLoading(); err != nil {
			log.Fatal(err)
		}
	}
	if err := b.compareQueries(); err != nil {
		log.Fatal(err)
	}
}

func (b *benchmark) ourIndex() string   { return filepath.Join(b.work, "csd") }
func (b *benchmark) theirIndex() string { return filepath.Join(b.work, "lucene") }

func verdict(met bool, target string) string {
	if met {
		return fmt.Sprintf("(target: %s; met)", target)
	}
	return fmt.Sprintf("(target: %s; MISSED)", target)
}
