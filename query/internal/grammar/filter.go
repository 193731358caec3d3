package grammar

import (
	"regexp"
	"strings"
)

// A Value is what a Filter asks of its field, as it was typed. The index knows
// whether that is a number, a date or text.
type Value struct {
	// Text is the whole value, or its start if IsPrefix.
	Text     string
	IsPrefix bool
	// A range holds both its ends. An open end is empty.
	IsRange   bool
	Low, High string
}

var fieldLabel = regexp.MustCompile(`^[\pL_][\pL\pN_.-]*:[^\s=|:]`)

// filter reads what may be a Filter. It also keeps the literal meaning, for an index without that field.
func (p *parser) filter() (Atom, error) {
	start := p.at
	name, _, _ := strings.Cut(p.input[start:], ":")
	atom := Atom{Kind: Filter, Name: name}
	if p.at += len(name) + 1; p.atQuote() {
		var err error
		atom.Value.Text, err = p.quoted()
		return atom, err
	}
	typed := strings.TrimSuffix(p.restOfAtom(), "?")
	if p.bracket.isOpen {
		typed = strings.TrimSuffix(typed, ")")
	}
	if at := strings.IndexAny(p.input[start:p.at], Quotes); at >= 0 {
		return atom, p.fault(start+at, "a quote must start its term")
	}
	literal := parser{input: p.input, at: start}
	if word, err := literal.plain(); err == nil && len(word.Words) > 0 {
		atom.literal = &word
	}
	if low, high, ok := strings.Cut(typed, ".."); ok && !strings.Contains(typed, "../") {
		atom.Value = Value{IsRange: true, Low: low, High: high}
	} else {
		atom.Value.Text, atom.Value.IsPrefix = strings.CutSuffix(typed, "*")
	}
	return atom, nil
}

// check returns what is wrong with a value whose field exists.
func (v Value) check() string {
	low, lowIsNumber := number(v.Low)
	high, highIsNumber := number(v.High)
	switch {
	case v.IsRange && v.Low == "" && v.High == "":
		return `".." needs a value directly before or after it`
	case strings.Contains(v.High, "..") || strings.HasPrefix(v.High, "."):
		return `a range has one ".." between its two ends`
	case lowIsNumber && highIsNumber && low > high:
		return "this range is empty; write " + v.High + ".." + v.Low
	case strings.IndexAny(v.Text, "<>") == 0 && startsLikeNumber(strings.TrimLeft(v.Text, "<>")):
		return "write a comparison as a range, such as 4.. or ..4"
	}
	return ""
}
