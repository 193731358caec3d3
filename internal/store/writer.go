package store

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/store/table"
)

// maxShardInput keeps all numbers of a shard within 30 bits.
const maxShardInput = 1<<30 - 2

// A Writer collects sentences in memory and writes them as one shard. It is not safe for concurrent use.
type Writer struct {
	fields     [FieldCount]postings
	vocabulary vocabulary
	entities   entityWriter
	records    recordWriter
	nodes      nodeCounter
	redirects  table.Strings
	words      int
	inputBytes int

	// These become the arrays of the same names, once entities, pieces and nodes have their final numbers.
	starts      []uint32
	lengths     []byte
	entitySlots []uint32
	entityLists []uint32
	sentences   draft

	// Of the sentence that is being added:
	forms    []uint32 // by token
	groupOf  []uint32 // by token: the last group that had it, or 0
	dropped  []droppedRun
	mentions [][]uint32 // the entities of each mention
	scratch  []uint32
}

// NewWriter returns a writer with no sentences.
func NewWriter() *Writer { return &Writer{entityLists: []uint32{0}} }

// Len returns the number of sentences so far.
func (w *Writer) Len() int { return len(w.starts) }

// Groups returns the number of groups so far.
func (w *Writer) Groups() int { return len(w.lengths) - w.Len() }

// Words returns the number of words so far, counted once for each of their groups. The writer's memory grows with it.
func (w *Writer) Words() int { return w.words }

// InputBytes returns about how much text the writer was given.
func (w *Writer) InputBytes() int { return w.inputBytes }

// AddRedirect notes that a title is only another name for a target, in whichever shard that is named.
func (w *Writer) AddRedirect(title, target string) {
	w.redirects.Add(asName(title))
	w.redirects.Add(asName(target))
}

// Add copies a sentence into the shard. With nil Groups it is one group. Its
// number, line, offsets and row are stored as they are: a Part may add to them.
func (w *Writer) Add(s *doc.Sentence) error {
	groups := s.Groups
	if groups == nil {
		groups = [][]int32{s.WholeGroup()}
	}
	if err := check(s, groups); err != nil {
		return err
	}
	if slices.ContainsFunc(groups, isEmpty) {
		groups = slices.DeleteFunc(slices.Clone(groups), isEmpty)
	}
	size := len(s.Text) + len(s.Tokens)
	if w.inputBytes+size+w.records.size() > maxShardInput {
		return errors.New("a shard takes at most 1 GiB of text")
	}
	w.inputBytes += size

	w.forms, w.mentions = w.forms[:0], w.mentions[:0]
	for i := range s.Tokens {
		w.forms = append(w.forms, w.vocabulary.form(s.Tokens[i].Text, &w.fields[Words]))
	}
	for i := range s.Mentions {
		w.mentions = append(w.mentions, w.entities.of(&s.Mentions[i], &w.fields))
	}
	w.records.add(s, w.Len())
	w.encode(s, groups)
	w.starts = append(w.starts, uint32(len(w.lengths)))
	w.addDocument(0, nil)
	w.findDropped(s, groups)
	for _, group := range groups {
		w.addGroup(s, group)
	}
	return nil
}

func isEmpty(group []int32) bool { return len(group) == 0 }

func check(s *doc.Sentence, groups [][]int32) error {
	for _, group := range groups {
		for i, token := range group {
			if token < 0 || int(token) >= len(s.Tokens) || i > 0 && token <= group[i-1] {
				return fmt.Errorf("a group of doc %d is no ascending list of its words", s.Number)
			}
		}
	}
	start := 0
	for _, m := range s.Mentions {
		if m.Start < start || m.End < m.Start || m.End > len(s.Tokens) {
			return fmt.Errorf("a mention of doc %d is out of place", s.Number)
		}
		start = m.Start
	}
	return nil
}

func (w *Writer) addGroup(s *doc.Sentence, group []int32) {
	document, words := uint32(len(w.lengths)), &w.fields[Words]
	for _, token := range group {
		w.groupOf[token] = document
		words.add(w.vocabulary.termsOf(w.forms[token]), document)
	}
	has := func(token int) bool { return token >= 0 && w.groupOf[token] == document }
	for _, run := range w.dropped {
		if has(run.before) || has(run.after) || run.before < 0 && run.after < 0 {
			for _, token := range run.tokens {
				words.add(w.vocabulary.termsOf(w.forms[token]), document)
			}
		}
	}
	w.scratch = w.scratch[:0]
	for i := range s.Mentions {
		if m := &s.Mentions[i]; m.Start < m.End && (has(m.Start) || has(m.End-1)) {
			w.scratch = append(w.scratch, w.mentions[i]...)
		}
	}
	slices.Sort(w.scratch)
	entities := slices.Compact(w.scratch)
	for _, id := range entities {
		w.entities.all[id].post(&w.fields, document)
	}
	w.addDocument(len(group), entities)
}

func (w *Writer) addDocument(words int, entities []uint32) {
	slot := uint32(severalEntities) // the empty list
	if len(entities) == 1 {
		slot = entities[0]
	} else if len(entities) > 1 {
		slot = w.listOf(entities)
	}
	w.entitySlots = append(w.entitySlots, slot)
	w.lengths = append(w.lengths, byte(min(words, math.MaxUint8)))
	w.words += words
}

// listOf shares the list of the group before, which often has the same entities.
func (w *Writer) listOf(entities []uint32) (slot uint32) {
	last := uint32(len(w.entitySlots) - 1)
	if slices.Equal(entitiesAt(w.entitySlots, w.entityLists, last), entities) {
		return w.entitySlots[last]
	}
	slot = severalEntities + uint32(len(w.entityLists))
	w.entityLists = append(append(w.entityLists, uint32(len(entities))), entities...)
	return slot
}
