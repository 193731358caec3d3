package rank

import "slices"

// A Top keeps the first of the values that it is given, in the order of Compare.
type Top[T any] struct {
	Limit   int // 0 keeps all
	Compare func(a, b T) int

	values []T
	full   bool // the first Limit values are sorted
}

// Add offers a value.
func (t *Top[T]) Add(value T) {
	if worst, full := t.Worst(); full && t.Compare(value, worst) >= 0 {
		return
	}
	// Worst is known as soon as can be, since it spares the callers most of their work.
	if t.values = append(t.values, value); t.Limit > 0 && len(t.values) >= t.Limit+min(t.Limit/4, count(t.full)*t.Limit) {
		t.Sorted()
	}
}

// Worst returns a value that any other must beat to be kept, if there is one yet.
func (t *Top[T]) Worst() (worst T, ok bool) {
	if !t.full {
		return worst, false
	}
	return t.values[t.Limit-1], true
}

// Sorted returns the values kept.
func (t *Top[T]) Sorted() []T {
	slices.SortFunc(t.values, t.Compare)
	if t.Limit > 0 && len(t.values) >= t.Limit {
		t.values, t.full = t.values[:t.Limit], true
	}
	return t.values
}
