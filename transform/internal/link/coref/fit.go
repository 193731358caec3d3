package coref

import (
	"math"
	"slices"

	"github.com/csd/csd/transform/internal/link"
)

// An example is a pronoun's options, some of which are right.
type example struct {
	*link.Choice
	isRight []bool
	weight  float64
}

// genreWeights favour GUM's articles, and leave out its talk, where most pronouns point outside the text.
var genreWeights = map[string]float64{
	"bio": 2, "voyage": 2, "news": 1, "academic": 1, "textbook": 1, "interview": 0.5, "speech": 0.5,
}

// Fit sets the linker's Weights to those under which the right options of GUM's pronouns are likeliest.
// A pronoun's options depend on the answers before it, so it reads the articles twice.
func Fit(linker *link.Linker, articles []*Article) {
	const rounds = 2
	linker.Weights = link.Weights{link.Priors, link.Priors, link.Priors}
	for range rounds {
		var examples []example
		for _, a := range articles {
			if genreWeights[a.Genre] > 0 {
				examples = append(examples, a.examples(linker)...)
			}
		}
		linker.Weights = descend(examples)
	}
}

func (a *Article) examples(linker *link.Linker) (examples []example) {
	chains := map[link.Span]string{}
	for _, label := range a.Labels {
		chains[label.Span] = label.Chain
	}
	a.link(linker, func(choice *link.Choice) {
		if len(choice.Options) == 0 {
			return
		}
		e := example{choice, make([]bool, len(choice.Options)), genreWeights[a.Genre]}
		for i, option := range choice.Options {
			e.isRight[i] = slices.ContainsFunc(a.labelsOf(option), func(l Label) bool {
				// A mere modifier, like the rhubarb of "rhubarb leaves", is not the label's thing.
				at := option.Antecedent
				isHead := option.IsSubject || at.Start <= l.Head && l.Head < at.End || at.End == l.End
				return isHead && l.Chain == chains[choice.Pronoun]
			})
		}
		e.isRight[0] = !slices.Contains(e.isRight, true)
		// Where the antecedent is near but was not offered, the fault is not the weights'.
		if !e.isRight[0] || !a.hasNearAntecedent(choice.Pronoun, chains[choice.Pronoun]) {
			examples = append(examples, e)
		}
	})
	return examples
}

func (a *Article) hasNearAntecedent(pronoun link.Span, chain string) bool {
	const near = 400 // bytes
	return slices.ContainsFunc(a.Labels, func(l Label) bool {
		return l.Chain == chain && l.Head < pronoun.Start && pronoun.Start-l.Head < near
	})
}

// descend runs AdaGrad. A weight is its prior, plus a part that the families
// share, since "they" is too rare to stand alone, plus a part of its own.
func descend(examples []example) link.Weights {
	const (
		steps, rate         = 240, 0.3
		sharedHold, ownHold = 2, 3
	)
	weights, own, ownSquares := link.NewWeights(), link.NewWeights(), link.NewWeights()
	shared, sharedSquares := make([]float64, len(weights[0])), make([]float64, len(weights[0]))
	step := func(weight, squares *float64, slope float64) {
		*squares += slope * slope
		*weight += rate * slope / math.Sqrt(*squares+1e-9)
	}
	for range steps {
		slopes := link.NewWeights()
		for _, e := range examples {
			e.addSlopes(slopes[e.Family], weights[e.Family])
		}
		for c := range shared {
			step(&shared[c], &sharedSquares[c], slopes[0][c]+slopes[1][c]+slopes[2][c]-sharedHold*shared[c])
			for f := range weights {
				step(&own[f][c], &ownSquares[f][c], slopes[f][c]-ownHold*own[f][c])
				weights[f][c] = link.Priors[c] + shared[c] + own[f][c]
			}
		}
	}
	return weights
}

// addSlopes adds the gradient of the log of the right options' share of the odds.
func (e *example) addSlopes(slopes, weights []float64) {
	odds := make([]float64, len(e.Options))
	var all, right float64
	for i, option := range e.Options {
		for c, amount := range option.Cues {
			odds[i] += weights[c] * amount
		}
		odds[i] = math.Exp(odds[i])
		if all += odds[i]; e.isRight[i] {
			right += odds[i]
		}
	}
	for i, option := range e.Options {
		surprise := -odds[i] / all
		if e.isRight[i] {
			surprise += odds[i] / right
		}
		for c, amount := range option.Cues {
			slopes[c] += e.weight * surprise * amount
		}
	}
}
