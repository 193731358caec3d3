package transform

import (
	"slices"

	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/internal/split/recombine"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// Split sets the Groups of s, and returns its share of a Summary. Mentions stay
// whole, and only punctuation and linking words are in no group.
func (t *Transformer) Split(s *rows.Sentence) Summary {
	p := t.takeSplitter()
	defer t.putBack(p)
	p.read(s)
	_, groups, summary := p.split()
	s.Groups = p.rowGroups(s, groups)

	summary.Sentences, summary.Subsentences = 1, int64(len(s.Groups))
	summary.Words, summary.RowsIn = int64(len(p.input.Words)), int64(len(s.Rows))
	summary.RowsOut = int64(p.metaRows)
	for _, group := range s.Groups {
		summary.RowsOut += int64(len(group))
	}
	return summary
}

// A splitter is the scratch space of one goroutine.
type splitter struct {
	newIdentifier func() constituent.Identifier // nil for the baseline
	identifier    constituent.Identifier

	input        constituent.Sentence
	tags, chunks []string
	units        []int32 // of each row; see rows.Sentence.AppendUnits
	wordUnits    []int32 // of each word
	unitStarts   []int32 // the first row of each unit, and then the number of rows
	metaRows     int
}

func (t *Transformer) takeSplitter() *splitter {
	select {
	case p := <-t.idle:
		return p
	default:
		return &splitter{newIdentifier: t.newIdentifier}
	}
}

func (t *Transformer) putBack(p *splitter) {
	select {
	case t.idle <- p:
	default:
	}
}

func (p *splitter) read(s *rows.Sentence) {
	p.units = s.AppendUnits(p.units[:0])
	p.input = constituent.Sentence{Words: p.input.Words[:0], Marked: p.input.Marked[:0], Joined: p.input.Joined[:0]}
	p.tags, p.chunks, p.wordUnits, p.unitStarts, p.metaRows = p.tags[:0], p.chunks[:0], p.wordUnits[:0], p.unitStarts[:0], 0
	for i, unit := range p.units {
		if int(unit) == len(p.unitStarts) {
			p.unitStarts = append(p.unitStarts, int32(i))
		}
		switch row := &s.Rows[i]; row.Kind {
		case rows.Meta:
			p.metaRows++
		case rows.Word:
			p.input.Words = append(p.input.Words, row.Word)
			p.input.Joined = append(p.input.Joined, len(p.wordUnits) > 0 && p.wordUnits[len(p.wordUnits)-1] == unit)
			p.tags, p.chunks, p.wordUnits = append(p.tags, row.Tag), append(p.chunks, row.Chunk), append(p.wordUnits, unit)
		}
	}
	p.unitStarts = append(p.unitStarts, int32(len(s.Rows)))
	for _, unit := range p.wordUnits {
		p.input.Marked = append(p.input.Marked, p.unitStarts[unit+1]-p.unitStarts[unit] > 1)
	}
	p.input.Tags, p.input.Chunks = nilIfBlank(p.tags), nilIfBlank(p.chunks)
	p.takeTree(s)
}

func nilIfBlank(column []string) []string {
	if slices.ContainsFunc(column, func(value string) bool { return value != "" }) {
		return column
	}
	return nil
}

// split returns no tree and no groups for a sentence that stays whole. The tree
// is valid until the splitter is put back.
func (p *splitter) split() (tree *constituent.Node, groups [][]int, summary Summary) {
	switch {
	case p.newIdentifier == nil || len(p.input.Words) < 2:
		return nil, nil, Summary{}
	case len(p.input.Words) > MaxWords:
		return nil, nil, Summary{Limited: 1}
	case p.identifier == nil:
		p.identifier = p.newIdentifier()
	}
	// One sentence in a billion that trips a method must not end a night's build.
	defer func() {
		if recover() != nil {
			p.identifier = nil
			tree, groups, summary = nil, nil, Summary{Failed: 1}
		}
	}()
	if tree = p.identifier.Identify(&p.input); tree == nil {
		return nil, nil, Summary{Failed: 1}
	}
	groups, limited := recombine.Recombine(tree, &p.input, p.droppable)
	if limited {
		summary.Limited = 1
	}
	return tree, groups, summary
}

func (p *splitter) droppable(word int) bool {
	return !p.input.Marked[word] && text.Droppable(p.input.Words, word)
}

// rowGroups turns groups of words into groups of rows, marks included.
func (p *splitter) rowGroups(s *rows.Sentence, groups [][]int) [][]int32 {
	rowGroups := make([][]int32, 0, max(1, len(groups)))
	if len(groups) == 0 {
		if whole := p.appendRows(make([]int32, 0, len(s.Rows)), 0, int32(len(s.Rows))); len(whole) > 0 {
			rowGroups = append(rowGroups, whole)
		}
		return rowGroups
	}
	size := 0
	for _, group := range groups {
		size += len(group) + len(s.Rows) - len(p.wordUnits)
	}
	indexes := make([]int32, 0, size)
	for _, group := range groups {
		first := len(indexes)
		for _, word := range group {
			if unit := p.wordUnits[word]; !p.input.Joined[word] {
				indexes = p.appendRows(indexes, p.unitStarts[unit], p.unitStarts[unit+1])
			}
		}
		rowGroups = append(rowGroups, slices.Clip(indexes[first:]))
	}
	return rowGroups
}

func (p *splitter) appendRows(dst []int32, start, end int32) []int32 {
	for i := start; i < end; i++ {
		if p.units[i] >= 0 {
			dst = append(dst, i)
		}
	}
	return dst
}
