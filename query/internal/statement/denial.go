package statement

import (
	"slices"

	"github.com/csd/csd/internal/doc"
)

// flawOfMood finds what denies the tied words, or leaves them unreal.
func (c *choice) flawOfMood(pivot int) Flaw {
	isDenied := false
	for i, at := range c.at {
		isDenied = isDenied || c.isDenied(at.head, i == pivot || pivot == noPivot) || c.isLacked(at.head)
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
	case pivot == noPivot: // I wish the case were light.
		pivot = slices.IndexFunc(c.at, func(at filled) bool { return c.has(at.head, doc.Cop) })
	}
	if pivot == noPivot || c.isNegative {
		return NoFlaw
	}
	return c.flawOfPredicate(c.at[pivot].head, c.slots[pivot].isPast)
}

// isLacked holds for the thorns of "Sorrel lacks thorns", unless the query has that verb.
func (c *choice) isLacked(i int32) bool {
	verb := c.head(i)
	return c.rel(i) == doc.Obj && lacks.has(c.words[verb]) && !c.isChosen(verb) && !c.hasDenial(verb)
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
		if c.hasDenial(i) || c.followsIdiomOfDenial(i) {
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

// followsIdiomOfDenial holds for "far from safe" and "anything but safe".
func (g *graph) followsIdiomOfDenial(i int32) bool {
	return !g.isNominal(i) && (g.follows(i, "far", "from") || g.follows(i, "anything", "but"))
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
		isOfNoOne := noOnes.has(g.words[child]) && g.rel(child).Base() == doc.Nsubj && !g.has(child, doc.Nmod)
		isDenial := denials.has(g.words[child]) && g.rel(child) != doc.Discourse && g.rel(child) != doc.Conj
		return isNoLonger || isOfNoOne || isDenial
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
