package learn

import "sync"

// Folds is the number of parts in cross-validation.
const Folds = 5

// Counts compares what was found with what was due.
type Counts struct{ True, FalsePositive, FalseNegative, TrueNegative int }

// Note counts one decision.
func (c *Counts) Note(due, found bool) {
	switch {
	case due && found:
		c.True++
	case due:
		c.FalseNegative++
	case found:
		c.FalsePositive++
	default:
		c.TrueNegative++
	}
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// Precision is a percentage, as are the other measures.
func (c Counts) Precision() float64 { return percent(c.True, c.True+c.FalsePositive) }

// Recall is the share of what was due that was found.
func (c Counts) Recall() float64 { return percent(c.True, c.True+c.FalseNegative) }

// F is the harmonic mean of precision and recall.
func (c Counts) F() float64 { return percent(2*c.True, 2*c.True+c.FalsePositive+c.FalseNegative) }

// Accuracy is the share of right decisions.
func (c Counts) Accuracy() float64 {
	return percent(c.True+c.TrueNegative, c.True+c.TrueNegative+c.FalsePositive+c.FalseNegative)
}

// GridSearch returns p with the C and the gamma that have the best F by
// cross-validation; of equals, the first. Accuracy would favour saying no,
// since positives are rare. Folds are runs of adjacent examples, which keeps
// the words of a sentence together. The costs must ascend: the solution for
// one is most of the way to that for the next.
func GridSearch(examples []Example, features int, p Parameters, costs, gammas []float64) Parameters {
	shared := sync.OnceValue(func() *gram { return newGram(examples) })
	best, bestF := p, -1.0
	for _, p.Gamma = range gammas {
		var solvers [Folds]*solver
		for _, p.C = range costs {
			var counts Counts
			for fold := range Folds {
				from, to := fold*len(examples)/Folds, (fold+1)*len(examples)/Folds
				var score func(int) float64
				if p.Gamma == 0 {
					model := LinearSVM(append(examples[:from:from], examples[to:]...), features, p)
					score = func(i int) float64 { return model.Score(examples[i].Vector) }
				} else {
					if solvers[fold] == nil {
						solvers[fold] = newSolver(shared(), p.Gamma)
					}
					solvers[fold].solve(p, func(i int) bool { return i < from || i >= to })
					score = solvers[fold].score
				}
				for i := from; i < to; i++ {
					counts.Note(examples[i].Positive, score(i) > 0)
				}
			}
			if counts.F() > bestF {
				best, bestF = p, counts.F()
			}
		}
	}
	return best
}
