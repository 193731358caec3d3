package recombine

import (
	"cmp"
	"slices"

	"github.com/csd/csd/transform/internal/split/constituent"
)

// A reading is the words of a node with one item chosen from each enumeration.
type reading struct {
	words wordSet
	// choices are the items taken from paired enumerations.
	choices []choice
}

type choice struct{ pairing, item int }

func (r reading) agreesWith(other reading) bool {
	for _, mine := range r.choices {
		for _, theirs := range other.choices {
			if mine.pairing == theirs.pairing && mine.item != theirs.item {
				return false
			}
		}
	}
	return true
}

type reader struct {
	size     int
	closed   []*constituent.Node // enumerations that are read whole
	overflow bool
	spare    []uint64
}

// isClosed also holds for the partners of a closed enumeration, which may be its copies.
func (r *reader) isClosed(enum *constituent.Node) bool {
	return slices.ContainsFunc(r.closed, func(closed *constituent.Node) bool {
		return closed == enum || enum.Pairing != 0 && closed.Pairing == enum.Pairing
	})
}

func (r *reader) newSet() wordSet {
	const setsAtOnce = 32
	length := (r.size + 63) / 64
	if len(r.spare) < length {
		r.spare = make([]uint64, setsAtOnce*length)
	}
	set := r.spare[:length:length]
	r.spare = r.spare[length:]
	return set
}

// readAll returns the readings of the tree and then those of its relative
// clauses and appositions. It reports whether they stay within the limits.
func (r *reader) readAll(tree *constituent.Node) ([]wordSet, bool) {
	if tree == nil {
		return nil, true
	}
	r.overflow = false
	var sets []wordSet
	total := 0
	for _, found := range r.appendAttached(r.readings(tree), tree) {
		if count := found.words.count(); count > 0 {
			sets = append(sets, found.words)
			total += count
		}
	}
	return sets, !r.overflow && len(sets) <= MaxSubsentences && total <= cmp.Or(tree.MaxGrowth, maxGrowth)*r.size
}

// appendAttached is the SCR_R of Definition 2.
func (r *reader) appendAttached(all []reading, node *constituent.Node) []reading {
	for _, child := range node.Children {
		if r.overflow = r.overflow || len(all) > MaxSubsentences; r.overflow {
			break
		}
		if isAttached(child) {
			all = append(all, r.readings(child)...)
		}
		all = r.appendAttached(all, child)
	}
	return all
}

func isAttached(node *constituent.Node) bool {
	return node.Kind == constituent.Rel || node.Kind == constituent.Rela
}

// readings is the SCR_L of Definition 2.
func (r *reader) readings(node *constituent.Node) []reading {
	if node.Kind == constituent.Enum && !r.isClosed(node) {
		return r.itemReadings(node)
	}
	own := r.newSet()
	for _, word := range node.Words {
		own.add(word)
	}
	all := []reading{{words: own}}
	if node.Attachment != nil {
		all = r.product(all, r.readings(node.Attachment))
	}
	for _, child := range node.Children {
		if !isAttached(child) && !r.overflow {
			all = r.product(all, r.readings(child))
		}
	}
	return all
}

func (r *reader) itemReadings(enum *constituent.Node) []reading {
	var all []reading
	item := 0
	for _, child := range enum.Children {
		if child.Kind == constituent.Sep || isAttached(child) {
			continue
		}
		for _, found := range r.readings(child) {
			if enum.Pairing != 0 {
				found.choices = append(slices.Clip(found.choices), choice{enum.Pairing, item})
			}
			all = append(all, found)
		}
		item++
	}
	if all == nil {
		return []reading{{words: r.newSet()}}
	}
	return all
}

func (r *reader) product(left, right []reading) []reading {
	var all []reading
	for _, a := range left {
		for _, b := range right {
			if !a.agreesWith(b) {
				continue
			}
			if len(all) == MaxSubsentences {
				r.overflow = true
				return all
			}
			words := r.newSet()
			words.addAll(a.words)
			words.addAll(b.words)
			all = append(all, reading{words, slices.Concat(a.choices, b.choices)})
		}
	}
	return all
}

// closeShortestEnumeration gives up the split that separates the fewest words.
// It reports whether there was one left.
func (r *reader) closeShortestEnumeration(tree *constituent.Node) bool {
	var shortest *constituent.Node
	fewest := 0
	var visit func(node *constituent.Node) int
	visit = func(node *constituent.Node) int {
		words := len(node.Words)
		for _, child := range node.Children {
			words += visit(child)
		}
		if node.Attachment != nil {
			visit(node.Attachment)
		}
		if node.Kind == constituent.Enum && (shortest == nil || words <= fewest) && !r.isClosed(node) {
			shortest, fewest = node, words
		}
		return words
	}
	visit(tree)
	r.closed = append(r.closed, shortest)
	return shortest != nil
}
