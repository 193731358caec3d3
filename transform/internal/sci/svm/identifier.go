package svm

import (
	"slices"

	"github.com/csd/csd/transform/internal/sci"
	"github.com/csd/csd/transform/internal/sci/rules"
)

// An Identifier is the method "svm". Each goroutine needs its own.
type Identifier struct {
	Model *Model
	// Hybrid takes the separators from the rules, and all else from the classifiers.
	Hybrid    bool
	annotator sci.Annotator
	rules     rules.Identifier
}

// Identify returns the constituent tree of input.
func (id *Identifier) Identify(input *sci.Sentence) *sci.Node {
	s := *input
	s.Tags, s.Chunks = id.annotator.Annotate(input)
	var separators []bool
	if id.Hybrid {
		separators = (&Labelled{s, sci.Spans(id.rules.Identify(&s))}).Marks()[Sep]
	}
	tree := sci.Build(&s, id.Model.Find(&s, separators))
	if id.Model.Extended {
		dissolveLoneItems(tree)
	}
	return tree
}

// dissolveLoneItems undoes each enumeration of one item, which splits nothing.
func dissolveLoneItems(node *sci.Node) {
	var children []*sci.Node
	for _, child := range node.Children {
		dissolveLoneItems(child)
		if child.Kind == sci.Enum && len(child.Children) == 1 {
			item := child.Children[0]
			node.Words, children = append(node.Words, item.Words...), append(children, item.Children...)
		} else {
			children = append(children, child)
		}
	}
	slices.Sort(node.Words)
	node.Children = children
}
