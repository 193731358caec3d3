package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/csd/csd/indexer"
	wordterms "github.com/csd/csd/internal/terms"
	"github.com/csd/csd/transform/rows"
)

// compareLoading takes each engine's best round. For Lucene that leaves out the
// start of Java and most of its compiling, while csd is a new process each time.
func (b *benchmark) compareLoading() error {
	ours, err := b.loadOurs()
	if err != nil {
		return err
	}
	theirs, err := b.loadTheirs()
	if err != nil {
		return err
	}
	ourSize, ourErr := megabytes(b.ourIndex())
	theirSize, theirErr := megabytes(b.theirIndex())
	if err := errors.Join(ourErr, theirErr); err != nil {
		return err
	}
	fmt.Printf("loading, CPU s: csd %.2f, Lucene %.2f: %.2f times its speed %s\n",
		ours, theirs, theirs/ours, verdict(theirs/ours >= 1.5, "at least 1.5"))
	fmt.Printf("size, MB:       csd %.1f, Lucene %.1f: %.2f times its size %s\n\n",
		ourSize, theirSize, ourSize/theirSize, verdict(ourSize/theirSize <= 2.5, "at most 2.5"))
	return nil
}

func (b *benchmark) loadOurs() (seconds float64, err error) {
	seconds = math.Inf(1)
	for range b.rounds {
		if err := os.RemoveAll(b.ourIndex()); err != nil {
			return 0, err
		}
		cmd := exec.Command(b.csd, "index", b.rows, "--docs", b.docs, "-o", b.ourIndex())
		if output, err := cmd.CombinedOutput(); err != nil {
			return 0, fmt.Errorf("%w: %s", err, output)
		}
		seconds = min(seconds, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
	}
	return seconds, nil
}

func (b *benchmark) java(class string, args ...string) *exec.Cmd {
	// Of Java's collectors the serial one takes the least CPU time.
	cmd := exec.Command("java", slices.Concat([]string{"-XX:+UseSerialGC", "-Xmx2g", "-cp", b.classPath, class}, args)...)
	cmd.Stderr = os.Stderr
	return cmd
}

func (b *benchmark) loadTheirs() (float64, error) {
	lexicon := filepath.Join(b.work, "lexicon.tsv")
	if err := writeLexicon(lexicon, b.rows); err != nil {
		return 0, err
	}
	output, err := b.java("Load", lexicon, b.rows, b.docs, b.theirIndex(), strconv.Itoa(b.rounds)).Output()
	if err != nil {
		return 0, err
	}
	best := math.Inf(1)
	for round := range strings.FieldsSeq(string(output)) {
		seconds, err := strconv.ParseFloat(round, 64)
		if err != nil {
			return 0, err
		}
		best = min(best, seconds)
	}
	return best, nil
}

// writeLexicon lists each distinct word of the rows with its terms in each of csd's fields.
func writeLexicon(path, rowsFile string) error {
	var lexicon bytes.Buffer
	seen := map[string]bool{}
	for s, err := range rows.ReadFiles([]string{rowsFile}, rows.ReadOptions{Transformed: true}) {
		if err != nil {
			return err
		}
		for _, row := range s.Rows {
			if !seen[row.Word] {
				seen[strings.Clone(row.Word)] = true
				lexicon.WriteString(row.Word)
				for _, terms := range termsOf(row) {
					lexicon.WriteString("\t" + strings.Join(terms, " "))
				}
				lexicon.WriteByte('\n')
			}
		}
	}
	return os.WriteFile(path, lexicon.Bytes(), 0o666)
}

func termsOf(row rows.Row) (terms [indexer.Entities + 1][]string) {
	switch mark := rows.ParseMark(row.Word); row.Kind {
	case rows.Word:
		terms[indexer.Words] = wordterms.Append(nil, row.Word)
	case rows.ClassMark:
		for class := range strings.SplitSeq(mark.Path, ":") {
			terms[indexer.Classes] = append(terms[indexer.Classes], rows.Key(class))
		}
	case rows.EntityMark:
		terms[indexer.Names] = indexer.NameTerms(mark.Name)
		terms[indexer.Entities] = slices.Compact([]string{rows.Key(mark.Key), rows.Key(mark.Name)})
	}
	return terms
}

func megabytes(dir string) (total float64, err error) {
	err = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			total += float64(info.Size()) / 1e6
		}
		return err
	})
	return total, err
}
