package indexer

import (
	"fmt"
	"sort"
	"strings"

	"github.com/csd/csd/indexer/internal/table"
)

// A Sentence is a stored sentence. It stays valid when its index is closed.
type Sentence struct {
	Source           string
	Doc              uint64
	Title, URL, Text string

	// Words has the words of all groups, in the order of Text. Words that are
	// in no group, like a dropped "and", are only in Text.
	Words []Word
	// Groups lists the sub-sentences, each as ascending indexes into Words.
	Groups [][]int32
	// Mentions is ordered by First.
	Mentions []Mention
}

// A Word is a word as its row has it. It is Sentence.Text[Start:End], unless
// the text lacks it: then Start equals End.
type Word struct {
	Text       string
	Start, End int
}

// A Mention says that Words[First:End] stand for an entity of the shard's EntityTable.
type Mention struct {
	Entity     uint32
	Name       string
	First, End int
}

// texts has the arrays that every sentence needs.
type texts struct{ pieces, pages, names table.Strings }

func (s *Shard) loadTexts() (*texts, error) {
	r := s.tables
	t := &texts{r.Strings(piecesArray), r.Strings(pagesArray), r.Strings(entityNamesArray)}
	return t, r.Err()
}

func (s *Shard) loadRecordEnds() ([]uint32, error) {
	r := s.tables
	ends := r.Uint32s(recordsArray)
	return ends, r.Err()
}

// record returns where a sentence came from, and the rest of its record.
func (s *Shard) record(sentence uint32) (source string, doc uint64, rest uvarints, err error) {
	ends, err := s.recordEnds()
	if err != nil {
		return "", 0, nil, err
	}
	if int(sentence) >= len(ends) {
		return "", 0, nil, fmt.Errorf("shard %s has no sentence %d", s.entry.Name, sentence)
	}
	r, start := s.tables, uint32(0)
	if sentence > 0 {
		start = ends[sentence-1]
	}
	rest = r.Part(recordsArray+1, uint64(start), uint64(ends[sentence]))
	part := s.entry.Parts[sort.SearchInts(s.partEnds, int(sentence)+1)]
	doc = rest.next() + part.DocOffset
	return part.Source, doc, rest, r.Err()
}

// Origin returns what identifies a sentence in any index of the same inputs.
func (s *Shard) Origin(sentence uint32) (source string, doc uint64, err error) {
	source, doc, _, err = s.record(sentence)
	return source, doc, err
}

// Sentence returns a sentence by its number in the shard.
func (s *Shard) Sentence(sentence uint32) (*Sentence, error) {
	return new(SentenceBuffer).Read(s, sentence)
}

// A SentenceBuffer reads one sentence after another into the same slices. The
// zero value is ready for use.
type SentenceBuffer struct {
	sentence   Sentence
	groupWords []int32
}

// Read is Shard.Sentence, but only the strings of its result outlast the next call.
func (b *SentenceBuffer) Read(s *Shard, sentence uint32) (*Sentence, error) {
	source, doc, record, err := s.record(sentence)
	if err != nil {
		return nil, err
	}
	t, err := s.texts()
	if err != nil {
		return nil, err
	}
	page := uint32(record.next())
	result := &b.sentence
	result.Source, result.Doc, result.Title, result.URL = source, doc, string(t.pages.At(2*page)), string(t.pages.At(2*page+1))
	result.readPieces(&record, &t.pieces)
	b.groupWords = result.readGroups(&record, b.groupWords)
	result.Mentions = resized(result.Mentions, int(record.next()))
	for i := range result.Mentions {
		entity, first, length := uint32(record.next()), int(record.next()), int(record.next())
		result.Mentions[i] = Mention{entity, string(t.names.At(entity)), first, first + length}
	}
	return result, nil
}

func (s *Sentence) readPieces(record *uvarints, pieces *table.Strings) {
	count := int(record.next())
	var text strings.Builder
	text.Grow(8 * count)
	s.Words = resized(s.Words, count)[:0]
	for range count {
		piece := pieces.At(uint32(record.next()))
		kind, content := pieceKind(piece[0]), piece[1:]
		if kind == absentWord {
			s.Words = append(s.Words, Word{string(content), text.Len(), text.Len()})
			continue
		}
		if kind == spacedWord && text.Len() > 0 {
			text.WriteByte(' ')
		}
		start := text.Len()
		text.Write(content)
		if kind != filler {
			s.Words = append(s.Words, Word{text.String()[start:], start, text.Len()})
		}
	}
	s.Text = text.String()
}

func (s *Sentence) readGroups(record *uvarints, space []int32) []int32 {
	s.Groups = resized(s.Groups, int(record.next()))
	words := resized(space, 2*len(s.Words))[:0]
	for i := range s.Groups {
		start, word := len(words), int32(0)
		for range record.next() {
			word += int32(record.next())
			for range record.next() {
				words = append(words, word)
				word++
			}
		}
		s.Groups[i] = words[start:len(words):len(words)]
	}
	return words
}

// resized is never nil.
func resized[T any](list []T, length int) []T {
	if list == nil || cap(list) < length {
		return make([]T, length)
	}
	return list[:length]
}
