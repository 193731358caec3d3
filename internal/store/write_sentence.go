package store

import (
	"math/bits"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/store/bitio"
	"github.com/csd/csd/internal/store/table"
)

// The flags of a sentence.
const (
	treeFlag = 1 << iota
	offsetsFlag
	opensBlockFlag
	headingFlag
)

// encode drafts the bits of a sentence:
//
//	its flags; its number and line, less what its record leads one to expect; its page
//	with offsetsFlag: its start, and its length less that of its text
//	the number of pieces, and each piece
//	with treeFlag: the node of each token
//	the number of groups, and for each its number of runs, and each run's gap and length
//	the number of mentions, and for each its gap, length, form, asideFlag, number of entities and entities
func (w *Writer) encode(s *doc.Sentence, groups [][]int32) {
	d := &w.sentences
	hasTree := s.HasTree && len(s.Tokens) <= maxTreeTokens
	d.small(flagIf(hasTree, treeFlag) | flagIf(s.End > 0, offsetsFlag) |
		flagIf(s.OpensBlock, opensBlockFlag) | flagIf(s.IsHeading, headingFlag))
	d.signed(int64(s.Number - w.records.expectedNumber(w.Len())))
	d.signed(int64(s.Line - w.records.line))
	d.signed(int64(s.Page))
	if s.End > 0 {
		d.signed(int64(s.Start))
		d.signed(int64(s.End - s.Start - len(s.Text)))
	}
	w.encodeText(s)
	for i := 0; hasTree && i < len(s.Tokens); i++ {
		d.add(nodeEntry, w.nodes.use(nodeOf(&s.Tokens[i], i)))
	}
	d.small(len(groups))
	for _, group := range groups {
		d.group(group)
	}
	w.encodeMentions(s)
	d.ends = append(d.ends, uint32(len(d.entries)))
}

func flagIf(holds bool, flag int) int {
	if holds {
		return flag
	}
	return 0
}

func (w *Writer) encodeText(s *doc.Sentence) {
	d := &w.sentences
	d.small(0)
	first, cursor := len(d.entries), int32(0)
	fill := func(gap string) {
		if gap != "" {
			d.add(pieceEntry, w.vocabulary.usePiece(w.vocabulary.form(gap, &w.fields[Words]), filler))
		}
	}
	for i := range s.Tokens {
		t, kind := &s.Tokens[i], absentWord
		if cursor <= t.Start && t.Start < t.End && int(t.End) <= len(s.Text) && s.Text[t.Start:t.End] == t.Text {
			gap := s.Text[cursor:t.Start]
			if kind = gluedWord; t.Start == 0 || t.Start > 1 && strings.HasSuffix(gap, " ") {
				kind, gap = spacedWord, strings.TrimSuffix(gap, " ")
			}
			fill(gap)
			cursor = t.End
		}
		d.add(pieceEntry, w.vocabulary.usePiece(w.forms[i], kind))
	}
	fill(s.Text[cursor:])
	d.entries[first-1] = uint32(len(d.entries) - first)
}

func (w *Writer) encodeMentions(s *doc.Sentence) {
	d, start := &w.sentences, 0
	d.small(len(s.Mentions))
	for i := range s.Mentions {
		m := &s.Mentions[i]
		d.small(m.Start - start)
		d.signed(int64(m.End - m.Start - 1))
		d.small(int(m.Form))
		d.small(flagIf(m.IsAside, asideFlag))
		d.signed(int64(len(w.mentions[i]) - 1))
		for _, id := range w.mentions[i] {
			d.add(entityEntry, id)
		}
		start = m.Start
	}
}

// A draft has the numbers of all sentences, each marked with how it is packed once the ranks are known.
type draft struct{ entries, ends []uint32 }

const (
	smallEntry = iota << entryBits
	pieceEntry
	nodeEntry
	entityEntry

	entryBits = 30
	// wideNumber is followed by a number that needs more bits, in parts of wideBits.
	wideNumber, wideBits = 1<<entryBits - 1, 22
)

func (d *draft) add(kind, n uint32) { d.entries = append(grown(d.entries), kind|n) }
func (d *draft) small(n int)        { d.add(smallEntry, uint32(n)) }

func (d *draft) signed(n int64) {
	folded := zigzag(n)
	d.small(int(min(folded, wideNumber)))
	for shift := 0; folded >= wideNumber && shift < 64; shift += wideBits {
		d.small(int(folded >> shift & (1<<wideBits - 1)))
	}
}

func readSigned(r *bitio.Reader) int64 {
	folded := uint64(r.Small())
	if folded == wideNumber {
		folded = 0
		for shift := 0; shift < 64; shift += wideBits {
			folded |= uint64(r.Small()) << shift
		}
	}
	return unzigzag(folded)
}

func zigzag(n int64) uint64   { return uint64(n<<1 ^ n>>63) }
func unzigzag(n uint64) int64 { return int64(n>>1) ^ -int64(n&1) }

func (d *draft) group(tokens []int32) {
	d.small(0)
	first, next := len(d.entries), int32(0)
	for i, token := range tokens {
		if i == 0 || token != next {
			d.small(int(token - next))
			d.small(0)
		} else {
			d.entries[len(d.entries)-1]++
		}
		next = token + 1
	}
	d.entries[first-1] = uint32((len(d.entries)-first)/2 - 1)
}

func (d *draft) pack(pieces, nodes, entities []uint32) table.Strings {
	out := bitio.Writer{Data: make([]byte, 0, 2*len(d.entries))}
	ends, entityWidth := make([]uint32, len(d.ends)), bits.Len(uint(len(entities)))
	for i := range ends {
		for _, entry := range table.ListAt(d.ends, d.entries, uint32(i)) {
			switch n := entry & (1<<entryBits - 1); entry - n {
			case smallEntry:
				out.Small(n)
			case pieceEntry:
				out.Rank(pieces[n])
			case nodeEntry:
				out.Rank(nodes[n])
			case entityEntry:
				out.Fixed(entities[n], entityWidth)
			}
		}
		out.Align()
		ends[i] = uint32(len(out.Data))
	}
	return table.Strings{Ends: ends, Data: append(out.Data, make([]byte, bitio.Padding)...)}
}
