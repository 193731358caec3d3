package indexer

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/csd/csd/indexer/internal/table"
	"github.com/csd/csd/transform/rows"
)

// A draft is the sentence that is being added. Its memory serves all sentences.
type draft struct {
	marked     []rows.Mention
	notes      []rowNote
	placements []placement // the words of all groups
	groupEnds  []int
	mentions   []draftMention

	byPlace []uint64
	numbers []uint32
}

type rowNote struct {
	form     uint32
	hasForm  bool
	opens    int32    // which mention starts at the row, from 1
	entities []uint32 // of that mention, once a group has had it
}

// A draftMention counts in placements at first, and in the sentence's words in the end.
type draftMention struct{ first, length, entity uint32 }

func (d *draft) reset(s *rows.Sentence) {
	d.placements, d.groupEnds, d.mentions = d.placements[:0], d.groupEnds[:0], d.mentions[:0]
	d.notes = append(d.notes[:0], make([]rowNote, len(s.Rows))...)
	d.marked = s.AppendMentions(d.marked[:0])
	for i, mention := range d.marked {
		d.notes[mention.Start].opens = int32(i + 1)
	}
}

// addRecord writes what recordsArray describes, with the numbers that pieces and entities have so far.
func (w *ShardWriter) addRecord(s *rows.Sentence, wording string) {
	last := uint32(w.pages.Len() - 2)
	if w.pages.Len() == 0 || string(w.pages.At(last)) != s.Title || string(w.pages.At(last+1)) != s.URL {
		w.pages.Add(s.Title)
		w.pages.Add(s.URL)
	}
	w.records = binary.AppendUvarint(w.records, s.Doc)
	pieces := w.cutIntoPieces(wording)
	w.put(uint32(w.pages.Len()/2-1), uint32(len(pieces)))
	w.put(pieces...)
	w.putGroups()
	w.putMentions()
}

func (w *ShardWriter) put(numbers ...uint32) {
	for _, n := range numbers {
		w.records = binary.AppendUvarint(w.records, uint64(n))
	}
}

// cutIntoPieces also numbers the words. Groups that place a word alike share it.
func (w *ShardWriter) cutIntoPieces(wording string) []uint32 {
	d := &w.draft
	const presentBit, indexMask = 1 << 31, 1<<31 - 1
	d.byPlace = d.byPlace[:0]
	for i := range d.placements {
		key := uint64(d.placements[i].start)<<32 | uint64(i)
		if d.placements[i].end > d.placements[i].start {
			key |= presentBit
		}
		d.byPlace = append(d.byPlace, key)
	}
	slices.Sort(d.byPlace)

	pieces, words, cursor := d.numbers[:0], uint32(0), 0
	fill := func(gap string) {
		if gap != "" {
			pieces = append(pieces, w.vocabulary.usePiece(w.vocabulary.form(gap, &w.fields[Words]), filler))
		}
	}
	var previous *placement
	for _, key := range d.byPlace {
		p := &d.placements[key&indexMask]
		if previous != nil && p.start == previous.start && p.end == previous.end && p.form == previous.form {
			p.index = previous.index
			continue
		}
		kind := absentWord
		if p.start >= cursor && p.end > p.start {
			gap := wording[cursor:p.start]
			if kind = gluedWord; p.start == 0 || p.start > 1 && strings.HasSuffix(gap, " ") {
				kind, gap = spacedWord, strings.TrimSuffix(gap, " ")
			}
			fill(gap)
			cursor = p.end
		}
		pieces = append(pieces, w.vocabulary.usePiece(p.form, kind))
		p.index, previous = words, p
		words++
	}
	fill(wording[cursor:])
	d.numbers = pieces
	return pieces
}

func (w *ShardWriter) putGroups() {
	d := &w.draft
	w.put(uint32(len(d.groupEnds)))
	start := 0
	for _, end := range d.groupEnds {
		words := d.numbers[:0]
		for i := start; i < end; i++ {
			words = append(words, d.placements[i].index)
		}
		slices.Sort(words)
		words = slices.Compact(words)

		runs, next := words[len(words):], uint32(0)
		for _, word := range words {
			if len(runs) == 0 || word != next {
				runs = append(runs, word-next, 0)
			}
			runs[len(runs)-1]++
			next = word + 1
		}
		w.put(uint32(len(runs) / 2))
		w.put(runs...)
		d.numbers, start = words, end
	}
}

func (w *ShardWriter) putMentions() {
	d := &w.draft
	// A mark with no word still counts for its group, but there is nothing to show.
	mentions := slices.DeleteFunc(d.mentions, func(m draftMention) bool { return m.length == 0 })
	for i, m := range mentions {
		first, last := d.placements[m.first].index, d.placements[m.first+m.length-1].index
		mentions[i].first, mentions[i].length = first, max(first, last)-first+1
	}
	slices.SortFunc(mentions, func(a, b draftMention) int {
		return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(b.length, a.length), cmp.Compare(a.entity, b.entity))
	})
	mentions = slices.Compact(mentions)
	w.put(uint32(len(mentions)))
	for _, m := range mentions {
		w.put(m.entity, m.first, m.length)
	}
}

// uvarints reads the numbers of a record.
type uvarints []byte

func (u *uvarints) next() uint64 {
	n, size := binary.Uvarint(*u)
	*u = (*u)[size:]
	return n
}

// renumberRecords gives pieces and entities their final numbers.
func renumberRecords(in uvarints, pieces, entities []uint32) table.Strings {
	out := table.Strings{Data: make([]byte, 0, len(in))}
	put := func(n uint64) uint64 {
		out.Data = binary.AppendUvarint(out.Data, n)
		return n
	}
	for len(in) > 0 {
		put(in.next()) // doc
		put(in.next()) // page
		for range put(in.next()) {
			put(uint64(pieces[in.next()]))
		}
		for range put(in.next()) { // groups
			for range 2 * put(in.next()) {
				put(in.next())
			}
		}
		for range put(in.next()) {
			put(uint64(entities[in.next()]))
			put(in.next())
			put(in.next())
		}
		out.Ends = append(out.Ends, uint32(len(out.Data)))
	}
	return out
}
