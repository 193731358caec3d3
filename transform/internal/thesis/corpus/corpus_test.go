package corpus

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestReadColumns(t *testing.T) {
	const want = "[{[Ada left] [NNP VBD] [B-NP B-VP]} {[( Go] [-LRB- VB] [O B-VP]}]"
	for _, text := range []string{
		"Ada NNP B-NP\nleft VBD B-VP\n\n( ( O\nGo VB B-VP\n",
		"\nAda\tNP\tb-np\t\r\nleft  vbd B-VP\r\n \r\n\r\n( -LRB- O\r\nGo VB B-VP",
		"word tag chunk\nAda NNP B-NP\nleft VBD B-VP\n\n( ( O\nGo VB B-VP\n",
		"Token\tPOS\tChunk\nAda NNP B-NP\nleft VBD B-VP\n\n( ( O\nGo VB B-VP\n",
	} {
		sentences, err := ReadColumns(strings.NewReader(text), "c")
		if got := fmt.Sprint(sentences); err != nil || got != want {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}

func TestReadColumnsNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"Ada\n":                      "c:1: a line holds a word, a tag",
		"1 Ada Ada PROPN NNP\n":      "c:1: a line holds a word, a tag",
		"Ada NNP B-NP\n\nleft VBD\n": "c:3: this line has 2 columns and the first had 3",
		"Ada NNP B-NP\nleft VBD VP":  `c:2: "VP" is no chunk tag`,
	} {
		if _, err := ReadColumns(strings.NewReader(text), "c"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestMendChunks(t *testing.T) {
	chunks := strings.Fields("I-NP I-NP I-VP O I-VP B-CONJP I-P")
	MendChunks(chunks)
	if got := strings.Join(chunks, " "); got != "B-NP I-NP B-VP O B-VP B-CONJP B-P" {
		t.Errorf("got %s", got)
	}
}

func TestWithoutPunctuationKeepsChunksWellFormed(t *testing.T) {
	s := Sentence{strings.Fields("$ 5 each ."), strings.Fields("$ CD DT ."), strings.Fields("B-NP I-NP B-NP O")}
	if got := fmt.Sprint(s.WithoutPunctuation()); got != "{[5 each] [CD DT] [B-NP B-NP]}" {
		t.Errorf("got %s", got)
	}
}

func TestRunStopsAtAnError(t *testing.T) {
	stop, seen := errors.New("stop"), 0
	plan := Plan{Epochs: 5, AfterEpoch: func() error { return stop }}
	err := plan.Run(make([]Sentence, 3), rand.New(rand.NewPCG(1, 1)), func(Sentence) { seen++ })
	if !errors.Is(err, stop) || seen != 3 {
		t.Errorf("%d sentences, %v", seen, err)
	}
}

func FuzzReadColumns(f *testing.F) {
	f.Add("Ada NNP B-NP\nleft VBD I-VP\n\nGo VB O\n")
	f.Fuzz(func(t *testing.T, text string) {
		sentences, _ := ReadColumns(strings.NewReader(text), "c")
		for _, s := range sentences {
			MendChunks(s.Chunks)
			badChunks := s.Chunks != nil && len(s.Chunks) != len(s.Words) ||
				slices.ContainsFunc(s.Chunks, func(c string) bool { return !IsChunkTag(c) })
			if len(s.Words) == 0 || len(s.Tags) != len(s.Words) || badChunks {
				t.Errorf("got %q", s)
			}
		}
	})
}
