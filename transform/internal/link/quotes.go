package link

import (
	"slices"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/text"
)

func isQuoteMark(token string) bool { return token == `"` || token == "“" || token == "”" }

// opensQuote reports whether the token at i is a quotation mark that clings to the word after it.
func (s *sentence) opensQuote(i int) bool {
	if i < 0 || i+1 >= len(s.tokens) || !isQuoteMark(s.texts[i]) {
		return false
	}
	return s.texts[i] == "“" || s.texts[i] == `"` && s.tokens[i].End == s.tokens[i+1].Start && (s.words[i+1].hasLetter || s.tags[i+1] == "CD")
}

func (s *sentence) isQuoted(start, end int) bool {
	if key := s.key(end); key == "," || key == "." {
		end++
	}
	return s.opensQuote(start-1) && end < len(s.texts) && isQuoteMark(s.texts[end])
}

// beforeQuote returns the token before start, or before the quotation mark that stands there.
func (s *sentence) beforeQuote(start int) int {
	if s.opensQuote(start - 1) {
		return start - 2
	}
	return start - 1
}

// workEnd returns the end of a title like "The War of the Worlds" whose words start at a token, or at if none does.
func (s *sentence) workEnd(at, limit int) int {
	if !s.opensQuote(at-1) || !s.words[at].isCapital {
		return at
	}
	end := at + max(0, slices.IndexFunc(s.texts[at:min(limit, at+maxNameTokens)], isQuoteMark))
	if key := s.key(end - 1); key == "," || key == "." {
		end--
	}
	if end-at < 2 || !s.words[end-1].isCapital || slices.ContainsFunc(s.words[at:end], func(w *word) bool {
		return w.hasLetter && !w.isCapital && !text.IsStopWord(w.key) && !particles[w.key] && w.key != "'s"
	}) {
		return at
	}
	return end
}

// linkWork marks a title as one thing, so that "Citizen Kane" brings no person and "Wild Strawberries" no plant.
func (d *Document) linkWork(start, end int) {
	s := &d.s
	key := s.keys(start, end)
	if !d.isWordNet() && len(d.ontology.Senses(key)) > 0 && d.linkLabel(start, end, key, true) {
		return
	}
	e, isNew := d.entity(s.wording(start, end))
	if isNew {
		e.looksLike = ontology.Other
	}
	s.mention(start, end, e)
}
