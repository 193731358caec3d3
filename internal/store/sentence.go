package store

import (
	"fmt"
	"math/bits"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/store/bitio"
	"github.com/csd/csd/internal/store/table"
)

// A Sentence is a stored sentence. It stays valid when its index is closed.
// Its entities have no Paths: EntityTable gives those. From a shard of version 1
// it has no tree, no place, and only the tokens that are in a group.
type Sentence struct {
	doc.Sentence
	Source string
	// MentionIDs has, for each of the Entities of each mention, its id in the shard's EntityTable.
	MentionIDs [][]uint32
}

// texts has the arrays that every sentence needs.
type texts struct {
	pieces                 table.Strings
	ends, nodes, tagStarts []uint32
	entityWidth            int
	isVersion1             bool
}

func (s *Shard) loadTexts() (*texts, error) {
	r := s.tables()
	t := &texts{pieces: r.Strings(piecesArray), ends: r.Uint32s(sentencesArray), isVersion1: isVersion1(&r)}
	if !t.isVersion1 {
		t.nodes, t.tagStarts = r.Uint32s(nodesArray), r.Uint32s(tagStartsArray)
		if count := r.Uint32s(entityCountArray); len(count) > 0 {
			t.entityWidth = bits.Len32(count[0])
		}
	}
	return t, r.Err()
}

// stored returns the bytes of a sentence.
func (s *Shard) stored(sentence uint32) (*texts, []byte, error) {
	t, err := s.texts.get(s, (*Shard).loadTexts)
	if err != nil {
		return nil, nil, err
	}
	if int(sentence) >= len(t.ends) {
		return nil, nil, fmt.Errorf("%s has no sentence %d", s.listing.Path, sentence)
	}
	r, start, end := s.tables(), uint32(0), uint64(t.ends[sentence])
	if sentence > 0 {
		start = t.ends[sentence-1]
	}
	if !t.isVersion1 {
		end += bitio.Padding
	}
	data := r.Part(sentencesArray+1, uint64(start), end)
	return t, data, r.Err()
}

// Sentence returns a sentence by its number in the shard.
func (s *Shard) Sentence(sentence uint32) (*Sentence, error) {
	return new(SentenceBuffer).Read(s, sentence)
}

// A SentenceBuffer reads one sentence after another into the same memory. Only the
// strings of a result, and its Record, outlast the next call. The zero value is ready for use.
type SentenceBuffer struct {
	sentence    Sentence
	place       storedPlace
	pieces      []storedPiece
	groupTokens []int32
	ids         []uint32
	entities    []doc.Entity
	pointers    []*doc.Entity
	record      recordCache
}

// Read is Shard.Sentence.
func (b *SentenceBuffer) Read(s *Shard, sentence uint32) (*Sentence, error) {
	result, err := b.readNamed(s, sentence, s.Entity)
	if err != nil {
		return nil, err
	}
	return result, b.readOrigin(s, sentence)
}

// ReadPlaced is Read, but its entities have no keys; or, without names, its mentions have only MentionIDs.
func (b *SentenceBuffer) ReadPlaced(s *Shard, sentence uint32, withNames bool) (result *Sentence, err error) {
	if withNames {
		result, err = b.ReadBare(s, sentence)
	} else {
		result, err = b.ReadWords(s, sentence)
	}
	if err != nil {
		return nil, err
	}
	return result, b.readOrigin(s, sentence)
}

// ReadBare is cheaper than Read: it gives no source, number, place or record, and no keys of entities.
func (b *SentenceBuffer) ReadBare(s *Shard, sentence uint32) (*Sentence, error) {
	return b.readNamed(s, sentence, s.entityName)
}

func (b *SentenceBuffer) readNamed(s *Shard, n uint32, read func(uint32) (doc.Entity, error)) (*Sentence, error) {
	result, err := b.ReadWords(s, n)
	if err != nil {
		return nil, err
	}
	b.entities, b.pointers = resized(b.entities, len(b.ids)), resized(b.pointers, len(b.ids))
	for i, id := range b.ids {
		if b.entities[i], err = read(id); err != nil {
			return nil, err
		}
		b.pointers[i] = &b.entities[i]
	}
	rest := b.pointers
	for i, ids := range result.MentionIDs {
		result.Mentions[i].Entities, rest = rest[:len(ids):len(ids)], rest[len(ids):]
	}
	return result, nil
}

var noRecord doc.Record

// ReadWords is cheaper still: its mentions have MentionIDs, but no Entities.
func (b *SentenceBuffer) ReadWords(s *Shard, sentence uint32) (*Sentence, error) {
	t, data, err := s.stored(sentence)
	if err != nil {
		return nil, err
	}
	old := &b.sentence
	*old = Sentence{
		Sentence:   doc.Sentence{Record: &noRecord, Tokens: old.Tokens, Groups: old.Groups, Mentions: old.Mentions},
		MentionIDs: old.MentionIDs,
	}
	if b.ids = b.ids[:0]; t.isVersion1 {
		b.decodeVersion1(t, data)
	} else {
		b.decode(t, &bitio.Reader{Data: data})
	}
	return &b.sentence, nil
}
