package transform_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/csd/csd/transform"
)

// A rule that trips is caught, and costs only its sentence's split. So nothing else would show it.
func TestJumbledSentencesTripNoRule(t *testing.T) {
	pieces := strings.Split("When Holt returns|, when it was published ,|But|and|or|,|,|(|)|–|;|:|\"|the mill|Ada Roe|"+
		"in 1902|who sang|which burned|sold barley|is old|respectively|such as dill|either|not only|but also|"+
		"built in Leith|she|said that|whereas|great food|with its roof|to sail|as well as|between|the world will end|.", "|")
	parse, err := transform.New(transform.Options{})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		words := make([]string, 1+random.IntN(6))
		for i := range words {
			words[i] = pieces[random.IntN(len(pieces))]
		}
		if sentence := strings.Join(words, " "); parse.Decompose(sentence).Limited {
			t.Errorf("%q could not be analysed", sentence)
		}
	}
}
