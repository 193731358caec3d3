package text

import (
	"regexp"
	"slices"
	"strings"
)

// negatingPrefixes turn the next part of a compound into its opposite.
var negatingPrefixes = setOf("non un not no never anti")

var (
	groupedNumber = regexp.MustCompile(`^\d{1,3}(,\d{3})+($|[^\d,])`)
	initialism    = regexp.MustCompile(`^\pL(\.\pL)+$`)
)

// Term returns the index term that a token of a query asks for: folded, and
// without the period of an abbreviation or the commas of a large number, which
// corpora write or leave out. Punctuation has the empty term.
func Term(token string) string {
	if IsPunctuation(token) {
		return ""
	}
	term := strings.TrimSuffix(Fold(token), ".")
	if strings.Contains(term, ",") && groupedNumber.MatchString(term) {
		return strings.ReplaceAll(term, ",", "")
	}
	return term
}

// AppendTerms appends the terms under which a word of a corpus is indexed, each
// once: its own Term, then the parts of a compound. So "born" finds
// "German-born", but "edible" does not find "non-edible". An initialism also has
// its letters without periods. A word that another program cut less finely, like
// "Einstein's", gets the terms of all its Tokens.
func AppendTerms(dst []string, word string) []string {
	first := len(dst)
	addOnce := func(term string) {
		if term != "" && !slices.Contains(dst[first:], term) {
			dst = append(dst, term)
		}
	}
	add := func(term string) {
		addOnce(term)
		if strings.Contains(term, ".") && initialism.MatchString(term) {
			addOnce(strings.ReplaceAll(term, ".", ""))
		}
	}
	var buffer [4]Token
	for _, token := range AppendTokens(buffer[:0], word) {
		term := Term(token.Text)
		add(term)
		if !strings.Contains(term, "-") {
			continue
		}
		negated := false
		for part := range strings.SplitSeq(term, "-") {
			if !negated {
				add(strings.TrimSuffix(part, "."))
			}
			negated = negatingPrefixes[part]
		}
	}
	return dst
}
