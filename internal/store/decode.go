package store

import (
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/store/bitio"
)

// decode reads what Writer.encode wrote.
func (b *SentenceBuffer) decode(t *texts, r *bitio.Reader) {
	s, flags := &b.sentence, r.Small()
	s.HasTree, s.OpensBlock, s.IsHeading = flags&treeFlag != 0, flags&opensBlockFlag != 0, flags&headingFlag != 0
	b.place = readPlace(r, flags)
	s.readPieces(int(r.Small()), r.Rank, t, r)
	b.readGroups(r.Small, 1)

	s.Mentions = resized(s.Mentions, int(r.Small()))
	s.MentionIDs = resized(s.MentionIDs, len(s.Mentions))
	start := 0
	for i := range s.Mentions {
		start += int(r.Small())
		end := start + 1 + int(readSigned(r))
		s.Mentions[i] = doc.Mention{Start: start, End: end, Form: doc.Form(r.Small()), IsAside: r.Small() != 0}
		first := len(b.ids)
		for range 1 + readSigned(r) {
			b.ids = append(b.ids, r.Fixed(t.entityWidth))
		}
		s.MentionIDs[i] = b.ids[first:len(b.ids):len(b.ids)]
	}
}

func (s *Sentence) readPieces(count int, next func() uint32, t *texts, tree *bitio.Reader) {
	var text strings.Builder
	text.Grow(8 * count)
	s.Tokens = resized(s.Tokens, count)[:0]
	for range count {
		piece := t.pieces.At(next())
		kind, content := pieceKind(piece[0])%pieceKinds, piece[1:]
		if kind == spacedWord && text.Len() > 0 {
			text.WriteByte(' ')
		}
		start := int32(text.Len())
		if kind == absentWord {
			s.Tokens = append(s.Tokens, doc.Token{Text: string(content), Start: start, End: start})
		} else if text.Write(content); kind != filler {
			s.Tokens = append(s.Tokens, doc.Token{Text: text.String()[start:], Start: start, End: int32(text.Len())})
		}
		if last := len(s.Tokens) - 1; s.HasTree && kind != filler {
			setNode(&s.Tokens[last], last, t.readNode(tree, doc.Tag(piece[0]/byte(pieceKinds))))
		}
	}
	s.Text = text.String()
}

// readGroups adds least to the number of runs of a group, and to the length of each.
func (b *SentenceBuffer) readGroups(next func() uint32, least uint32) {
	s := &b.sentence
	s.Groups = resized(s.Groups, int(next()))
	tokens := resized(b.groupTokens, 2*len(s.Tokens))[:0]
	for i := range s.Groups {
		start, token := len(tokens), int32(0)
		for range next() + least {
			token += int32(next())
			for range next() + least {
				tokens = append(tokens, token)
				token++
			}
		}
		s.Groups[i] = tokens[start:len(tokens):len(tokens)]
	}
	b.groupTokens = tokens
}

// resized is never nil.
func resized[T any](list []T, length int) []T {
	if list == nil || cap(list) < length {
		return make([]T, length)
	}
	return list[:length]
}
