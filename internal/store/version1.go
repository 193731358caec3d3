package store

// A shard of version 1 has the arrays up to nodesArray. None is packed, and they differ in this:
//
//	entityDetailsArray  each entity's key
//	setEndsArray        has a set for each entity; entitySetsArray and recordStartsArray are of no use now
//	recordsArray        the title and then the URL of each record
//	sentencesArray      uvarints: number, record, pieces, groups, and each mention's entity, start and length

import (
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/store/table"
)

const version1Arrays = nodesArray

func isVersion1(r *table.Reader) bool { return r.Arrays() == version1Arrays }

func (b *SentenceBuffer) decodeVersion1(t *texts, data table.Uvarints) {
	s, next := &b.sentence, func() uint32 { return uint32(data.Next()) }
	b.place = storedPlace{number: data.Next()}
	next() // its record
	b.pieces = resized(b.pieces, int(next()))
	for i := range b.pieces {
		b.pieces[i].find(t, next())
	}
	b.readPieces(t)
	b.readGroups(next, 0)
	s.Mentions, s.MentionIDs = resized(s.Mentions, 0), resized(s.MentionIDs, 0)
	first := 0
	for range next() {
		b.ids = append(b.ids, next())
		start := int(next())
		end, last := start+int(next()), len(s.Mentions)-1
		if last < 0 || s.Mentions[last].Start != start || s.Mentions[last].End != end {
			s.Mentions, s.MentionIDs = append(s.Mentions, doc.Mention{Start: start, End: end}), append(s.MentionIDs, nil)
			first = len(b.ids) - 1
		}
		s.MentionIDs[len(s.Mentions)-1] = slices.Clip(b.ids[first:])
	}
}

func loadVersion1Records(r *table.Reader) (*recordTable, error) {
	t, sentences := &recordTable{records: r.Strings(recordsArray), isVersion1: true}, r.Strings(sentencesArray)
	if r.Err() != nil {
		return nil, r.Err()
	}
	for n := range uint32(sentences.Len()) {
		data := table.Uvarints(sentences.At(n))
		data.Next()
		if record := data.Next(); int(record) == len(t.starts) {
			t.starts = append(t.starts, n)
		}
	}
	return t, nil
}
