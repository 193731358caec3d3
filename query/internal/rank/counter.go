package rank

import "iter"

const pageSize = 256

// A counter counts the numbers of answers. It is an array that has only the pages in use, so it suits few and many.
type counter struct{ names, times []*[pageSize]int32 }

func (c *counter) add(n uint32, count int32) {
	pages := &c.names
	if n >= firstYear {
		pages, n = &c.times, n-firstYear
	}
	if missing := int(n/pageSize) + 1 - len(*pages); missing > 0 {
		*pages = append(*pages, make([]*[pageSize]int32, missing)...)
	}
	if (*pages)[n/pageSize] == nil {
		(*pages)[n/pageSize] = new([pageSize]int32)
	}
	(*pages)[n/pageSize][n%pageSize] += count
}

// all yields each number that was added, in order, with its count.
func (c *counter) all() iter.Seq2[uint32, int] {
	return func(yield func(uint32, int) bool) {
		for half, pages := range [][]*[pageSize]int32{c.names, c.times} {
			for at, page := range pages {
				for i := 0; page != nil && i < pageSize; i++ {
					if page[i] > 0 && !yield(uint32(half)*firstYear+uint32(at*pageSize+i), int(page[i])) {
						return
					}
				}
			}
		}
	}
}
