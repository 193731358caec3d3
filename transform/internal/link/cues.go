package link

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A cue is a fact about a pronoun and one use of something that it may stand for.
type cue int

var (
	cueNames []string
	// Priors are the weights that grammar suggests. A fit leaves them only as far as its examples demand.
	Priors []float64
)

func newCue(name string, prior float64) cue {
	cueNames, Priors = append(cueNames, name), append(Priors, prior)
	return cue(len(cueNames) - 1)
}

// The use's place in its sentence.
var (
	roleCues = [...]cue{
		otherRole: newCue("no-role", 0), subjectRole: newCue("subject", 1), objectRole: newCue("object", 0.5), possessorRole: newCue("possessor", 0.8),
		obliqueRole: newCue("oblique", -0.3), modifierRole: newCue("modifier", -2), predicateRole: newCue("predicate", -0.5),
	}
	mainSubject = newCue("main-subject", 0.7)
	asPronoun   = newCue("pronoun", 0)
	bracketed   = newCue("in-brackets", -1.5)
)

// How far back it is.
var (
	sameSentence     = newCue("same-sentence", 1)
	wordsBetween     = newCue("log-words-between", -0.2)
	sentencesBetween = newCue("sentences-between", -0.8)
	rivalsBetween    = newCue("log-rivals-between", -0.5)
	earlierParagraph = newCue("earlier-paragraph", -0.7)
	comesLater       = newCue("comes-later", 2) // In her youth, Curie …
)

// How the two are tied.
var (
	ownsInClause   = newCue("owner-is-subject", 1.5) // Bohr sold his house
	governs        = newCue("governing-subject", 1)  // Bohr said that he …
	bothSubjects   = newCue("both-subjects", 0.7)    // Bohr left. He …
	conjunct       = newCue("conjunct", 2.5)         // Bohr and his wife
	beforeVerbForm = newCue("before-participle", 1)  // Bohr, known for his …
	inOpening      = newCue("in-opening-phrase", -1) // With Bohr, he …
	enclosing      = newCue("encloses", -2)          // the rest of its life
	acrossQuotes   = newCue("outside-the-quote", -1.5)
)

// What it is.
var (
	named        = newCue("entity", 0.3)
	timesNamed   = newCue("log-mentions", 0.4)
	topic        = newCue("article-subject", 1)
	topicOpens   = newCue("article-subject-at-start", 1) // the pronoun opens its sentence
	topicUnseen  = newCue("article-subject-unseen", -1.5)
	newTopic     = newCue("other-than-article-subject", 1) // a clause has just been about another name
	sameGender   = newCue("same-gender", 0.5)
	unknownName  = newCue("unknown-name", -0.5)
	unlikelyName = newCue("unlikely-name", -1.5)
	unknownWord  = newCue("unknown-word", 0)
	otherNumber  = newCue("other-number", -1)
	aList        = newCue("list", 1)
	aPerson      = newCue("person", 1)
	aGroup       = newCue("group", 0.5)
	aPlace       = newCue("place", 0)
	aTime        = newCue("time", -2)
	aKind        = newCue("kind", 0.5)
)

// The pronoun may stand for nothing that has come up.
var (
	nothing             = newCue("nothing", 0)
	nothingOwns         = newCue("nothing-possessive", -0.5)
	nothingBeforeClause = newCue("nothing-before-clause", 1)
)

// Families counts the sorts of pronoun that weigh cues differently: he or she, it, and they.
const Families = 3

// Weights holds the natural logarithm of the factor by which each cue makes a use likelier.
type Weights [Families][]float64

// NewWeights returns weights that are all 0.
func NewWeights() (w Weights) {
	for family := range w {
		w[family] = make([]float64, len(cueNames))
	}
	return w
}

// String returns the weights as weights.txt holds them.
func (w Weights) String() string {
	var out strings.Builder
	for c, name := range cueNames {
		fmt.Fprintf(&out, "%-26s %6.2f %6.2f %6.2f\n", name, w[0][c], w[1][c], w[2][c])
	}
	return out.String()
}

// WeightsFile has a line for each cue, with its weight in each family. ../coref/fit writes it.
//
//go:embed weights.txt
var WeightsFile string

var embeddedWeights = sync.OnceValue(func() Weights {
	w := NewWeights()
	for line := range strings.Lines(WeightsFile) {
		name, numbers, _ := strings.Cut(line, " ")
		if c := slices.Index(cueNames, name); c >= 0 {
			if _, err := fmt.Sscan(numbers, &w[0][c], &w[1][c], &w[2][c]); err != nil {
				panic("weights.txt: " + err.Error())
			}
		}
	}
	return w
})

// A Choice is what a pronoun had to choose from, for fitting the Weights.
type Choice struct {
	Pronoun Span
	Family  int
	Options []Mention   // the first stands for nothing
	Cues    [][]float64 // of each option, in the order of the Weights
}

// evidence sums the cues of one option.
type evidence struct {
	weights []float64
	sum     float64
	amounts []float64 // nil unless a Choice is recorded
}

func (e *evidence) add(c cue, amount float64) {
	if e.sum += e.weights[c] * amount; e.amounts != nil {
		e.amounts[c] += amount
	}
}

func (e *evidence) note(c cue, holds bool) {
	if holds {
		e.add(c, 1)
	}
}
