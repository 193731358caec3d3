package segment

import (
	"iter"
	"regexp"
	"strings"
	"unicode"

	"github.com/csd/csd/transform/text"
)

// Text is hard-wrapped at a width between these, in bytes.
const (
	narrowestWrap = 40
	widestWrap    = 140
)

// bullet starts a list item or a Markdown heading.
var bullet = regexp.MustCompile(`^(?:[-*+•·]|#{1,6}|\d{1,2}[.)])\s+`)

type line struct {
	start  int
	text   string // less its bullet and the spaces around it
	bullet string
}

// blocks yields the start and end of each stretch that no sentence can leave:
// a paragraph, a list item, a heading, or a line of a text that is not wrapped.
func blocks(whole string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		const maxLines = 10_000
		var paragraph []line
		offset := 0
		for raw := range strings.Lines(whole) {
			l := newLine(raw, offset)
			offset += len(raw)
			if l.text != "" {
				paragraph = append(paragraph, l)
			}
			if l.text == "" || offset == len(whole) || len(paragraph) == maxLines {
				if !paragraphBlocks(paragraph, yield) {
					return
				}
				paragraph = paragraph[:0]
			}
		}
	}
}

func newLine(raw string, offset int) line {
	l := line{text: strings.TrimLeftFunc(raw, unicode.IsSpace)}
	if !unicode.IsLetter(firstRune(l.text)) {
		l.bullet = bullet.FindString(l.text)
		l.text = l.text[len(l.bullet):]
	}
	l.start = offset + len(raw) - len(l.text)
	if l.text = strings.TrimSpace(l.text); strings.Trim(l.text, "-=_*") == "" { // a rule, or a heading's underline
		l.text = ""
	}
	return l
}

func paragraphBlocks(lines []line, yield func(start, end int) bool) bool {
	width := wrapWidth(lines)
	first := 0
	for i, l := range lines {
		if i+1 < len(lines) && runsOn(l, lines[i+1], width) {
			continue
		}
		if !yield(lines[first].start, l.start+len(l.text)) {
			return false
		}
		first = i + 1
	}
	return true
}

// wrapWidth returns the length of the longest line, or 0 if the lines look like
// notes or paragraphs of their own.
func wrapWidth(lines []line) int {
	width, hasStop, startsLow := 0, false, false
	for i, l := range lines {
		width = max(width, len(l.text))
		hasStop = hasStop || strings.ContainsAny(l.text, ".!?")
		startsLow = startsLow || i > 0 && unicode.IsLower(firstRune(l.text))
	}
	switch {
	case len(lines) < 2:
		return 0
	case !hasStop && unicode.IsLower(firstRune(lines[0].text)):
		return 0
	case startsLow || hasStop && narrowestWrap <= width && width <= widestWrap:
		return width
	}
	return 0
}

// runsOn reports whether a sentence may go on from one line to the next.
func runsOn(l, next line, width int) bool {
	lastWord := l.text[strings.LastIndexByte(l.text, ' ')+1:]
	nextWord, _, _ := strings.Cut(next.text, " ")
	leftOpen := strings.HasSuffix(lastWord, ",") || unicode.IsLower(firstRune(lastWord)) && text.IsStopWord(lastWord)
	switch {
	case strings.HasPrefix(l.bullet, "#"):
		return false
	case next.bullet != "": // "… on May" may go on with "12. He"
		return leftOpen && l.bullet == "" && unicode.IsDigit(firstRune(next.bullet))
	case leftOpen:
		return true
	case width == 0:
		return false
	case unicode.IsLower(firstRune(nextWord)):
		return true
	}
	const slack = 0.8 // people who wrap by hand leave some room
	return width <= widestWrap && !starters[nextWord] && float64(len(l.text)+1+len(nextWord)) > slack*float64(width)
}
