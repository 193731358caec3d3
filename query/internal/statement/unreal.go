package statement

import (
	"slices"

	"github.com/csd/csd/internal/doc"
)

// flawOfPredicate climbs through the verbs that share the predicate's mood.
func (c *choice) flawOfPredicate(i int32, isPast bool) Flaw {
	for range c.Tokens {
		head := c.head(i)
		switch {
		case c.hasWord(i, conditions) && !c.asksFor(conditions):
			return Supposed
		case isPast && c.isOnlyPossible(i) && !c.asksFor(possibles):
			return Supposed
		case c.dependsOnCondition(i) && !c.asksFor(conditions):
			return Supposed
		case isPast && c.isFuture(i), c.isRuledOut(i):
			return Planned
		case c.isJustBefore(i, hedges) && !c.asksFor(hedges):
			return Supposed
		case c.tag(i).IsVerb() && c.hasWord(i, nearMisses) && c.isJustBefore(i, nearMisses):
			return Planned
		case head == doc.None:
			return either(c.words[len(c.words)-1] == "?" && c.isInverted(i), Supposed, NoFlaw)
		case c.isContentOf(i) && c.hasWord(i, futures): // was told that they would invade
			return Supposed
		case c.isContentOf(i) && (c.hasDenial(head) || falsehoods.hasFormOf(c.words[head])):
			return Denied
		case c.has(i, doc.Nsubj) || c.isFinite(i) && c.rel(i) != doc.Conj:
			return NoFlaw
		case c.isComplement(i) && unfulfilled.hasFormOf(c.words[head]) && !c.isChosen(head):
			return Planned
		case c.isComplement(i) && allegations.hasFormOf(c.words[head]) && !c.isChosen(head):
			return Supposed
		case c.rel(i) != doc.Xcomp && (c.rel(i) != doc.Conj || c.tag(i) != c.tag(head) || c.isFinite(i)):
			return NoFlaw
		}
		i = head
	}
	return NoFlaw
}

// isOnlyPossible holds for "might retire" and "would have retired". It does not for "may be
// eaten raw", which tells of a use, nor for the "would die of cholera" of a biography.
func (g *graph) isOnlyPossible(verb int32) bool {
	isModal := func(child int32) bool { return g.tag(child) == doc.MD && g.words[child] != "must" }
	if slices.ContainsFunc(g.children[verb], isModal) && g.hasWord(verb, formsOfHave) {
		return true
	}
	return g.hasWord(verb, possibles) && g.has(verb, doc.Aux) && !g.isPassive(verb)
}

// dependsOnCondition holds for "would be great if it lasted".
func (g *graph) dependsOnCondition(i int32) bool {
	hasIf := func(child int32) bool { return g.rel(child) == doc.Advcl && g.marker(child) == "if" }
	return g.hasWord(i, futures) && slices.ContainsFunc(g.children[i], hasIf)
}

// isRuledOut holds for "too ill to attend", "rather than marry" and "instead of marrying".
func (g *graph) isRuledOut(verb int32) bool {
	if !g.tag(verb).IsVerb() || g.head(verb) == doc.None {
		return false
	}
	isInstead := g.follows(verb, "rather", "than") || verb > 1 && g.words[verb-2] == "instead"
	return isInstead && !g.has(verb, doc.Nsubj) || g.marker(verb) == "to" && g.isJustBefore(g.head(verb), excesses)
}

// isFuture does not hold for "will be sold", since the "sold" of a query may be of any time.
func (g *graph) isFuture(verb int32) bool {
	isWill := func(child int32) bool { return g.tag(child) == doc.MD && g.words[child] == "will" }
	isGoingTo := verb > 2 && g.follows(verb, "going", "to") && g.has(verb-2, doc.Aux)
	return g.tag(verb) == doc.VB && (isGoingTo || slices.ContainsFunc(g.children[verb], isWill))
}

// isContentOf holds for the clause of "no evidence that it causes" and "did not say that it causes".
func (g *graph) isContentOf(i int32) bool {
	return g.rel(i) == doc.Ccomp && g.head(i) < i && !factives.hasFormOf(g.words[g.head(i)]) ||
		g.rel(i).Base() == doc.ACL && g.marker(i) == "that"
}

func (g *graph) isFinite(i int32) bool {
	return g.tag(i) == doc.VBD || g.tag(i) == doc.VBZ || g.tag(i) == doc.VBP
}

// isComplement holds for "refused to marry", "a plan to marry" and "prevented from marrying".
func (g *graph) isComplement(i int32) bool {
	mark := g.marker(i)
	return g.rel(i) == doc.Xcomp || g.tag(i).IsVerb() && (mark == "to" || mark == "from" || mark == "of" || mark == "in")
}

func (g *graph) isJustBefore(i int32, set wordSet) bool { return i > 0 && set.has(g.words[i-1]) }

func (g *graph) follows(i int32, first, second string) bool {
	return i > 1 && g.words[i-2] == first && g.words[i-1] == second
}

// isInverted holds for the order of a question: Did she marry?
func (g *graph) isInverted(i int32) bool {
	own := g.child(i, doc.Nsubj)
	return slices.ContainsFunc(g.children[i], func(child int32) bool {
		return child < own && (g.rel(child).Base() == doc.Aux || g.rel(child) == doc.Cop)
	})
}

func (c *choice) isChosen(token int32) bool {
	return slices.ContainsFunc(c.at, func(at filled) bool { return at.Start <= token && token < at.End })
}

func (c *choice) asksFor(set wordSet) bool {
	return slices.ContainsFunc(c.slots, func(s slot) bool { return slices.ContainsFunc(s.words, set.has) })
}
