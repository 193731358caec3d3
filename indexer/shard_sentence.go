package indexer

import "github.com/csd/csd/internal/store"

// A Sentence is a stored sentence. It stays valid when its index is closed.
//
// Deprecated: it only serves Shard. `csd export` writes all that an index has.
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
//
// Deprecated: it only serves Shard.
type Word struct {
	Text       string
	Start, End int
}

// A Mention says that Words[First:End] stand for an entity of the shard's EntityTable.
//
// Deprecated: it only serves Shard.
type Mention struct {
	Entity     uint32
	Name       string
	First, End int
}

// A SentenceBuffer reads one sentence after another. The zero value is ready for use.
//
// Deprecated: it only serves Shard.
type SentenceBuffer struct{ buffer store.SentenceBuffer }

// Read is Shard.Sentence, but only the strings of its result outlast the next call.
func (b *SentenceBuffer) Read(s *Shard, sentence uint32) (*Sentence, error) {
	stored, err := b.buffer.Read(s.shard, sentence)
	if err != nil {
		return nil, err
	}
	result := &Sentence{
		Source: stored.Source, Doc: stored.Number, Title: stored.Record.Title, URL: stored.Record.URL, Text: stored.Text,
		Words: []Word{}, Groups: stored.Groups, Mentions: []Mention{},
	}
	inGroup, wordsBefore := make([]bool, len(stored.Tokens)), make([]int, len(stored.Tokens)+1)
	for _, group := range stored.Groups {
		for _, token := range group {
			inGroup[token] = true
		}
	}
	for i, token := range stored.Tokens {
		if inGroup[i] {
			result.Words = append(result.Words, Word{token.Text, int(token.Start), int(token.End)})
		}
		wordsBefore[i+1] = len(result.Words)
	}
	for _, group := range result.Groups {
		for i, token := range group {
			group[i] = int32(wordsBefore[token])
		}
	}
	for i, m := range stored.Mentions {
		for j, e := range m.Entities {
			if first, end := wordsBefore[m.Start], wordsBefore[m.End]; first < end {
				result.Mentions = append(result.Mentions, Mention{stored.MentionIDs[i][j], e.Name, first, end})
			}
		}
	}
	return result, nil
}
