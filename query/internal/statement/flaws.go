package statement

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/text"
)

// A Flaw is a reason why a sentence does not state something, whatever the model says.
type Flaw uint8

// The flaws. From BareKind on, the entity is not even listed.
const (
	NoFlaw Flaw = iota
	Denied
	Affirmed // the query asks for a denial
	Planned
	Supposed
	OtherRole
	OtherClause
	OtherPreposition
	OneMention
	BareKind
	Named
)

var reasons = [...]string{
	NoFlaw:           "The words are not tied closely enough to be sure.",
	Denied:           "The sentence denies it.",
	Affirmed:         "The query asks for a denial, and the sentence denies something else.",
	Planned:          "It is only wished, tried or refused.",
	Supposed:         "It is only supposed or asked.",
	OtherRole:        "The roles are the other way round.",
	OtherClause:      "The word belongs to another clause, and the verb has its own.",
	OtherPreposition: "The sentence has another preposition.",
	OneMention:       "One thing would have to fill two places.",
	BareKind:         "The kind only describes another thing.",
	Named:            "The query itself names the only candidate.",
}

// Reason says in a sentence why the finding is stated, or is not.
func (f Finding) Reason() string {
	if f.IsStated() {
		return "The words are tied as the query asks."
	}
	return reasons[f.Flaw]
}

// IsListed reports whether the answers belong in a result at all.
func (f Finding) IsListed() bool { return f.Flaw < BareKind }

// conflict finds the flaws of the places themselves.
func (c *choice) conflict() (flaw Flaw) {
	for _, i := range c.order[:c.columns] {
		if c.at[i].Entity == nil {
			continue
		}
		for other := range c.at {
			if other != i && c.isOneThing(i, other) {
				flaw = max(flaw, either(c.names(other, i), Named, OneMention))
			}
		}
		if c.isBareKind(c.at[i]) && i == c.order[0] {
			flaw = max(flaw, BareKind)
		}
	}
	return flaw
}

// isOneThing reports whether another slot has taken the entity of a class: in "Hitler met Göring" Hitler met no Hitler.
func (c *choice) isOneThing(class, other int) bool {
	a, b := c.at[class], c.at[other]
	if b.Entity != nil {
		return areAlike(a.Entity.Name, b.Entity.Name)
	}
	mention := c.mentionAt(b.head)
	switch {
	case mention == nil || mention.Form == doc.ByPart || mention.Form == doc.ByDescription:
		return false
	case mention == a.Mention && strings.Contains(c.words[b.head], "-"):
		return c.isInName(other, a.Entity) // but not the "induced" of "cocaine-induced"
	case mention == a.Mention:
		return other != class-1 // sweet class:plant
	}
	return slices.ContainsFunc(mention.Entities, func(e *doc.Entity) bool { return areAlike(a.Entity.Name, e.Name) })
}

// areAlike holds for a name and its last word: Einstein, Albert_Einstein.
func areAlike(a, b string) bool {
	return a == b || strings.HasSuffix(a, "_"+b) || strings.HasSuffix(b, "_"+a)
}

func (c *choice) isInName(slot int, entity *doc.Entity) bool {
	name := text.AppendTerms(nil, strings.ReplaceAll(entity.Name, "_", " "))
	return slices.ContainsFunc(c.slots[slot].words, func(word string) bool { return slices.Contains(name, word) })
}

// names reports whether a word of the query is a person's name, or all that the text calls a thing.
func (c *choice) names(word, class int) bool {
	a, b := c.at[class], c.at[word]
	if c.slots[word].isClass || c.slots[word].words == nil {
		return false
	}
	if a.IsPerson && a.Mention.Form != doc.ByKind {
		return c.isInName(word, a.Entity)
	}
	mention := c.mentionAt(b.head)
	return b.Entity == nil && mention != nil && mention.End-mention.Start == int(b.End-b.Start)
}

// isBareKind holds for the shrub of "Kerria is a shrub", and the poet of "the poet Ada Voss".
func (c *choice) isBareKind(at filled) bool {
	if at.Mention.Form != doc.ByKind {
		return false
	}
	article := c.child(at.head, doc.Det)
	isGeneral := at.IsBroad || at.IsPerson || article != doc.None && strings.HasPrefix(c.words[article], "a")
	for _, e := range c.edges[at.head] {
		isThing := c.isCapital(e.to) && c.tag(e.to).IsNoun() && e.to > 0 || c.tag(e.to).IsProperNoun() || c.mentionAt(e.to) != nil && c.mentionAt(e.to) != at.Mention
		switch {
		case e.via == "copula" && !e.isUp && at.IsBroad: // They are vines.
			return true
		case e.role != same || !isThing:
		case e.via == "copula" && !e.isUp, e.via == "title" && e.isUp:
			return true
		case isGeneral && (e.via == "appos" || e.via == "brackets" || e.via == "name" || e.via == "example" && !e.isUp):
			return true
		}
	}
	return false
}

// flawOfTies finds roles and prepositions that are the opposite of the query's.
func (c *choice) flawOfTies() Flaw {
	// Without both a subject and an object, the order of words says little: "crashed system".
	hasBothRoles := c.hasTie(wantActor) || c.hasTie(wantPatient)
	for i, t := range c.ties {
		switch {
		case t.want == wantActor && slices.ContainsFunc(c.ties[:i], t.sharesRole):
			return OneMention
		case t.fit == fitInverted && hasBothRoles:
			return OtherRole
		case c.isOfOtherClause(t):
			return OtherClause
		case t.fit == fitOpposed:
			return OtherPreposition
		}
	}
	return NoFlaw
}

// isOfOtherClause holds for the inspector of "The crew drained the tank before the inspector came".
func (c *choice) isOfOtherClause(t tie) bool {
	verb := c.at[t.from].head
	isRole := slices.Contains([]want{wantActor, wantPatient, wantAffected, wantSubject, wantObject}, t.want)
	if !isRole || t.fit != fitLoose || !c.tag(verb).IsVerb() || len(t.path.steps) == 0 || !c.hasOwn(verb, &t) {
		return false
	}
	first := t.path.steps[0]
	isClauseEdge := slices.Contains([]role{"advcl", "conj", "parataxis", "ccomp"}, first.role)
	return isClauseEdge && c.has(first.to, doc.Nsubj)
}

// sharesRole holds for both ends of "married Ada, the daughter of": they are one thing.
func (t tie) sharesRole(other tie) bool {
	isDirect := len(t.path.steps) == 1 && len(other.path.steps) == 1 && !t.path.passes("list") && !other.path.passes("list")
	return isDirect && other.want == wantObject && t.path.steps[0].to == other.path.steps[0].to
}
