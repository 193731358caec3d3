package store

import (
	"bytes"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/csd/csd/internal/store/sorted"
	"github.com/csd/csd/internal/store/table"
)

// A Catalog knows the entities and classes of a whole index. Each name has a number,
// and these ascend with the names' bytes. It is safe for concurrent use.
type Catalog struct {
	index             *Index
	tables            table.Reader
	setEnds, setPaths []uint32
	paths             table.Strings

	members sync.Map // of Class, by the keys that were asked for
}

func (ix *Index) loadCatalog() (*Catalog, error) {
	r := ix.tables
	if ix.file == nil {
		var err error
		if r, err = ix.version1Catalog(); err != nil {
			return nil, err
		}
	}
	c := &Catalog{
		index: ix, tables: r, setEnds: r.Uint32s(allSetEndsArray), setPaths: r.Uint32s(allSetPathsArray),
		paths: r.Strings(allPathsArray),
	}
	return c, r.Err()
}

// must is for reads of single names, where an error to pass on would cost more than the read.
// A search recovers, as it must anyway for a file that is cut under its map.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Len returns the number of names.
func (c *Catalog) Len() int { return int(c.tables.Size(namesArray) / 4) }

func (c *Catalog) entry(number uint32) (name, id []byte, err error) {
	r := c.tables
	name, id, _ = bytes.Cut(r.StringAt(namesArray, number), []byte{'\n'})
	return name, id, r.Err()
}

// Name returns the name of an entity.
func (c *Catalog) Name(number uint32) string {
	name, _, err := c.entry(number)
	return must(string(name), err)
}

// Number returns the number of a name, if the index has it.
func (c *Catalog) Number(name string) (uint32, bool) {
	number, found := sort.Find(c.Len(), func(i int) int { return strings.Compare(name, c.Name(uint32(i))) })
	return uint32(number), found
}

// ID returns the first id that an entity of this name has, if any.
func (c *Catalog) ID(number uint32) string {
	_, id, err := c.entry(number)
	return must(string(id), err)
}

// IsBroad reports whether a name is also that of a class with many members, as "tree" is.
func (c *Catalog) IsBroad(number uint32) bool {
	r := c.tables
	bits := r.Part(broadArray, uint64(number/8), uint64(number/8+1))
	return must(bits, r.Err())[0]>>(number%8)&1 != 0
}

// Named returns the entities that have a key, as that of their name or id. The
// aliases are those that it is another name for, whose postings lie under their own keys.
func (c *Catalog) Named(key string) (own, aliases []uint32, err error) {
	if c.index.file == nil {
		own, err = c.index.version1Named(key)
		return own, nil, err
	}
	value, err := sorted.Dictionary{File: c.tables, Array: termsArrayOf(Entities)}.Get(key)
	if value == nil {
		return nil, nil, err
	}
	for numbers := table.Uvarints((*table.Uvarints)(&value).Bytes()); len(numbers) > 0; {
		if n := uint32(numbers.Next()); n%2 == 0 {
			own = append(own, n/2)
		} else {
			aliases = append(aliases, n/2)
		}
	}
	return own, aliases, nil
}

func (c *Catalog) pathsOf(set uint32) []uint32 { return table.ListAt(c.setEnds, c.setPaths, set) }

// A Class has a bit for each set of paths, for EntityTable.Is. It is nil if no entity has the class.
type Class []byte

func (c Class) has(set uint32) bool { return c != nil && c[set/8]>>(set%8)&1 != 0 }

// Class returns the class of a rows.Key.
func (c *Catalog) Class(key string) Class {
	if class, ok := c.members.Load(key); ok {
		return class.(Class)
	}
	hasClass := make([]bool, c.paths.Len())
	for path := range hasClass {
		hasClass[path] = isOnPath(key, c.paths.At(uint32(path)))
	}
	if !slices.Contains(hasClass, true) {
		return nil
	}
	class := c.setsWith(hasClass)
	c.members.Store(strings.Clone(key), class)
	return class
}

// setsWith returns the sets that have one of the paths.
func (c *Catalog) setsWith(paths []bool) Class {
	class := make(Class, len(c.setEnds)/8+1)
	for set := range uint32(len(c.setEnds)) {
		if slices.ContainsFunc(c.pathsOf(set), func(path uint32) bool { return paths[path] }) {
			class[set/8] |= 1 << (set % 8)
		}
	}
	return class
}
