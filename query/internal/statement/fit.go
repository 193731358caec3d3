package statement

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
)

// A fit is how near a path comes to what the query wants. The best is the lowest.
type fit uint8

const (
	fitExact    fit = iota
	fitAkin         // died of, died from
	fitOblique      // met Hitler, met with Hitler
	fitNominal      // invaded by Germany, Germany's invasion
	fitBelow        // born in Scotland, born in a village in Scotland
	fitDeep         // elected to the Society, elected a fellow of the Society
	fitOther        // it depends on the predicate, but in another way
	fitLoose        // it depends on something else
	fitOpposed      // born in, born near
	fitInverted     // eats, is eaten
)

var fitNames = [...]string{"exact", "akin", "oblique", "nominal", "below", "deep", "other", "loose", "opposed", "inverted"}

func (c *choice) fitOf(t *tie, prepositions []string) fit {
	from, steps := c.at[t.from].head, t.path.steps
	switch {
	case from == c.at[t.to].head: // drug-induced, fruit-eating, or two words of a name that "she" stands for
		isActive := strings.HasSuffix(c.words[from], "ing")
		isPatient, isActor := t.want == wantPatient || t.want == wantObject, t.want == wantActor || t.want == wantAgent
		return either(isPatient && !isActive || isActor && isActive, fitLoose, fitExact)
	case t.want == wantModifier || t.want == wantNear:
		return either(c.isOutshone(t), fitLoose, fitOfModifier(t.path))
	case t.want == wantOwned:
		return c.fitOfOwned(t.path)
	case t.want == wantOblique:
		return fitOfOblique(steps, prepositions)
	case t.want == wantTime:
		return c.fitOfTime(t.path)
	case t.want == wantObject && c.isTitle(t):
		return fitAkin
	case len(steps) == 0: // Ada, the wife of
		return either(t.want == wantSubject && !t.path.passes("list"), fitExact, fitLoose)
	case c.isNominal(from) && t.path.isThroughLightVerb():
		return fitNominal
	case c.isNominal(from) && !steps[0].isUp:
		return either(len(steps) == 1, fitNominal, fitLoose)
	}
	return c.fitOfRole(t)
}

// isTitle holds where the query's object is no patient: was elected president, elected her as president.
func (c *choice) isTitle(t *tie) bool {
	if len(t.path.steps) != 1 || t.path.steps[0].isUp {
		return false
	}
	step := t.path.steps[0]
	return step.role == "xcomp" || step.word == "as" || step.role == object && !step.isPassive && c.isPassive(c.at[t.from].head)
}

func either[T any](holds bool, yes, no T) T {
	if holds {
		return yes
	}
	return no
}

// fitOfRole compares subjects and objects.
func (c *choice) fitOfRole(t *tie) fit {
	first, isDirect := t.path.steps[0], len(t.path.steps) == 1
	isActor, isPatient := t.path.startsWith(subject), t.path.startsWith(object)
	verb := c.at[t.from].head
	hasObject := c.has(verb, doc.Obj) || first.via == "by"
	var isRight, isAkin, isInverted bool
	switch t.want {
	case wantActor, wantAgent:
		isRight, isInverted = isActor, isPatient
	case wantPatient, wantObject:
		isRight, isInverted = isPatient, isActor
	case wantAffected:
		isRight, isAkin = isPatient, isActor && !hasObject
	default: // The query may be passive after all, if the sentence has its very word.
		isRight, isAkin = isActor, isPatient && first.isPassive && slices.Contains(c.slots[t.from].words, c.words[verb])
	}
	if (isActor || isPatient || first.word == "with" || first.word == "to") && !first.isUp && c.isReciprocal(t.from) {
		isRight, isInverted = true, false
	}
	switch {
	case isRight && !isDirect && t.path.steps[len(t.path.steps)-1].role == "poss": // met Lenin's wife
		return fitLoose
	case isRight:
		return either(isDirect, fitExact, fitBelow)
	case isAkin && isDirect:
		return fitAkin
	case first.isUp:
		return fitLoose
	case t.want == wantAgent && t.path.steps[len(t.path.steps)-1].word == "by": // arrested for theft by the police
		return fitDeep
	case isInverted && isDirect:
		return fitInverted
	case t.want == wantObject && isDirect && c.tag(verb) == doc.VBG && first.to < verb:
		return fitAkin // a prize winning novelist
	case t.want == wantObject && first.role == preposition && isDirect && !hasObject:
		return fitOblique
	}
	return either(isDirect, fitOther, fitLoose)
}

func (c *choice) isReciprocal(slot int) bool { return reciprocal.hasFormOf(c.words[c.at[slot].head]) }

func fitOfOblique(steps []edge, wanted []string) fit {
	like := func(e edge, related func(wanted, found string) bool) bool {
		return !e.isUp && e.word != "" && slices.ContainsFunc(wanted, func(w string) bool { return related(w, e.word) })
	}
	isEqual := func(a, b string) bool { return a == b }
	isWanted := func(e edge) bool { return like(e, isEqual) || like(e, areAkin) }
	if len(steps) == 0 || slices.ContainsFunc(steps, func(e edge) bool { return e.isUp }) {
		return fitLoose
	}
	switch last := steps[len(steps)-1]; {
	case len(steps) == 1 && like(last, isEqual):
		return fitExact
	case len(steps) == 1 && like(last, areAkin):
		return fitAkin
	case len(steps) == 1 && (last.role == "compound" || last.role == "poss"): // a Yale graduate, Einstein's friend
		return fitNominal
	case like(last, areOpposed) && !isWanted(last) && (len(steps) == 1 || sides[last.word] == nearby):
		return fitOpposed
	case isWanted(steps[0]):
		return fitBelow
	case isWanted(last):
		return fitDeep
	}
	return either(len(steps) == 1, fitOther, fitLoose)
}

// fitOfTime takes any preposition but "before" and "after", and the year of a whole date.
func (c *choice) fitOfTime(p path) fit {
	if !p.startsWith(preposition) && !p.startsWith("bare") {
		return fitLoose
	}
	for _, e := range p.steps[1:] {
		if e.isUp || e.role != "bare" && e.role != "nummod" && e.word != "of" {
			return fitBelow
		}
	}
	return either(sides[p.steps[0].word] == earlier || sides[p.steps[0].word] == later, fitOther, fitExact)
}

// fitOfOwned knows "has leaves", "with leaves", "its leaves", "the leaves of it" and "oak leaves".
func (c *choice) fitOfOwned(p path) fit {
	if len(p.steps) == 0 {
		return fitLoose
	}
	first, rest := p.steps[0], p.steps[1:]
	switch {
	case first.isUp && (first.role == "poss" || first.role == "compound" || first.word == "of"):
	case !first.isUp && first.word == "with":
	case first.isUp && first.role == subject && len(rest) > 0 && !rest[0].isUp && rest[0].role == object:
		if rest = rest[1:]; !formsOfHave.has(c.words[first.to]) {
			return either(len(rest) == 0, fitAkin, fitLoose) // bears leaves
		}
	default:
		return fitLoose
	}
	return either(len(rest) == 0, fitExact, fitBelow)
}

// isOutshone holds where an adjective would have to spread to a noun that has its own: good beer, rude staff.
func (c *choice) isOutshone(t *tie) bool {
	noun := either(c.isNominal(c.at[t.from].head), c.at[t.from].head, c.at[t.to].head)
	spreads := t.path.passes("list") || t.path.passes("appos") || t.path.passes("brackets")
	own := c.child(noun, doc.Amod)
	return spreads && t.path.passes("attribute") && own != doc.None && !c.isChosen(own)
}

// fitOfModifier takes a direct link of any kind, in either direction.
func fitOfModifier(p path) fit {
	switch {
	case len(p.steps) == 0:
		return either(p.passes("list"), fitOther, fitExact)
	case len(p.steps) > 1:
		return fitLoose
	case p.steps[0].role == preposition:
		return fitOblique
	}
	return either(slices.Contains(modifiers, p.steps[0].role), fitExact, fitOther)
}

var modifiers = []role{subject, object, "amod", "compound", "nummod", "advmod", "xcomp"}
