// Package segment cuts a text into sentences.
//
// It works on the tokens that the sentences need anyway. The tokenizer has
// already told a full stop from the period of an abbreviation, so what is left
// is to read line breaks, and abbreviations that also end a sentence.
package segment

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/csd/csd/transform/internal/wordset"
	"github.com/csd/csd/transform/text"
)

// MaxTokens is the length at which a sentence is cut, if nothing ends it before.
const MaxTokens = 400

// A Sentence is a run of tokens, whose offsets count from the start of the text.
type Sentence struct {
	Tokens        []text.Token
	OpensBlock    bool // it is the first of a paragraph or list item
	IsWholeBlock  bool
	EndsWithAStop bool
}

// Sentences yields the sentences of a text. Those with no letter or digit are left out.
func Sentences(whole string) iter.Seq[Sentence] {
	return func(yield func(Sentence) bool) {
		for start, end := range blocks(whole) {
			if !blockSentences(whole, start, end, yield) {
				return
			}
		}
	}
}

// windowBytes bounds the tokens that a very long block holds at a time.
const windowBytes = 64 << 10

func blockSentences(whole string, start, end int, yield func(Sentence) bool) bool {
	for opens := true; start < end; {
		stop := min(end, start+windowBytes)
		for stop < end && !utf8.RuneStart(whole[stop]) {
			stop++
		}
		tokens := tokensAt(whole, start, stop)
		windowStart := start
		for start = stop; len(tokens) > 0; {
			length, stopped := sentenceLength(whole, tokens)
			if length == len(tokens) && stop < end && tokens[0].Start > windowStart+windowBytes/2 {
				start = tokens[0].Start // the window may have cut this sentence short
				break
			}
			s := Sentence{Tokens: tokens[:length:length], OpensBlock: opens, IsWholeBlock: opens && length == len(tokens), EndsWithAStop: stopped}
			if last := s.Tokens[length-1]; stopped && isAbbreviation(last.Text) {
				s.Tokens = tokensAt(whole, s.Tokens[0].Start, last.End) // "vitamin C." gives up its period
			}
			if hasWord(s.Tokens) && !yield(s) {
				return false
			}
			tokens, opens = tokens[length:], false
		}
	}
	return true
}

func tokensAt(whole string, start, end int) []text.Token {
	tokens := text.Tokens(whole[start:end])
	for i := range tokens {
		tokens[i].Start += start
		tokens[i].End += start
	}
	return tokens
}

// sentenceLength returns how many of the tokens make the first sentence, and whether a stop ends it.
func sentenceLength(whole string, tokens []text.Token) (length int, stopped bool) {
	pause := 0
	for i, token := range tokens[:min(len(tokens), MaxTokens)] {
		if token.Text == "," || token.Text == ";" {
			pause = i + 1
		}
		if !isStop(token.Text) && !isAbbreviation(token.Text) {
			continue
		}
		end := i + 1
		for end < min(len(tokens), MaxTokens) && tokens[end].Start == tokens[end-1].End && (isCloser(tokens[end].Text) || isStop(tokens[end].Text)) {
			end++
		}
		end += footnoteLength(tokens[end:])
		if end == len(tokens) || endsBefore(whole, tokens, i, end) {
			return end, true
		}
	}
	switch {
	case len(tokens) <= MaxTokens:
		return len(tokens), false
	case pause > MaxTokens/2:
		return pause, false
	}
	return MaxTokens, false
}

// footnoteLength counts the tokens of a "[12]".
func footnoteLength(tokens []text.Token) int {
	if len(tokens) >= 3 && tokens[0].Text == "[" && tokens[2].Text == "]" && unicode.IsDigit(firstRune(tokens[1].Text)) {
		return 3
	}
	return 0
}

// endsBefore reports whether the stop or abbreviation tokens[at] ends a sentence before tokens[next].
func endsBefore(whole string, tokens []text.Token, at, next int) bool {
	word := next
	for word+1 < len(tokens) && word < next+2 && isOpener(tokens[word].Text) {
		word++
	}
	stop, following := tokens[at].Text, tokens[word].Text
	first := firstRune(following)
	switch {
	case isAbbreviation(stop) && len(stop) == 2 && at > 0 && beforeLetters[tokens[at-1].Text]:
		return unicode.IsUpper(first)
	case isAbbreviation(stop):
		return !beforeNames[stop] && starters[following] && (following != "A" || len(stop) > 2)
	case strings.ContainsRune(",;:)]", first) || at == 0:
		return false
	case stop != "." && (unicode.IsLower(first) || !unicode.IsLetter(first)): // "Help!" was a hit.
		return false
	case insideShortBrackets(tokens, at, next):
		return false
	case stop != ".":
		return true
	}
	const longestAbbreviation = 4
	before := tokens[at-1].Text
	mayAbbreviate := len(before) <= longestAbbreviation && unicode.IsLetter(firstRune(before))
	switch {
	case unicode.IsLower(first): // an unknown abbreviation, or notes that use no capitals
		atLineEnd := strings.Contains(whole[tokens[next-1].End:tokens[next].Start], "\n")
		return next == at+1 && (!mayAbbreviate || unicode.IsLower(firstRune(tokens[0].Text)) || atLineEnd && len(before) > 3)
	case unicode.IsDigit(first):
		return !beforeNumbers[strings.ToLower(before)]
	}
	return true
}

// insideShortBrackets holds for the period of "(lit. Red River)".
func insideShortBrackets(tokens []text.Token, at, next int) bool {
	const reach = 8
	opened := false
	for _, token := range tokens[max(1, at-reach):next] {
		opened = token.Text == "(" || opened && token.Text != ")"
	}
	if !opened {
		return false
	}
	for _, token := range tokens[next:min(len(tokens), next+2*reach)] {
		if token.Text == ")" {
			return true
		}
	}
	return false
}

var (
	// starters are written with a capital only at the start of a sentence.
	starters = wordset.Of(`The A An This That These Those He She It They We You His Her Its Their Our There
		In On At By For From With After Before During Since Although Though While When If As But And However
		Some Many Most Other Both Each All Such Despite According Today Later Then Thus What Why How Because`)
	beforeNames   = wordset.Of(`Mr. Mrs. Ms. Dr. Prof. vs. v. cf. e.g. i.e.`)
	beforeLetters = wordset.Of(`° vitamin Vitamin hepatitis War type`)
	beforeNumbers = wordset.Of(`no nos fl ch chap sec art fig figs est pop op ed eq vols bap ref para`)
)

func isStop(word string) bool {
	switch word[0] {
	case '.', '!', '?':
		return strings.Trim(word, ".!?") == ""
	}
	return word == "。" || word == "…"
}

func isAbbreviation(word string) bool { return word[len(word)-1] == '.' && word[0] != '.' }

func isCloser(word string) bool { return strings.Trim(word, `"')]”’»*_`) == "" }

func isOpener(word string) bool { return strings.Trim(word, "`\"'([“‘«*_") == "" }

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func hasWord(tokens []text.Token) bool {
	for _, token := range tokens {
		if strings.ContainsFunc(token.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			return true
		}
	}
	return false
}
