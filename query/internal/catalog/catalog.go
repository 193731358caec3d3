// Package catalog knows the classes and entities of an index across its
// shards. It learns them as queries meet them.
package catalog

import (
	"sync"
	"sync/atomic"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/transform/rows"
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
	shards  []*indexer.Shard
	known   []func() ([]atomic.Pointer[Entity], error) // by shard and id
	classes func() (map[string]bool, error)
	// broadFrom is the number of members that makes a class broad.
	broadFrom int

	mutex  sync.Mutex
	byName map[string]*Entity
}

// New returns the catalog of an index. It reads nothing yet.
func New(shards []*indexer.Shard) *Catalog {
	c := &Catalog{shards: shards, byName: map[string]*Entity{}}
	c.classes = sync.OnceValues(c.readClasses)
	sentences := 0
	for _, shard := range shards {
		sentences += shard.Len()
		c.known = append(c.known, sync.OnceValues(func() ([]atomic.Pointer[Entity], error) {
			table, err := shard.Entities()
			if err != nil {
				return nil, err
			}
			return make([]atomic.Pointer[Entity], table.Len()), nil
		}))
	}
	// A small corpus names few members of even the broadest kind.
	c.broadFrom = min(10, 1+sentences/1000)
	return c
}

// Entity returns the entity with an id of the nth shard.
func (c *Catalog) Entity(n int, id uint32) (*Entity, error) {
	known, err := c.known[n]()
	if err != nil {
		return nil, err
	}
	if entity := known[id].Load(); entity != nil {
		return entity, nil
	}
	table, err := c.shards[n].Entities()
	if err != nil {
		return nil, err
	}
	entity, err := c.named(table.Name(id))
	known[id].Store(entity)
	return entity, err
}

func (c *Catalog) named(name string) (*Entity, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.byName[name] == nil {
		broad, err := c.isBroad(name)
		if err != nil {
			return nil, err
		}
		c.byName[name] = &Entity{name, broad}
	}
	return c.byName[name], nil
}

// isBroad reports whether a name is also that of a class with many members.
func (c *Catalog) isBroad(name string) (bool, error) {
	classes, err := c.classes()
	key := rows.Key(name)
	if !classes[key] {
		return false, err
	}
	others := map[string]bool{}
	for _, shard := range c.shards {
		table, err := shard.Entities()
		if err != nil {
			return false, err
		}
		if members := table.Members(key); members != nil && len(others) < c.broadFrom {
			members.Iterate(func(id uint32) bool {
				if member := table.Name(id); member != name {
					others[member] = true
				}
				return len(others) < c.broadFrom
			})
		}
	}
	return len(others) >= c.broadFrom, nil
}

func (c *Catalog) readClasses() (map[string]bool, error) {
	classes := map[string]bool{}
	for _, shard := range c.shards {
		err := shard.Terms(indexer.Classes, "", func(t indexer.Term) bool {
			if !classes[string(t.Text)] {
				classes[string(t.Text)] = true
			}
			return true
		})
		if err != nil {
			return nil, err
		}
	}
	return classes, nil
}
