package codec

// Rows list a sentence group by group, so they do not say where in its text a
// word stands. Each group is therefore laid over the text by itself: every word
// at its first place after the word before, and then, from the back, moved up
// to the next word if it stands there too. In "the leaves and the stalks are
// red", the group "the stalks are red" so gets the second "the".

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/csd/csd/internal/doc"
)

// maxSkip bounds the search for one word, in bytes.
const maxSkip = 8 << 10

// Align sets the Start and End of tokens that follow each other in a text. They are equal if the text lacks the token.
func Align(text string, tokens []doc.Token) {
	cursor := 0
	for i := range tokens {
		t, next := &tokens[i], ""
		if i+1 < len(tokens) {
			next = tokens[i+1].Text
		}
		start := cursor
		if at := locate(text, cursor, t.Text, next); at >= 0 {
			start, cursor = at, at+len(t.Text)
		}
		t.Start, t.End = int32(start), int32(cursor)
	}
	for i := len(tokens) - 2; i >= 0; i-- {
		t, next := &tokens[i], &tokens[i+1]
		if next.Start-t.End <= 1 || t.Start == t.End {
			continue
		}
		before := strings.TrimRight(text[:next.Start], " ")
		if at := len(before) - len(t.Text); at > int(t.Start) && before[at:] == t.Text && !joinedAt(text, at, true) {
			t.Start, t.End = int32(at), int32(len(before))
		}
	}
}

// locate prefers a place after the cursor, and one that is no part of a compound.
func locate(text string, cursor int, word, next string) int {
	end := cursor + 1 + len(word)
	if end < len(text) && text[cursor] == ' ' && text[end] == ' ' && text[cursor+1:end] == word {
		return cursor + 1
	}
	for _, from := range [...]int{cursor, 0} {
		for _, hyphensJoin := range [...]bool{true, false} {
			if at := find(text, from, word, next, hyphensJoin); at >= 0 {
				return at
			}
		}
	}
	return -1
}

// find accepts a word that touches its neighbours in the group, as in "does" and "n't".
func find(text string, from int, word, next string, hyphensJoin bool) int {
	window := text[:min(len(text), from+maxSkip+len(word))]
	for at := from; word != ""; at++ {
		skip := strings.Index(window[at:], word)
		if skip < 0 {
			break
		}
		at += skip
		end := at + len(word)
		if (at == from || !joinedAt(text, at, hyphensJoin)) &&
			(!joinedAt(text, end, hyphensJoin) || next != "" && strings.HasPrefix(text[end:], next)) {
			return at
		}
	}
	return -1
}

// joinedAt reports whether the text on both sides of an offset is one word.
func joinedAt(text string, at int, hyphensJoin bool) bool {
	left, right := text[:at], text[at:]
	if hyphensJoin {
		left, right = strings.TrimSuffix(left, "-"), strings.TrimPrefix(right, "-")
	}
	before, _ := utf8.DecodeLastRuneInString(left)
	after, _ := utf8.DecodeRuneInString(right)
	return isAlphanumeric(before) && isAlphanumeric(after)
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
