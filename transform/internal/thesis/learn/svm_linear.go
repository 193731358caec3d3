package learn

import "math"

// Parameters configure a support vector machine, with libsvm's meanings.
type Parameters struct {
	Gamma float64 // of the RBF kernel; 0 chooses the linear kernel
	C     float64
	// PositiveCost and NegativeCost multiply C for the examples of each class.
	PositiveCost, NegativeCost float64
}

func (p Parameters) bound(e Example) float64 {
	if e.Positive {
		return p.C * p.PositiveCost
	}
	return p.C * p.NegativeCost
}

// LinearSVM trains a support vector machine with the linear kernel by dual
// coordinate descent, in time linear in the examples. Unlike KernelSVM it
// regularises the bias as one more weight.
func LinearSVM(examples []Example, features int, p Parameters) *Linear {
	const tolerance, maxPasses = 0.1, 200
	model := newLinear(features)
	alphas := make([]float64, len(examples))
	random := newRandom()
	var active []int
	slack := math.Inf(1) // an example that is this far on the safe side sits out
	for range maxPasses {
		if active == nil {
			active, slack = random.Perm(len(examples)), math.Inf(1)
		}
		complete := len(active) == len(examples)
		random.Shuffle(len(active), func(i, j int) { active[i], active[j] = active[j], active[i] })
		worst, kept := 0.0, active[:0]
		for _, i := range active {
			example, bound := examples[i], p.bound(examples[i])
			gradient := example.sign()*model.Score(example.Vector) - 1
			if alphas[i] == 0 && gradient > slack || alphas[i] == bound && gradient < -slack {
				continue
			}
			kept = append(kept, i)
			alpha := min(max(alphas[i]-gradient/float64(len(example.Vector)+1), 0), bound)
			if alpha != alphas[i] {
				worst = max(worst, math.Abs(gradient))
				model.add(example.Vector, (alpha-alphas[i])*example.sign())
				alphas[i] = alpha
			}
		}
		active, slack = kept, worst
		if worst < tolerance {
			if complete {
				break
			}
			active = nil
		}
	}
	return model
}
