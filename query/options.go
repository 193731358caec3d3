package query

import (
	"errors"
	"fmt"
)

// NoEntities is the Options.MaxEntities that leaves a result's entities uncounted.
const NoEntities = -1

// DefaultCheck is how many hits are checked for ranking, unless Options.Check says otherwise.
const DefaultCheck = 2000

// NoCheck is the Options.Check that reads no tree, and ranks as an index without trees does.
const NoCheck = -1

// Options shape a search. The zero value asks for all hits and all entities.
type Options struct {
	Scope Scope
	// Offset hits are skipped, and at most Limit returned; 0 is no limit.
	Offset, Limit int
	// EntityOffset and MaxEntities do the same for the entities, and for the rows.
	EntityOffset, MaxEntities int
	// Witnesses is how many of its best hits each entity and each row comes with.
	Witnesses int
	// Subclasses is how many classes are offered to narrow the result by.
	Subclasses int
	// Entity keeps only the hits that have the entity of this name, or the row of these names, parted by tabs.
	Entity string
	// Spans asks for the Spans of each hit, and for Why it counts.
	Spans bool
	// Order is that of the entities and rows.
	Order Order
	// Check is the most hits whose trees are read for ranking; 0 is DefaultCheck. The scope Statement reads all.
	Check int
}

func (o Options) check() error {
	counts := min(o.Offset, o.Limit, o.EntityOffset, o.Witnesses, o.Subclasses)
	if counts < 0 || o.MaxEntities < NoEntities || o.Check < NoCheck {
		return errors.New("limits and offsets must not be negative")
	}
	_, scopeErr := ParseScope(string(o.Scope))
	_, orderErr := ParseOrder(string(o.Order))
	return errors.Join(scopeErr, orderErr)
}

// A Scope is where the terms of a query must meet.
type Scope string

// The scopes. The empty one is SubSentence.
const (
	SubSentence Scope = "subsentence"
	Sentence    Scope = "sentence"  // terms joined by "=" still share a sub-sentence
	Statement   Scope = "statement" // a sub-sentence that states what was asked
)

// ErrNoTrees is the answer of an index without trees to the scope Statement.
var ErrNoTrees = errors.New("the scope statement needs the trees of the sentences, and this index has none; " +
	"rebuild it with `csd build` and the default method, or pass --trees to `csd ingest` and `csd transform`")

// ParseScope returns the scope of a name.
func ParseScope(name string) (Scope, error) {
	switch name {
	case "", string(SubSentence), "sub-sentence":
		return SubSentence, nil
	case string(Sentence), string(Statement):
		return Scope(name), nil
	}
	return "", fmt.Errorf("the scope must be %s, %s or %s, not %q", Statement, SubSentence, Sentence, name)
}

// An Order says which entities come first.
type Order string

// The orders. The empty one is BySureness.
const (
	BySureness Order = "sureness" // by how surely they answer; without trees, as ByCount
	ByCount    Order = "count"    // by their hits, then by name, and broad kinds last
)

// ParseOrder returns the order of a name.
func ParseOrder(name string) (Order, error) {
	switch name {
	case "", string(BySureness):
		return BySureness, nil
	case string(ByCount):
		return ByCount, nil
	}
	return "", fmt.Errorf("the order must be %s or %s, not %q", BySureness, ByCount, name)
}
