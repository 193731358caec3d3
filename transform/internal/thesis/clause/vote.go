package clause

import "github.com/csd/csd/transform/internal/thesis/learn"

// Vote returns the system that takes each start, end and clause that most of
// the voters find. Whole clauses are voted on, so the brackets balance.
func Vote(voters ...System) System {
	return func(s *Sentence) Analysis {
		n, half := len(s.Words), float64(len(voters))/2
		starts, ends, gains := make([]float64, n), make([]float64, n), map[learn.Span]float64{}
		for _, voter := range voters {
			a := voter(s)
			for i := range n {
				if a.Starts[i] {
					starts[i]++
				}
				if a.Ends[i] {
					ends[i]++
				}
			}
			for _, clause := range a.Clauses {
				gains[clause]++
			}
		}
		for clause := range gains {
			gains[clause] -= half
		}
		a := Analyse(learn.BestNesting(gains), n)
		for i := range n {
			a.Starts[i], a.Ends[i] = starts[i] > half, ends[i] > half
		}
		return a
	}
}
