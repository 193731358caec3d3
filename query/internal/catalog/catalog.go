// Package catalog finds the classes, entities and words that a query means, or may have meant.
package catalog

import (
	"sync"

	"github.com/csd/csd/internal/store"
)

// An Entity is one name, in whichever shards and senses it occurs. A catalog
// makes one for each name, so pointers can be compared.
type Entity struct {
	Name string
	// Broad marks a kind such as "tree", which is a poor answer beside "oak".
	Broad bool
}

// A Catalog is safe for concurrent use.
type Catalog struct {
	index    *store.Index
	entities sync.Map // by number
}

// New returns the catalog of an index. It reads nothing yet.
func New(index *store.Index) *Catalog { return &Catalog{index: index} }

// Entity returns the entity with an id of the nth shard.
func (c *Catalog) Entity(n int, id uint32) (*Entity, error) {
	table, err := c.index.Shards()[n].Entities()
	if err != nil {
		return nil, err
	}
	number := table.Number(id)
	entity, ok := c.entities.Load(number)
	if !ok {
		entity, _ = c.entities.LoadOrStore(number, &Entity{table.Name(id), table.Catalog().IsBroad(number)})
	}
	return entity.(*Entity), nil
}
