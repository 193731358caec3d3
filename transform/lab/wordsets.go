package lab

import (
	"slices"
	"strings"
	"unicode"
)

// A wordSet is distinct runs of letters and digits, in lower case and sorted.
type wordSet []string

func wordsOf(text string) wordSet {
	words := strings.FieldsFunc(strings.ToLower(text),
		func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	slices.Sort(words)
	return slices.Compact(words)
}

func (w wordSet) String() string { return strings.Join(w, " ") }

func (w wordSet) has(word string) bool {
	_, found := slices.BinarySearch(w, word)
	return found
}

func (w wordSet) within(other wordSet) bool {
	return !slices.ContainsFunc(w, func(word string) bool { return !other.has(word) })
}

func (w wordSet) withinOneOf(others []wordSet) bool { return slices.ContainsFunc(others, w.within) }

func (w wordSet) intersect(other wordSet) wordSet {
	return slices.DeleteFunc(slices.Clone(w), func(word string) bool { return !other.has(word) })
}

func (w wordSet) jaccardDistance(other wordSet) float64 {
	shared := len(w.intersect(other))
	if shared == len(w) && shared == len(other) {
		return 0
	}
	return 1 - float64(shared)/float64(len(w)+len(other)-shared)
}

var functionWords = wordsOf(`a about after against all also although am among an and any are as at be
	because been before being between both but by can could d did do does during each
	either for from had has have he her here hers him his how however i if in into is
	it its ll lrb m may me might must my n neither no nor not of off on onto or our out
	over re rrb s shall she should since so some such t than that the their them then
	there these they this those though through to under until up upon us ve was we were
	what when where whereas whether which while who whom whose will with within without
	would yet you your`)
