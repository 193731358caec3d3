package store

import (
	"cmp"

	"github.com/csd/csd/internal/doc"
)

// A treeNode is a token's place in the tree: from the lowest bit its tag, its
// relation, and how far away its head is. A few thousand cover nearly all tokens.
type treeNode = uint32

const (
	labelBits = 7
	// maxTreeTokens keeps the distance to a head within the other bits. A longer sentence loses its tree.
	maxTreeTokens = 1 << (31 - 2*labelBits)
)

func nodeOf(t *doc.Token, place int) treeNode {
	distance := int32(0) // for a root
	if t.Head != doc.None {
		distance = t.Head - int32(place)
	}
	return uint32(t.Tag) | uint32(t.Rel)<<labelBits | uint32(distance)<<(2*labelBits)
}

func setNode(t *doc.Token, place int, node treeNode) {
	const label = 1<<labelBits - 1
	t.Tag, t.Rel, t.Head, t.Doubt = doc.Tag(node&label), doc.Rel(node>>labelBits&label), doc.None, doc.Sure
	if distance := int32(node) >> (2 * labelBits); distance != 0 {
		t.Head = int32(place) + distance
	}
}

type nodeCounter struct {
	numbers       map[treeNode]uint32
	nodes, counts []uint32
}

func (c *nodeCounter) use(node treeNode) uint32 {
	number, ok := c.numbers[node]
	if !ok {
		if c.numbers == nil {
			c.numbers = map[treeNode]uint32{}
		}
		number = uint32(len(c.nodes))
		c.numbers[node], c.nodes, c.counts = number, append(c.nodes, node), append(c.counts, 0)
	}
	c.counts[number]++
	return number
}

// rank lists the nodes, commonest first, and returns the place of each.
func (c *nodeCounter) rank() (nodes, places []uint32) {
	nodes = order(len(c.nodes), func(a, b uint32) int {
		return cmp.Or(cmp.Compare(c.counts[b], c.counts[a]), cmp.Compare(a, b))
	})
	places = invert(nodes)
	for i, number := range nodes {
		nodes[i] = c.nodes[number]
	}
	return nodes, places
}
