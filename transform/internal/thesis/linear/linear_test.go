package linear

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Stored models hold these numbers.
func TestHashesNeverChange(t *testing.T) {
	features := []Feature{Hash("a"), Hash([]byte("mill")), Hash("a").With(Hash("mill"))}
	Number(features)
	if want := []Feature{0x8243a2e5, 0xbffd6635, 0x6797843d}; !slices.Equal(features, want) {
		t.Errorf("got %#x, want %#x", features, want)
	}
}

func drawModel(t *rapid.T) *Model {
	classes := make([]string, rapid.IntRange(1, MaxClasses).Draw(t, "classes"))
	for i := range classes {
		classes[i] = fmt.Sprint("c", i)
	}
	keys := rapid.SliceOfNDistinct(rapid.Custom(drawFeature), 0, 20, rapid.ID).Draw(t, "keys")
	m := newModel(classes, keys)
	for row := range keys {
		for class, weight := range rapid.SliceOfN(rapid.Int8(), len(classes), len(classes)).Draw(t, "weights") {
			m.setWeight(row, class, weight)
		}
	}
	return m
}

// drawFeature draws from few features, all with the same slot in a Table.
func drawFeature(t *rapid.T) Feature { return Feature(rapid.IntRange(0, 30).Draw(t, "feature")) << 16 }

func TestBestEqualsPlainSums(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		features := rapid.SliceOfN(rapid.Custom(drawFeature), 0, MaxFeatures).Draw(t, "features")
		allowed := ClassSet(rapid.Uint64().Draw(t, "allowed") | 1)
		var classes, scores []int
		for class := range m.Classes {
			if allowed>>class&1 == 0 {
				continue
			}
			score := 0
			for _, feature := range features {
				if row := slices.Index(m.keys, feature); row >= 0 {
					score += int(m.weight(row, class))
				}
			}
			classes, scores = append(classes, class), append(scores, score)
		}
		class, lead := m.Best(features, allowed)
		if want := classes[slices.Index(scores, slices.Max(scores))]; class != want {
			t.Fatalf("class %d, want %d", class, want)
		}
		slices.Sort(scores)
		if last := len(scores) - 1; last > 0 && lead != scores[last]-scores[last-1] {
			t.Fatalf("lead %d with the scores %v", lead, scores)
		}
	})
}

func TestStoredModelIsTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		data := m.Append(nil)
		got, rest, err := Cut(append(slices.Clone(data), "rest"...))
		if err != nil || string(rest) != "rest" || !slices.Equal(got.rows, m.rows) || !bytes.Equal(got.Append(nil), data) {
			t.Fatalf("rest %q, %v", rest, err)
		}
		if _, _, err := Cut(data[:rapid.IntRange(0, len(data)-1).Draw(t, "cut")]); err == nil {
			t.Fatal("a cut-off model opened")
		}
	})
}

func TestTrainerKeepsTheFeaturesThatDecide(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	trainer, err := NewTrainer([]string{"a", "b", "c"}, random)
	if err != nil {
		t.Fatal(err)
	}
	for i := range 600 {
		trainer.Learn([]Feature{Feature(i % 3), Feature(random.Uint32())}, AnyClass, i%3)
	}
	m := trainer.Model(3)
	for want := range 3 {
		if class, lead := m.Best([]Feature{Feature(want)}, AnyClass); class != want || lead < Margin/2 {
			t.Errorf("feature %d: class %d with the lead %d", want, class, lead)
		}
	}
}

func TestTrainerRefusesTooManyClasses(t *testing.T) {
	if _, err := NewTrainer(make([]string, MaxClasses+1), nil); err == nil {
		t.Error("no error")
	}
}
