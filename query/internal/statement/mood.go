package statement

import (
	"slices"

	"github.com/csd/csd/internal/doc"
)

// flawOfMood finds what denies the tied words, or leaves them unreal.
func (c *choice) flawOfMood(pivot int) Flaw {
	isDenied := false
	for i, at := range c.at {
		isDenied = isDenied || c.isDenied(at.head, i == pivot || pivot == noPivot)
	}
	for _, t := range c.ties {
		for _, e := range t.path.all {
			// The leaves do not taste bitter. It has no edible leaves.
			isOnWay := e.role != same && t.fit <= fitBelow || t.path.isOneClause() && c.tag(e.to).IsVerb()
			isDenied = isDenied || isOnWay && c.hasDenial(e.to)
		}
	}
	switch {
	case isDenied && !c.isNegative:
		return Denied
	case !isDenied && c.isNegative && !slices.ContainsFunc(c.at, c.isAtDenial):
		return Affirmed
	case pivot == noPivot || c.isNegative:
		return NoFlaw
	}
	return c.flawOfPredicate(c.at[pivot].head)
}

// isOneClause holds for the way from a verb's subject to its object or complement.
func (p path) isOneClause() bool {
	isCore := func(e edge) bool { return e.role == subject || e.role == object || e.role == "xcomp" }
	return len(p.steps) == 2 && isCore(p.steps[0]) && isCore(p.steps[1])
}

// isAtDenial holds for a place that has a denial in it, or among the few words before it: never had bad service.
func (c *choice) isAtDenial(at filled) bool {
	const reach = 3
	return slices.ContainsFunc(c.words[max(0, at.Start-reach):at.End], denials.has)
}

// isDenied also looks at the words whose denial a predicate shares: did not try to leave, is not good or cheap.
func (c *choice) isDenied(i int32, isPredicate bool) bool {
	for range c.Tokens {
		if c.hasDenial(i) {
			return true
		}
		isListed := c.rel(i) == doc.Conj && c.hasWord(i, alternatives) && !c.has(i, doc.Nsubj) && !c.has(i, doc.Aux)
		isAttribute := c.rel(i) == doc.Amod && (c.has(c.head(i), doc.Cop) || c.hasWord(c.head(i), noSuch))
		if !isListed && (!isPredicate || c.rel(i) != doc.Xcomp && !isAttribute) || c.head(i) == doc.None {
			break
		}
		i = c.head(i)
	}
	return false
}

var (
	alternatives = setOf("or nor")
	noSuch       = setOf("no")
	limiters     = setOf("only just merely until till")
)

// hasDenial does not hold for "not only", "not until 1920" "could not be better" or "cannot praise it enough".
func (g *graph) hasDenial(i int32) bool {
	at := slices.IndexFunc(g.children[i], func(child int32) bool {
		isNoLonger := g.words[child] == "longer" && g.hasWord(child, denials)
		return isNoLonger || denials.has(g.words[child]) && g.rel(child) != doc.Discourse && g.rel(child) != doc.Conj
	})
	if at < 0 || g.tag(i) == doc.JJR || g.tag(i) == doc.RBR {
		return false
	}
	if next := int(g.children[i][at]) + 1; next < len(g.words) && limiters.has(g.words[next]) {
		return false
	}
	return !slices.ContainsFunc(g.children[i], func(child int32) bool {
		isPraise := g.words[child] == "more" || g.words[child] == "enough" && g.tag(i).IsVerb()
		return isPraise || g.preposition(child) == "until" || g.marker(child) == "until"
	})
}

func (g *graph) marker(clause int32) string {
	if mark := g.child(clause, doc.Mark); mark != doc.None {
		return g.words[mark]
	}
	return ""
}

// flawOfPredicate climbs through the verbs that share the predicate's mood.
func (c *choice) flawOfPredicate(i int32) Flaw {
	for range c.Tokens {
		head := c.head(i)
		switch {
		case c.hasWord(i, conditions) && !c.asksFor(conditions):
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
		case c.rel(i) != doc.Xcomp && (c.rel(i) != doc.Conj || c.tag(i) != c.tag(head) || c.isFinite(i)):
			return NoFlaw
		}
		i = head
	}
	return NoFlaw
}

// isContentOf holds for the clause of "no evidence that it causes" and "did not say that it causes".
func (g *graph) isContentOf(i int32) bool {
	return g.rel(i) == doc.Ccomp && g.head(i) < i && !factives.hasFormOf(g.words[g.head(i)]) ||
		g.rel(i).Base() == doc.Acl && g.marker(i) == "that"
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
