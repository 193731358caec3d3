// Package catalog finds the classes, entities and words that a query means, or may have meant.
package catalog

import (
	"github.com/csd/csd/internal/store"
)

// A Catalog is safe for concurrent use.
type Catalog struct {
	index *store.Index
}

// New returns the catalog of an index. It reads nothing yet.
func New(index *store.Index) *Catalog { return &Catalog{index: index} }
