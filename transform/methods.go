package transform

import (
	"slices"

	"github.com/csd/csd/transform/internal/sci"
)

// A method finds constituents. Each registers itself from its file method_<name>.go.
type method struct {
	name string
	// revision goes up whenever a change of code changes the output, so that
	// shards built before it are not reused.
	revision int
	// Options that the method does not take are refused.
	takesModel, takesCaution, takesTrees bool
	// load is called once for a Transformer, and never from init.
	load func(settings) (loaded, error)
}

// settings are the options that a method takes.
type settings struct {
	model   []byte   // the content of the model file; nil for the embedded model
	caution *float64 // nil for the method's default
}

// loaded is a method that is ready to run.
type loaded struct {
	// newIdentifier is called once for each goroutine.
	newIdentifier func() sci.Identifier
	// models has the hash of each model in use, by name: "tagger", "parser".
	models map[string]string
}

// baseline is the method that splits nothing.
const baseline = "none"

var (
	methods = map[string]method{
		baseline: {name: baseline, load: func(settings) (loaded, error) { return loaded{}, nil }},
	}
	// methodOrder ends with the best.
	methodOrder = []string{baseline, "rules", "svm", "hybrid", "parse"}
)

func register(m method) { methods[m.name] = m }

// Methods returns the names of the methods.
func Methods() []string {
	return slices.DeleteFunc(slices.Clone(methodOrder), func(name string) bool { return methods[name].load == nil })
}

// DefaultMethod returns the name of the method that is used if none is given.
func DefaultMethod() string {
	for _, name := range []string{"parse", "rules"} {
		if methods[name].load != nil {
			return name
		}
	}
	return baseline
}
