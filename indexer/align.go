package indexer

// Rows list a sentence group by group, so they do not say where in its text a
// word stands. Each group is therefore laid over the text by itself: every word
// at its first place after the word before, and then, from the back, moved up
// to the next word if it stands there too. In "the leaves and the stalks are
// red", the group "the stalks are red" so gets the second "the".
//
// Since only the text and each group's words count, a sentence is stored alike
// whether it comes straight from a decomposer or by way of a rows file.

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxSkip bounds the search for one word, in bytes.
const maxSkip = 8 << 10

// A placement is a word of a group and its place in the text.
type placement struct {
	word       string
	start, end int    // equal if the text lacks the word
	form       uint32 // the word's number in the vocabulary
	index      uint32 // its number among the words of the sentence
}

func align(text string, group []placement) {
	cursor := 0
	for i := range group {
		p, next := &group[i], ""
		if i+1 < len(group) {
			next = group[i+1].word
		}
		if at := locate(text, cursor, p.word, next); at >= 0 {
			p.start, p.end = at, at+len(p.word)
		} else {
			p.start, p.end = cursor, cursor
		}
		cursor = p.end
	}
	for i := len(group) - 2; i >= 0; i-- {
		p, next := &group[i], &group[i+1]
		if next.start-p.end <= 1 || p.start == p.end {
			continue
		}
		before := strings.TrimRight(text[:next.start], " ")
		if at := len(before) - len(p.word); at > p.start && before[at:] == p.word && !joinedAt(text, at, true) {
			p.start, p.end = at, len(before)
		}
	}
}

// locate prefers a place after the cursor, and one that is no part of a compound.
func locate(text string, cursor int, word, next string) int {
	if end := cursor + 1 + len(word); end < len(text) && text[cursor] == ' ' && text[end] == ' ' && text[cursor+1:end] == word {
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
