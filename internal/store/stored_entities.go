package store

import (
	"github.com/csd/csd/internal/store/table"
)

// storedEntities are the entities of a shard as it was written. The catalog is made of them.
type storedEntities struct {
	names, details, paths, redirects table.Strings
	setEnds, setPaths, sets          []uint32
	isVersion1                       bool
}

func (s *Shard) storedEntities() (*storedEntities, error) {
	r := s.tables()
	if !isVersion1(&r) {
		r = r.Unpack(packedArray)
	}
	e := &storedEntities{
		names: r.Strings(entityNamesArray), details: r.Strings(entityDetailsArray), paths: r.Strings(pathsArray),
		setEnds: r.Uint32s(setEndsArray), setPaths: r.Uint32s(setPathsArray), isVersion1: isVersion1(&r),
	}
	if !e.isVersion1 {
		e.sets, e.redirects = r.Uint32s(entitySetsArray), r.Strings(redirectsArray)
	}
	return e, r.Err()
}

func (e *storedEntities) setAndFlags(id uint32) (set, flags uint32) {
	if e.isVersion1 {
		return id, 0
	}
	return e.sets[id] / entityFlags, e.sets[id] % entityFlags
}

// setsIn returns the number that each of the shard's sets has among all.
func (e *storedEntities) setsIn(all *setNumbering) []uint32 {
	paths := make([]uint32, e.paths.Len())
	for i := range paths {
		paths[i], _ = all.paths.ofBytes(e.paths.At(uint32(i)))
	}
	sets := make([]uint32, len(e.setEnds))
	var members []uint32
	short := map[[2]uint32]uint32{} // version 1 repeats its sets, and most have one or two paths
	for set := range sets {
		own, key := table.ListAt(e.setEnds, e.setPaths, uint32(set)), [2]uint32{}
		for i := 0; len(own) <= len(key) && i < len(own); i++ {
			key[i] = own[i] + 1
		}
		number, ok := short[key]
		if !ok || len(own) > len(key) {
			members = members[:0]
			for _, path := range own {
				members = append(members, paths[path])
			}
			if number = all.of(members); len(own) <= len(key) {
				short[key] = number
			}
		}
		sets[set] = number
	}
	return sets
}

// entityDetails are what appendDetails wrote. An empty key is that of the name.
type entityDetails struct {
	key, id    string
	otherNames []string
}

func readDetails(data table.Uvarints, isVersion1 bool) (d entityDetails) {
	if isVersion1 || len(data) == 0 {
		return entityDetails{key: string(data)}
	}
	d.key, d.id = string(data.Bytes()), string(data.Bytes())
	for len(data) > 0 {
		d.otherNames = append(d.otherNames, string(data.Bytes()))
	}
	return d
}
