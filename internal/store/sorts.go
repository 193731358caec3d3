package store

import (
	"slices"
	"strings"
)

// isBareGuess holds for a name of which no more was said than that it looks like a person's, or a place's.
func (r *resolver) isBareGuess(set uint32) bool {
	return !slices.ContainsFunc(r.sets.at(set), func(path uint32) bool {
		return !strings.HasSuffix(r.sets.paths.strings[path], ":"+r.sortOf(set))
	})
}

// sorts are classes that nothing has two of.
var sorts = []string{"person", "location", "organization", "plant", "animal"}

func (r *resolver) conflict(a, b uint32) bool {
	x, y := r.sortOf(a), r.sortOf(b)
	return x != "" && y != "" && x != y
}

func (r *resolver) sortOf(set uint32) string {
	sort, ok := r.sorts[set]
	if !ok {
		classes := r.classesOf(set)
		if i := slices.IndexFunc(sorts, func(sort string) bool { return slices.Contains(classes, sort) }); i >= 0 {
			sort = sorts[i]
		}
		r.sorts[set] = sort
	}
	return sort
}

func (r *resolver) classesOf(set uint32) (classes []string) {
	for _, path := range r.sets.at(set) {
		classes = append(classes, classKeys(r.sets.paths.strings[path])...)
	}
	return classes
}

func (r *resolver) union(a, b uint32) uint32 {
	set, ok := r.unions[[2]uint32{a, b}]
	if !ok {
		set = r.sets.of(slices.Concat(r.sets.at(a), r.sets.at(b)))
		r.unions[[2]uint32{a, b}] = set
	}
	return set
}

// gained returns the classes that one set has and another lacked.
func (r *resolver) gained(was, is uint32) []string {
	classes, ok := r.gains[[2]uint32{was, is}]
	if !ok {
		old := r.classesOf(was)
		classes = slices.DeleteFunc(r.classesOf(is), func(class string) bool { return slices.Contains(old, class) })
		r.gains[[2]uint32{was, is}] = classes
	}
	return classes
}
