package store

import (
	"cmp"
	"math"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/store/bitio"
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

func tagOf(node treeNode) doc.Tag { return doc.Tag(node % (1 << labelBits)) }

func setNode(t *doc.Token, place int, node treeNode) {
	const label = 1<<labelBits - 1
	t.Tag, t.Rel, t.Head, t.Doubt = tagOf(node), doc.Rel(node>>labelBits&label), doc.None, doc.Sure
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

// store fills the arrays of the nodes, and returns the rank of each among those of its tag.
func (c *nodeCounter) store(arrays []any) (ranks []uint32) {
	nodes := order(len(c.nodes), func(a, b uint32) int {
		byTag := cmp.Compare(tagOf(c.nodes[a]), tagOf(c.nodes[b]))
		return cmp.Or(byTag, cmp.Compare(c.counts[b], c.counts[a]), cmp.Compare(a, b))
	})
	ranks, starts := make([]uint32, len(nodes)), []uint32(nil)
	for i, number := range nodes {
		for nodes[i] = c.nodes[number]; len(starts) <= int(tagOf(nodes[i])); {
			starts = append(starts, uint32(i))
		}
		ranks[number] = uint32(i) - starts[len(starts)-1]
	}
	arrays[nodesArray], arrays[tagStartsArray] = nodes, starts
	return ranks
}

// writeNode takes one bit for a tag that is the usual one of its word, as nearly all are.
func writeNode(out *bitio.Writer, tag, usual doc.Tag, rank uint32) {
	if tag == usual {
		out.Fixed(0, 1)
	} else {
		out.Fixed(1|uint32(tag)<<1, 1+labelBits)
	}
	out.Small(rank)
}

// A storedNode is what writeNode wrote.
type storedNode struct {
	rank   uint32
	tag    doc.Tag
	hasTag bool
}

func readNode(r *bitio.Reader) (n storedNode) {
	if n.hasTag = r.Fixed(1) != 0; n.hasTag {
		n.tag = doc.Tag(r.Fixed(labelBits))
	}
	n.rank = r.Small()
	return n
}

func (t *texts) node(n storedNode, usual doc.Tag) treeNode {
	if n.hasTag {
		usual = n.tag
	}
	return t.nodes[t.tagStarts[usual]+n.rank]
}

// A tagVote finds the tag that most uses of a piece have, if there is one (Boyer and Moore).
type tagVote struct {
	tag  doc.Tag
	lead uint8
}

func (v *tagVote) add(tag doc.Tag) {
	switch {
	case int(tag)*int(pieceKinds) > math.MaxUint8: // it does not fit in the byte of a piece
	case v.lead == 0:
		v.tag, v.lead = tag, 1
	case v.tag != tag:
		v.lead--
	case v.lead < math.MaxUint8:
		v.lead++
	}
}
