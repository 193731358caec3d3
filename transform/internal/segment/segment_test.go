package segment

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func cut(whole string) string {
	var sentences []string
	for s := range Sentences(whole) {
		sentences = append(sentences, strings.Join(strings.Fields(whole[s.Tokens[0].Start:s.Tokens[len(s.Tokens)-1].End]), " "))
	}
	return strings.Join(sentences, " | ")
}

func TestStops(t *testing.T) {
	for _, want := range []string{
		"Figs ripen. | Dates dry! | Do plums? | Yes.",
		"Dr. Holm met J. R. Okafor in St. Louis. | They ate.",
		"She moved to the U.S. | The rest stayed.",
		"The U.S. Navy sailed at 3.5 knots.",
		`He said, "Go home." | Nobody did.`,
		`"Help!" was a hit.`,
		"It is rich in vitamin C. | Sorrel is too.",
		"It dies below 4 °C. | Neem needs warmth.",
		"The river (lit. Red Water) is long.",
		"See fig. 3 for more.",
		"Yew is toxic.[12] | Oak is not.",
		"figs ripen late. | dates do not.",
	} {
		if got := cut(strings.ReplaceAll(want, " | ", " ")); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestLineBreaks(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"Rhubarb has edible stalks and\ntoxic leaves. It\nthrives.", "Rhubarb has edible stalks and toxic leaves. | It thrives."},
		{"The seeds were first brought to the old port of\nBristol by a sailor who had sailed with Captain\nCook. They grew.",
			"The seeds were first brought to the old port of Bristol by a sailor who had sailed with Captain Cook. | They grew."},
		{"Sorrel\nSorrel has edible leaves.\nYew has none.", "Sorrel | Sorrel has edible leaves. | Yew has none."},
		{"# Herbs\nparsley grows here.", "Herbs | parsley grows here."},
		{"Herbs\n=====\n\n- Parsley is mild\n- Sorrel is sour\n1. Dill is tall", "Herbs | Parsley is mild | Sorrel is sour | Dill is tall"},
		{"buy figs\nwater the yew", "buy figs | water the yew"},
		{"One\r\n\r\nTwo\r\n", "One | Two"},
		{" \n... \n---\n", ""},
	} {
		if got := cut(c.text); got != c.want {
			t.Errorf("%q:\ngot  %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestALongBlockIsCutOnlyAtItsStops(t *testing.T) {
	const sentence = "Sorrel has edible leaves. "
	count := 0
	for s := range Sentences(strings.Repeat(sentence, 3*windowBytes/len(sentence))) {
		if count++; len(s.Tokens) != 5 {
			t.Fatalf("sentence %d is %v", count, s.Tokens)
		}
	}
	if want := 3 * windowBytes / len(sentence); count != want {
		t.Errorf("%d sentences, want %d", count, want)
	}
}

func FuzzSentences(f *testing.F) {
	for _, seed := range []string{"A b. C d.", "- a\n- b", "\"(Dr. X.)\" [1] e.g.\n\n1. z", "…。!?", strings.Repeat("a, ", 500)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, whole string) {
		if !utf8.ValidString(whole) {
			t.Skip()
		}
		done := 0
		checkGap := func(end int) {
			if end < done || strings.ContainsFunc(whole[done:end], func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }) {
				t.Fatalf("bytes %d to %d are lost or repeated", done, end)
			}
		}
		for s := range Sentences(whole) {
			if len(s.Tokens) > MaxTokens+4 { // a footnote may hang on
				t.Fatalf("%d tokens", len(s.Tokens))
			}
			checkGap(s.Tokens[0].Start)
			done = s.Tokens[len(s.Tokens)-1].End
		}
		checkGap(len(whole))
	})
}
