package linear

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// margin is Margin in updates, and stepsPerUnit how finely a model stores them.
	margin       = 24
	stepsPerUnit = 2
	// dropout is the share of features hidden from each example, so that the
	// rest learn to stand in for words that training never saw.
	dropout = 0.15
)

// A Trainer is an averaged perceptron with a margin and dropout. It counts in
// integers, so the same examples give the same model on every machine.
type Trainer struct {
	classes []string
	random  *rand.Rand
	rows    map[Feature]*trainedRow
	shown   []Feature
	steps   int64
}

type trainedRow struct {
	key     Feature
	weights []int32
	// timed sums each update times its step, from which the average follows.
	timed []int64
	uses  int
}

// NewTrainer returns a trainer for the classes, which draws from random.
func NewTrainer(classes []string, random *rand.Rand) (*Trainer, error) {
	if len(classes) == 0 || len(classes) > MaxClasses {
		return nil, fmt.Errorf("the training files have %d different labels; a model takes from 1 to %d", len(classes),
			MaxClasses)
	}
	return &Trainer{classes: classes, random: random, rows: map[Feature]*trainedRow{}}, nil
}

// Learn trains on one example and returns the allowed class that it would have chosen.
func (t *Trainer) Learn(features []Feature, allowed ClassSet, right int) int {
	t.steps++
	t.shown = t.shown[:0]
	var scores, fullScores [MaxClasses]int32
	for _, feature := range features {
		sums := &fullScores
		if t.random.Float32() >= dropout {
			sums, t.shown = &scores, append(t.shown, feature)
		}
		if row := t.rows[feature]; row != nil {
			row.uses++
			for class, weight := range row.weights {
				sums[class] += weight
			}
		}
	}
	guess, rival := -1, -1
	for class := range t.classes {
		fullScores[class] += scores[class]
		if allowed>>class&1 == 0 {
			continue
		}
		if guess < 0 || fullScores[class] > fullScores[guess] {
			guess = class
		}
		if class != right && (rival < 0 || scores[class] > scores[rival]) {
			rival = class
		}
	}
	if rival >= 0 && scores[right] < scores[rival]+margin {
		t.update(right, rival)
	}
	return guess
}

func (t *Trainer) update(right, wrong int) {
	for _, feature := range t.shown {
		row := t.rows[feature]
		if row == nil {
			row = &trainedRow{key: feature, weights: make([]int32, len(t.classes)), timed: make([]int64, len(t.classes))}
			t.rows[feature] = row
		}
		row.weights[right]++
		row.timed[right] += t.steps
		row.weights[wrong]--
		row.timed[wrong] -= t.steps
	}
}

// total is the sum of a weight over all steps: its average, but for a common factor.
func (t *Trainer) total(row *trainedRow, class int) int64 {
	return int64(row.weights[class])*t.steps - row.timed[class]
}

// Model returns the averaged weights of at most size features, the weightiest.
func (t *Trainer) Model(size int) *Model {
	type ranked struct {
		*trainedRow
		mass int64
	}
	var rows []ranked
	for _, row := range t.rows {
		var mass int64
		for class := range t.classes {
			total := t.total(row, class)
			mass += max(total, -total)
		}
		rows = append(rows, ranked{row, mass})
	}
	slices.SortFunc(rows, func(a, b ranked) int { return cmp.Or(cmp.Compare(b.mass, a.mass), cmp.Compare(a.key, b.key)) })
	rows = rows[:min(size, len(rows))]
	slices.SortStableFunc(rows, func(a, b ranked) int { return cmp.Compare(b.uses, a.uses) })
	keys := make([]Feature, len(rows))
	for i, row := range rows {
		keys[i] = row.key
	}
	m := newModel(t.classes, keys)
	for i, row := range rows {
		for class := range t.classes {
			weight := math.Round(float64(stepsPerUnit*t.total(row.trainedRow, class)) / float64(t.steps))
			m.setWeight(i, class, int8(max(math.MinInt8, min(math.MaxInt8, weight))))
		}
	}
	return m
}
