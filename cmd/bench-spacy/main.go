// Bench-spacy times the method "parse" beside spaCy's en_core_web_sm, on one core
// and the same sentences. Both start from text; csd also finds and recombines
// the constituents.
//
//	bench-spacy [-python PROGRAM] [-sentences N] ROWS
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

//go:embed peer.py
var peer string

const rounds = 3

func main() {
	log.SetFlags(0)
	python := flag.String("python", "python3", "a Python that has spaCy and en_core_web_sm")
	count := flag.Int("sentences", 4000, "how many sentences of the rows to use")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: bench-spacy [-python PROGRAM] [-sentences N] ROWS")
	}
	if err := run(*python, flag.Arg(0), *count); err != nil {
		log.Fatal(err)
	}
}

func run(python, file string, count int) error {
	runtime.GOMAXPROCS(1)
	sentences, err := readSentences(file, count)
	if err != nil {
		return err
	}
	start := time.Now()
	t, err := transform.New(transform.Options{Method: "parse"})
	if err != nil {
		return err
	}
	loading := time.Since(start)
	words, ours, theirs := 0.0, math.Inf(1), math.Inf(1)
	for range rounds {
		start = time.Now()
		words = float64(decompose(t, sentences))
		ours = min(ours, time.Since(start).Seconds())
		seconds, err := timePeer(python, sentences)
		if err != nil {
			return err
		}
		theirs = min(theirs, seconds)
	}
	fmt.Printf("%.0f words, best of %d rounds, one core; the model loads in %.2f s\n", words, rounds, loading.Seconds())
	fmt.Printf("csd %.0f words/s, spaCy %.0f words/s: %.1f times as fast\n", words/ours, words/theirs, theirs/ours)
	return nil
}

func readSentences(file string, count int) (sentences []string, err error) {
	for s, err := range rows.ReadFiles([]string{file}, rows.ReadOptions{}) {
		if err != nil {
			return nil, err
		}
		if sentences = append(sentences, s.Wording()); len(sentences) == count {
			break
		}
	}
	return sentences, nil
}

func decompose(t *transform.Transformer, sentences []string) (words int) {
	var s rows.Sentence
	var tokens []text.Token
	for _, sentence := range sentences {
		tokens, s.Rows = text.AppendTokens(tokens[:0], sentence), s.Rows[:0]
		for _, token := range tokens {
			s.Rows = append(s.Rows, rows.Row{Word: token.Text})
		}
		t.Split(&s)
		words += len(tokens)
	}
	return words
}

func timePeer(python string, sentences []string) (seconds float64, err error) {
	cmd := exec.Command(python, "-c", peer)
	cmd.Env = append(os.Environ(), "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1")
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.Join(sentences, "\n")), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return 0, fmt.Errorf("running spaCy with %s: %w", python, err)
	}
	return strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
}
