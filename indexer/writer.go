package indexer

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/csd/csd/indexer/internal/table"
	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/rows"
)

// maxShardInput keeps all offsets of a shard within 32 bits.
const maxShardInput = 1 << 30

// A ShardWriter collects sentences in memory and writes them as one shard. It
// is not safe for concurrent use.
type ShardWriter struct {
	fields     [fieldCount]postings
	vocabulary vocabulary
	roster     roster
	pages      table.Strings
	words      int
	inputBytes int

	// These become the arrays of the same names, once entities and pieces have their final numbers.
	starts      []uint32
	lengths     []byte
	entitySlots []uint32
	entityLists []uint32
	records     []byte

	draft draft
}

// NewShardWriter returns a writer with no sentences.
func NewShardWriter() *ShardWriter {
	return &ShardWriter{roster: roster{byMarks: map[string][]uint32{}}, entityLists: []uint32{0}}
}

// Len returns the number of sentences so far.
func (w *ShardWriter) Len() int { return len(w.starts) }

// Words returns the number of words so far, counted once for each of their
// groups. The writer's memory grows with it.
func (w *ShardWriter) Words() int { return w.words }

// Add copies a sentence into the shard. With nil Groups it is one group. The
// Source is not stored: a Part gives it when the shard is published.
func (w *ShardWriter) Add(s *rows.Sentence) error {
	groups, err := groupsOf(s)
	if err != nil {
		return &files.Error{Source: s.Source, Line: s.Line, Err: err}
	}
	wording := s.Wording()
	size := len(wording) + len(s.Title) + len(s.URL) + len(s.Rows)
	if w.inputBytes+size > maxShardInput {
		return errors.New("a shard takes at most 1 GiB of text")
	}
	w.inputBytes += size

	w.draft.reset(s)
	w.starts = append(w.starts, uint32(len(w.lengths)))
	w.addDocument(0, nil)
	for _, group := range groups {
		if len(group) > 0 {
			w.addGroup(s, wording, group)
		}
	}
	w.addRecord(s, wording)
	return nil
}

func groupsOf(s *rows.Sentence) ([][]int32, error) {
	for _, group := range s.Groups {
		for i, row := range group {
			if row < 0 || int(row) >= len(s.Rows) || i > 0 && row <= group[i-1] {
				return nil, fmt.Errorf("a group of doc %d is no ascending list of its rows", s.Doc)
			}
		}
	}
	if s.Groups != nil {
		return s.Groups, nil
	}
	var all []int32
	for i := range s.Rows {
		if s.Rows[i].Kind != rows.Meta {
			all = append(all, int32(i))
		}
	}
	return [][]int32{all}, nil
}

func (w *ShardWriter) addGroup(s *rows.Sentence, wording string, group []int32) {
	d, document := &w.draft, uint32(len(w.lengths))
	firstWord, firstMention := len(d.placements), len(d.mentions)
	for i, index := range group {
		row, note := &s.Rows[index], &d.notes[index]
		if row.Kind == rows.Word {
			if !note.hasForm {
				note.form, note.hasForm = w.vocabulary.form(row.Word, &w.fields[Words]), true
			}
			w.fields[Words].add(w.vocabulary.termsOf(note.form), document)
			d.placements = append(d.placements, placement{word: row.Word, form: note.form})
		} else if note.opens > 0 {
			mention := d.marked[note.opens-1]
			if note.entities == nil {
				note.entities = w.roster.of(s.Rows[mention.Start:mention.Words], &w.fields)
			}
			w.addMention(s, mention, note.entities, group[i:])
		}
	}
	align(wording, d.placements[firstWord:])
	d.groupEnds = append(d.groupEnds, len(d.placements))

	d.numbers = d.numbers[:0]
	for _, m := range d.mentions[firstMention:] {
		d.numbers = append(d.numbers, m.entity)
	}
	slices.Sort(d.numbers)
	entities := slices.Compact(d.numbers)
	for _, id := range entities {
		w.roster.entities[id].post(&w.fields, w.Len(), document)
	}
	w.addDocument(len(d.placements)-firstWord, entities)
}

// addMention notes a mention whose words are the next to be placed.
func (w *ShardWriter) addMention(s *rows.Sentence, mention rows.Mention, entities []uint32, restOfGroup []int32) {
	words := uint32(0)
	for _, index := range restOfGroup {
		if int(index) >= mention.End || words == maxMentionWords {
			break
		}
		if s.Rows[index].Kind == rows.Word {
			words++
		}
	}
	for _, id := range entities {
		w.draft.mentions = append(w.draft.mentions, draftMention{uint32(len(w.draft.placements)), words, id})
	}
}

// maxMentionWords bounds the work for nested mentions. Only marking depends on it.
const maxMentionWords = 256

func (w *ShardWriter) addDocument(words int, entities []uint32) {
	slot := uint32(severalEntities) // the empty list
	if len(entities) == 1 {
		slot = entities[0]
	} else if len(entities) > 1 {
		slot += uint32(len(w.entityLists))
		w.entityLists = append(append(w.entityLists, uint32(len(entities))), entities...)
	}
	w.entitySlots = append(w.entitySlots, slot)
	w.lengths = append(w.lengths, byte(min(words, math.MaxUint8)))
	w.words += words
}

// arrays returns the content of the tables file.
func (w *ShardWriter) arrays(starts []uint32) []any {
	arrays := make([]any, arrayCount)
	ids := w.roster.store(arrays)
	pieces, places := w.vocabulary.rank()
	putStrings(arrays, piecesArray, pieces)
	putStrings(arrays, pagesArray, w.pages)
	putStrings(arrays, recordsArray, renumberRecords(w.records, places, ids))

	arrays[startsArray], arrays[lengthsArray] = starts, w.lengths
	arrays[sentenceBitsArray], arrays[sentenceRanksArray] = sentenceBits(starts)

	slots, lists := slices.Clone(w.entitySlots), slices.Clone(w.entityLists)
	for document := range slots {
		entities := entitiesAt(slots, lists, uint32(document))
		for i, old := range entities {
			entities[i] = ids[old]
		}
		slices.Sort(entities)
	}
	arrays[entitySlotsArray], arrays[entityListsArray] = slots, lists
	return arrays
}
