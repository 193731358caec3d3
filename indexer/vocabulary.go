package indexer

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/csd/csd/indexer/internal/table"
	"github.com/csd/csd/transform/text"
)

// A numbering gives each distinct string the next number.
type numbering struct {
	numbers map[string]uint32
	strings []string
}

func (n *numbering) number(s string) (number uint32, isNew bool) {
	if number, ok := n.numbers[s]; ok {
		return number, false
	}
	if n.numbers == nil {
		n.numbers = map[string]uint32{}
	}
	s = strings.Clone(s) // a word shares its memory with a whole buffer of input
	number = uint32(len(n.strings))
	n.numbers[s], n.strings = number, append(n.strings, s)
	return number, true
}

// order returns the numbers below count, sorted by compare.
func order(count int, compare func(a, b uint32) int) []uint32 {
	numbers := make([]uint32, count)
	for i := range numbers {
		numbers[i] = uint32(i)
	}
	slices.SortFunc(numbers, compare)
	return numbers
}

// invert returns the place of each number in an order.
func invert(order []uint32) []uint32 {
	places := make([]uint32, len(order))
	for place, number := range order {
		places[number] = uint32(place)
	}
	return places
}

func (n *numbering) alphabetical() []uint32 {
	return order(len(n.strings), func(a, b uint32) int { return strings.Compare(n.strings[a], n.strings[b]) })
}

// postings collects the groups of each term of one field.
type postings struct {
	terms  numbering
	groups [][]uint32
}

func (p *postings) term(text string) uint32 {
	term, isNew := p.terms.number(text)
	if isNew {
		p.groups = append(p.groups, nil)
	}
	return term
}

// has reports whether a term is in the group that was added last.
func (p *postings) has(term, group uint32) bool {
	groups := p.groups[term]
	return len(groups) > 0 && groups[len(groups)-1] == group
}

func (p *postings) add(term, group uint32) {
	if !p.has(term, group) {
		p.groups[term] = append(p.groups[term], group)
	}
}

func (p *postings) sorted() iter.Seq2[string, []uint32] {
	return func(yield func(string, []uint32) bool) {
		for _, term := range p.terms.alphabetical() {
			if len(p.groups[term]) > 0 && !yield(p.terms.strings[term], p.groups[term]) {
				return
			}
		}
	}
}

// A vocabulary numbers the words as they are written, so that each form is
// folded and cut into terms once for a shard.
type vocabulary struct {
	forms    numbering
	termEnds []uint32
	terms    []uint32
	counts   []uint32 // by piece, which is a form times pieceKinds plus a pieceKind
	scratch  []string
}

func (v *vocabulary) form(word string, words *postings) uint32 {
	form, isNew := v.forms.number(word)
	if isNew {
		v.scratch = text.AppendTerms(v.scratch[:0], word)
		for _, term := range v.scratch {
			v.terms = append(v.terms, words.term(term))
		}
		v.termEnds = append(v.termEnds, uint32(len(v.terms)))
		v.counts = append(v.counts, make([]uint32, pieceKinds)...)
	}
	return form
}

func (v *vocabulary) termsOf(form uint32) []uint32 { return listAt(v.termEnds, v.terms, form) }

// listAt returns one of the lists that lie end to end in items.
func listAt(ends, items []uint32, i uint32) []uint32 {
	if i == 0 {
		return items[:ends[0]]
	}
	return items[ends[i-1]:ends[i]]
}

func (v *vocabulary) usePiece(form uint32, kind pieceKind) uint32 {
	piece := form*uint32(pieceKinds) + uint32(kind)
	v.counts[piece]++
	return piece
}

// rank lists the pieces in use, commonest first, and returns the place of each.
func (v *vocabulary) rank() (pieces table.Strings, places []uint32) {
	const kinds = uint32(pieceKinds)
	var used []uint32
	for piece, count := range v.counts {
		if count > 0 {
			used = append(used, uint32(piece))
		}
	}
	slices.SortFunc(used, func(a, b uint32) int { return cmp.Or(cmp.Compare(v.counts[b], v.counts[a]), cmp.Compare(a, b)) })
	places = make([]uint32, len(v.counts))
	for place, piece := range used {
		places[piece] = uint32(place)
		pieces.Add(string(rune(piece%kinds)), v.forms.strings[piece/kinds])
	}
	return pieces, places
}
