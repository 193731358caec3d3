package lab

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/internal/thesis/learn"
	"github.com/csd/csd/transform/internal/thesis/svm"
)

func classifierNames() []string {
	var names []string
	for task := range svm.Tasks {
		names = append(names, task.String())
	}
	return names
}

// A ClassifierTest says which classifier to analyse.
type ClassifierTest struct {
	// Files hold the instances, as the Files of SVMTraining. A model stores its
	// features as hashes: one that the files lack is shown as a number.
	Files      []string
	Model      string // empty means the embedded model
	Classifier string // such as SEP, "REL(", "REL)" or REL
	Top        int    // the length of each list
}

// A classifierAnalysis holds the tables of Haussmann (2011), section 5.3.
// Weights are empty for the RBF kernel, and Pulls and Farthest for the linear one.
type classifierAnalysis struct {
	Classifier string    `json:"classifier"`
	Instances  int       `json:"instances"`
	FScores    []finding `json:"f_scores"`
	Weights    findings  `json:"weights"`
	// Pulls has the support vectors that add most to an instance's score, on average.
	Pulls findings `json:"pulls"`
	// Farthest has the instances that lie farthest from the support vectors of their class.
	Farthest findings `json:"farthest"`
}

// findings speak for and against the classifier's saying yes, the strongest first.
type findings struct {
	For     []finding `json:"for"`
	Against []finding `json:"against"`
}

// A finding is a feature, or all features of a vector, with its value.
type finding struct {
	Value    float64  `json:"value"`
	Features []string `json:"features"`
}

// AnalyseClassifier shows what a classifier's decisions rest on. The error for a
// classifier that does not exist wraps transform.ErrOptions.
func AnalyseClassifier(test ClassifierTest) (Report, error) {
	task := svm.Task(slices.Index(classifierNames(), strings.ToUpper(test.Classifier)))
	if task < 0 {
		return nil, fmt.Errorf("%w: there is no classifier %q; choose from %s", transform.ErrOptions, test.Classifier,
			strings.Join(classifierNames(), " "))
	}
	model, err := openModel(test.Model, svm.Embedded, svm.Unmarshal)
	if err != nil {
		return nil, err
	}
	sentences, err := readSentences(test.Files, readConstituents)
	if err != nil {
		return nil, err
	}
	d := describer{names: map[learn.Key]string{}, features: model.Features(task), top: max(test.Top, 0)}
	examples := model.Examples(task, sentences, d.names)
	feature := func(number int) learn.Vector { return learn.Vector{int32(number)} }
	none := findings{[]finding{}, []finding{}}
	a := &classifierAnalysis{
		Classifier: task.String(), Instances: len(examples), Weights: none, Pulls: none, Farthest: none,
		FScores: d.describe(learn.Rank(learn.FScores(examples, d.features.Len()), 1), feature),
	}
	switch classifier := model.Classifier(task).(type) {
	case *learn.Linear:
		a.Weights = bothWays(d, classifier.Weights, feature)
	case *learn.Machine:
		a.Pulls = bothWays(d, classifier.Pulls(examples), func(i int) learn.Vector { return classifier.Support[i] })
		a.Farthest = bothWays(d, classifier.Distances(examples), func(i int) learn.Vector { return examples[i].Vector })
	}
	return a, nil
}

type describer struct {
	names    map[learn.Key]string
	features *learn.Vocabulary
	top      int
}

func bothWays[F float32 | float64](d describer, values []F, vector func(int) learn.Vector) findings {
	return findings{d.describe(learn.Rank(values, 1), vector), d.describe(learn.Rank(values, -1), vector)}
}

func (d describer) describe(ranked []learn.Ranked, vector func(int) learn.Vector) []finding {
	found := []finding{}
	for _, r := range ranked[:min(d.top, len(ranked))] {
		// A feature that alone tells the classes apart has an infinite F-score, which JSON lacks.
		f := finding{Value: min(r.Value, math.MaxFloat32), Features: []string{}}
		for _, feature := range vector(r.Number) {
			name, known := d.names[d.features.Key(feature)]
			if !known {
				name = fmt.Sprintf("#%d", feature)
			}
			f.Features = append(f.Features, name)
		}
		slices.Sort(f.Features)
		found = append(found, f)
	}
	return found
}
