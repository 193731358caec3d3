package grammar

import (
	"slices"
	"strings"
)

// predicates cuts what a question says of its answer at each "and". The two facts
// of "have edible leaves and are native to Europe" seldom share a sub-sentence.
func (r *reader) predicates(a asking) (all [][]Term) {
	all = [][]Term{nil}
	canJoin := !a.isAside && slices.ContainsFunc(a.answer, Term.AsksForClass) && !isInverted(a, nil)
	for i, term := range a.rest {
		last := all[len(all)-1]
		if canJoin && i > 0 && slices.ContainsFunc(term.Links, joinsFacts) {
			term.Links, term.Bound = slices.DeleteFunc(slices.Clone(term.Links), joinsFacts), false
			last = nil
			if !startsPredicate(term) && !isRelative(term.word()) {
				last, term.Links = sharedStart(all[len(all)-1], term.Links)
			}
			all = append(all, nil)
		}
		all[len(all)-1] = append(last, term)
	}
	return all
}

func joinsFacts(link string) bool { return link == "and" || link == "but" }

// sharedStart returns the "born in" that "and Rome" takes from "born in Paris".
func sharedStart(before []Term, own []string) (start []Term, links []string) {
	end := 0
	for end < len(before)-1 && (startsPredicate(before[end]) || end == 0 && before[0].MayBeVerb()) {
		end++
	}
	for i := end; i < len(before); i++ {
		if len(prepositions(before[i].Links)) > 0 {
			end = i
		}
	}
	if len(prepositions(own)) == 0 {
		own = before[end].Links
	}
	return slices.Clone(before[:end]), own
}

// isInverted reports whether a subject follows the auxiliary: "Which countries did Germany invade?"
func isInverted(a asking, trailing []string) bool {
	if a.isAside || len(prepositions(trailing)) > 0 && len(a.rest) > 2 {
		return true
	}
	if len(a.rest) < 3 || !isAuxiliary(a.rest[0].word()) || startsPredicate(a.rest[1]) {
		return false
	}
	last := a.rest[len(a.rest)-1]
	return auxiliaries[a.rest[0].word()] == do || auxiliaries[a.rest[0].word()] != be && last.isVerb() && last.IsPast()
}

// statement puts the answer in its place in one predicate.
func (r *reader) statement(a asking, predicate []Term, trailing []string) []Term {
	a.rest = predicate
	terms, answer := r.predicate(predicate), slices.Clone(a.answer)
	if len(answer) == 0 || !isInverted(a, trailing) {
		return append(answer, terms...)
	}
	if len(terms) > 0 && auxiliaries[predicate[0].word()] == have {
		terms[0].Links = predicate[1].Links // "has Germany invaded" owns nothing
	}
	if stranded := prepositions(trailing); len(stranded) > 0 {
		answer[0].Links = stranded
	}
	at := len(terms)
	if answer[0].Links == nil && !answer[0].isTime && at > 0 {
		if verb := slices.IndexFunc(terms[1:], Term.isVerb); verb >= 0 {
			at = verb + 2
		}
	}
	return slices.Insert(terms, at, answer...)
}

// predicate leaves out the words that only frame a question, and keeps what they say of the others.
func (r *reader) predicate(typed []Term) (terms []Term) {
	var links []string
	voice := Active
	for i := 0; i < len(typed); i++ {
		term, word := typed[i], typed[i].word()
		term.Links = slices.Concat(links, term.Links)
		hasNext := i+1 < len(typed)
		switch links = nil; {
		case (word == "which" || word == "what") && i > 0 && hasNext && r.classOf(typed[i+1].word()) != "":
			r.drop(term)
			i++
			terms = append(terms, Term{Atoms: withoutMark(r.withClasses(typed[i])).Atoms, Links: term.Links})
		case isAuxiliary(word) || isRelative(word) || isFiller(word):
			r.drop(term)
			links = term.Links
			if auxiliaries[word] == be {
				voice = Passive
			} else if word == "whose" || auxiliaries[word] == have && owns(typed[i+1:]) {
				links = append(links, "with")
			}
		case term.owner() != "" && i+2 == len(typed): // Karl Holt's daughter
			name := len(terms)
			for name > 0 && terms[name-1].IsName() {
				name--
			}
			term.Atoms = []Atom{{Kind: Word, Text: term.owner(), Words: term.Atoms[0].Words[:1], Column: term.Atoms[0].Column}}
			return slices.Concat(terms[:name], []Term{withoutMark(typed[i+1])}, linked("of", append(terms[name:], term)))
		case word == "not":
			term.Atoms = []Atom{wordAtom("not"), wordAtom("n't"), wordAtom("never"), wordAtom("no")}
			terms = append(terms, term)
		default:
			if term.IsPast() && !term.IsName() {
				term.Voice = voice
			}
			terms = append(terms, withoutMark(term))
		}
	}
	return terms
}

// owns tells the "have" of "have thorns" from that of "have never won".
func owns(after []Term) bool {
	for _, term := range after {
		if word := term.word(); !isNegation(word) && !isFiller(word) {
			isPerfect := term.IsPast() && term.isVerb() && term.Links == nil
			return word != "been" && !isPerfect
		}
	}
	return false
}

// withoutMark takes the question mark off the last word.
func withoutMark(term Term) Term {
	term.Atoms = slices.Clone(term.Atoms)
	last := &term.Atoms[len(term.Atoms)-1]
	last.Text = strings.TrimRight(last.Text, "?")
	return term
}

func linked(link string, terms []Term) []Term {
	terms = slices.Clone(terms)
	terms[0].Links = append([]string{link}, terms[0].Links...)
	return terms
}
