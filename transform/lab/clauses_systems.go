package lab

import (
	"fmt"
	"strings"

	"github.com/csd/csd/transform/internal/thesis/clause"
	"github.com/csd/csd/transform/internal/thesis/learn"
)

// A contender is made only when its turn comes, since that may mean training.
type contender struct {
	name string
	last clause.Phase
	make func() clause.System
}

func ready(name string, system clause.System) contender {
	return contender{name, clause.Clauses, func() clause.System { return system }}
}

func (test ClauseTest) contenders() ([]contender, error) {
	finder, err := NewClauseFinder(test.Model)
	if err != nil {
		return nil, err
	}
	train, err := readSentences(test.Train, readBracketed)
	if err != nil {
		return nil, err
	}
	var all []contender
	if test.Baselines {
		all = baselines()
	}
	if test.Windows {
		all = append(all, winnowGrid(train)...)
	}
	if test.Learners {
		all = append(all, learners(train)...)
	}
	return append(all, ready("model", finder.model.Find)), nil
}

func baselines() []contender {
	all := []contender{ready("trivial", clause.Symbolic())}
	var startClues []clause.Clue
	for _, clue := range clause.Clues {
		if clue.Phase == clause.Starts {
			startClues = append(startClues, clue)
			all = append(all,
				contender{"clue: " + clue.Name, clause.Starts, func() clause.System { return clause.Symbolic(clue) }})
		} else {
			// A clue for ends may depend on the starts.
			all = append(
				all,
				ready("clues for starts, and: "+clue.Name,
					clause.Symbolic(append(startClues[:len(startClues):len(startClues)], clue)...)),
			)
		}
	}
	return append(all, ready("symbolic", clause.Symbolic(clause.Clues...)),
		contender{"full parse", clause.Clauses, fullParse})
}

func winnowGrid(train []clause.Labelled) []contender {
	var all []contender
	add := func(name string, features clause.Features) {
		all = append(all, contender{name, clause.Starts, func() clause.System {
			return clause.TrainPhases(train, features, learn.Winnow, clause.Starts)
		}})
	}
	for layers := range strings.FieldsSeq("w p c wp wc pc wpc") {
		for window := range 5 {
			add(fmt.Sprintf("winnow %s %d", layers, window), clause.Features{Layers: layers, Window: window})
		}
	}
	add("winnow wpc 3 patterns", clause.Features{Layers: "wpc", Window: 3, Patterns: true})
	add("winnow wpc 3 counts", clause.Features{Layers: "wpc", Window: 3, Counts: true})
	add("winnow wpc 3 patterns counts", clause.Features{Layers: "wpc", Window: 3, Patterns: true, Counts: true})
	return all
}

func learners(train []clause.Labelled) []contender {
	var all []contender
	var voters []clause.System
	add := func(name string, learner clause.Learner) {
		all = append(all, contender{name, clause.Clauses, func() clause.System {
			features := clause.Features{Layers: "wpc", Window: 3, Patterns: true, Counts: true}
			voters = append(voters, clause.TrainPhases(train, features, learner, clause.Clauses))
			return voters[len(voters)-1]
		}})
	}
	add("winnow", learn.Winnow)
	add("perceptron", learn.Perceptron)
	add("maximum entropy", learn.MaxEnt)
	add("svm", func(examples []learn.Example, features int) *learn.Linear {
		return learn.LinearSVM(examples, features, learn.Parameters{C: 0.05, PositiveCost: 1.5, NegativeCost: 1})
	})
	return append(all, contender{"vote", clause.Clauses, func() clause.System {
		return clause.Vote(append(voters, clause.Symbolic(clause.Clues...))...)
	}})
}
