package chunker

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/csd/csd/transform/internal/thesis/corpus"
)

func TestEmbeddedModel(t *testing.T) {
	chunker := New()
	for _, test := range []struct{ words, tags, want string }{
		{"", "", ""},
		{"The old ferry has been sold to Ada Roe .", "DT JJ NN VBZ VBN VBN IN NNP NNP .",
			"B-NP I-NP I-NP B-VP I-VP I-VP B-PP B-NP I-NP O"},
		{"The old ferry has been sold to Ada Roe .", "DT JJ NN VBZ VBN VBN TO NNP NNP .",
			"B-NP I-NP I-NP B-VP I-VP I-VP B-PP B-NP I-NP O"},
		{"She left because it was too cold", "PRP VBD IN PRP VBD RB JJ", "B-NP B-VP B-SBAR B-NP B-VP B-ADJP I-ADJP"},
	} {
		if got := strings.Join(
			chunker.Chunk(nil, strings.Fields(test.words), strings.Fields(test.tags)), " ",
		); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.words, got, test.want)
		}
	}
}

func TestChunksAreWellFormed(t *testing.T) {
	chunker := New()
	rapid.Check(t, func(t *rapid.T) {
		tags := rapid.SliceOf(rapid.SampledFrom(strings.Fields("DT JJ NN NNP VBD VBN RB IN TO CC POS , ?"))).Draw(t, "tags")
		words := rapid.SliceOfN(rapid.String(), len(tags), len(tags)).Draw(t, "words")
		chunks := chunker.Chunk(nil, words, tags)
		mended := slices.Clone(chunks)
		if corpus.MendChunks(mended); len(chunks) != len(words) || !slices.Equal(chunks, mended) {
			t.Fatalf("got %q", chunks)
		}
	})
}

func TestTrainedAndVersion1ModelsKnowTheSample(t *testing.T) {
	read := func(name string) []byte {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	sample, err := corpus.ReadColumns(bytes.NewReader(read("../../../../fixtures/mill.chunks")), "sample")
	if err != nil {
		t.Fatal(err)
	}
	trained, err := Train(sample, corpus.Plan{Epochs: 20})
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string][]byte{"trained": trained.Bytes(), "v1": read("testdata/v1.model")} {
		m, err := Load(file)
		if err != nil {
			t.Fatal(name, err)
		}
		for _, s := range sample {
			if got := m.NewChunker().Chunk(nil, s.Words, s.Tags); !slices.Equal(got, s.Chunks) {
				t.Errorf("%s: %s: got %s, want %s", name, s.Words, got, s.Chunks)
			}
		}
	}
}

// FuzzDecode goes below the container, whose checksum would stop every change.
func FuzzDecode(f *testing.F) {
	m, err := Train(
		[]corpus.Sentence{{Words: []string{"a", "b"}, Tags: []string{"DT", "NN"}, Chunks: []string{"B-NP", "I-NP"}}},
		corpus.Plan{Epochs: 1},
	)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(m.classifier.Append(nil))
	f.Add([]byte("I-NP X\n\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, payload []byte) {
		m, err := decode(payload)
		if err != nil {
			return
		}
		for _, chunk := range m.NewChunker().Chunk(nil, []string{"a", "b"}, []string{"DT", "NN"}) {
			if !corpus.IsChunkTag(chunk) {
				t.Errorf("got %q", chunk)
			}
		}
	})
}
