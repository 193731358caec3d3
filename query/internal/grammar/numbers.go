package grammar

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Numbers are those from Low to High, both included. An open end is infinite.
type Numbers struct {
	Low, High float64
	// Years narrows them to whole numbers, written with digits alone.
	Years bool
}

// Smaller and larger numbers are seldom years: "3 May", "5000 men".
const (
	firstYear = 100
	lastYear  = 2100
)

// Holds reports whether an index term is one of the numbers.
func (n Numbers) Holds(term string) bool {
	if decade, ok := strings.CutSuffix(term, "0s"); ok && n.Years { // all of the 1790s
		return n.Holds(decade+"0") && n.Holds(decade+"9")
	}
	if term == "" || n.Years && strings.Trim(term, "0123456789") != "" {
		return false
	}
	value, ok := number(term)
	return ok && n.Low <= value && value <= n.High
}

// number reads digits with a sign, a point and commas, but not what else Go takes for a number: 1e3, inf.
func number(s string) (float64, bool) {
	if strings.Trim(s, "0123456789,.-") != "" || strings.Contains(s, ",") && !grouped.MatchString(s) {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(s, ",", ""), 64)
	return value, err == nil
}

var (
	grouped     = regexp.MustCompile(`^-?\d{1,3}(,\d{3})+(\.\d+)?$`)
	signedRange = regexp.MustCompile(`^-[\d,.]*\d\.\.`)
	yearBound   = regexp.MustCompile(`^(?i)(before|after|since)\s+(\d{3,4})[?.,]?`)
	yearSpan    = regexp.MustCompile(`^(?i)between\s+(\d{3,4})\s+and\s+(\d{3,4})[?.,]?`)
)

// numbers reads a Range, if one is next.
func (p *parser) numbers() (atom Atom, ok bool, err error) {
	start := p.at
	if years, ok := p.years(); ok {
		return Atom{Kind: Range, Numbers: years}, true, nil
	}
	typed := strings.TrimRight(p.restOfAtom(), "?")
	low, high, ok := strings.Cut(typed, "..")
	// Dots after a word are an ellipsis.
	if !ok || typed != ".." && !startsLikeNumber(low) && !startsLikeNumber(high) || high == "." {
		p.at = start
		return Atom{}, false, nil
	}
	atom = Atom{Kind: Range, Numbers: Numbers{Low: math.Inf(-1), High: math.Inf(1)}}
	if low == "" && high == "" {
		return atom, true, p.fault(start, `".." needs a number directly before or after it`)
	}
	if atom.Numbers.Low, err = p.end(low, start, atom.Numbers.Low); err != nil {
		return atom, true, err
	}
	if atom.Numbers.High, err = p.end(high, start+len(low)+len(".."), atom.Numbers.High); err != nil {
		return atom, true, err
	}
	if atom.Numbers.Low > atom.Numbers.High {
		return atom, true, p.fault(start, fmt.Sprintf("this range is empty; write %s..%s", high, low))
	}
	return atom, true, nil
}

func startsLikeNumber(s string) bool {
	return strings.IndexAny(strings.TrimLeft(s, "-.$"), "0123456789") == 0
}

func (p *parser) end(typed string, at int, open float64) (float64, error) {
	if typed == "" {
		return open, nil
	}
	value, ok := number(typed)
	if !ok || typed[0] == '.' {
		return 0, p.fault(at, fmt.Sprintf("a range needs a number here, not %q", typed))
	}
	return value, nil
}

// years reads "before 1800", "after 1800", "since 1800" or "between 1790 and 1810".
func (p *parser) years() (Numbers, bool) {
	years, after := Numbers{Low: firstYear, High: lastYear, Years: true}, *p
	if found := yearBound.FindStringSubmatch(p.input[p.at:]); found != nil {
		year, _ := number(found[2])
		switch after.at += len(found[0]); strings.ToLower(found[1]) {
		case "before":
			years.High = year - 1
		case "after":
			years.Low = year + 1
		default:
			years.Low = year
		}
	} else if found := yearSpan.FindStringSubmatch(p.input[p.at:]); found != nil {
		years.Low, _ = number(found[1])
		years.High, _ = number(found[2])
		after.at += len(found[0])
	}
	areYears := firstYear <= years.Low && years.Low <= years.High && years.High <= lastYear
	if after.at == p.at || !after.atEndOfAtom() || !areYears {
		return Numbers{}, false
	}
	p.at = after.at
	return years, true
}
