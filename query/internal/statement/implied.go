package statement

import "github.com/csd/csd/internal/doc"

// addImpliedEdges gives a predicate the subject and objects that it shares with others.
func (g *graph) addImpliedEdges(i int32) {
	if g.head(i) == doc.None {
		return
	}
	if g.rel(i) == doc.ACLRelcl {
		g.addAntecedent(i)
	}
	if g.rel(i) == doc.Conj && g.tag(i).IsVerb() && g.tag(g.head(i)).IsVerb() {
		g.shareComplements(g.head(i), i)
	}
	if g.rel(i) == doc.Obl && g.preposition(i) == "as" { // They grow it as a crop.
		g.add(i, edge{to: g.lastOfRoles(g.head(i), len(g.Tokens)), role: same, via: "as"})
	}
	if g.tag(i) == doc.PRPS && g.mentionAt(i) == nil { // Pears are grown for their fruit.
		g.add(i, edge{to: g.subjectAbove(i), role: same, via: "possessive"})
	}
	isPredicate := g.isClause(i) || g.tag(i).IsAdjective() || g.rel(i) == doc.Xcomp
	if isPredicate && !g.has(i, doc.Nsubj) {
		if to, via := g.impliedSubject(i, len(g.Tokens)); to != doc.None {
			g.add(i, g.subjectEdge(i, to, via))
		}
	}
}

// impliedSubject returns the subject of a predicate, and the construction through which it has it.
func (g *graph) impliedSubject(i int32, steps int) (to int32, via string) {
	head := g.head(i)
	if own := g.child(i, doc.Nsubj); own != doc.None || head == doc.None || steps == 0 {
		return own, ""
	}
	switch g.rel(i).Base() {
	case doc.Conj: // She was born in Graz and died in Rome.
		to, _ = g.impliedSubject(head, steps-1)
		return to, "and"
	case doc.Xcomp: // They persuaded her to stay. She began to write.
		return g.lastOfRoles(head, steps-1), "control"
	case doc.Advcl, doc.Parataxis: // Born in Graz, she studied law.
		to, _ = g.impliedSubject(head, steps-1)
		return to, "adverbial"
	case doc.Amod: // edible leaves
		return head, "attribute"
	case doc.ACL, doc.Appos, doc.Nmod:
		// a shrub grown for its fruit, the first woman to win
		if !g.has(i, doc.Mark) || g.marker(i) == "to" && (g.has(head, doc.Cop) || g.hasWord(head, singlingOut)) {
			return head, "participle"
		}
		if owner := g.child(head, doc.NmodPoss); owner != doc.None { // her decision to leave
			return owner, "noun"
		}
		if g.head(head) != doc.None { // She won the right to vote.
			to, _ = g.impliedSubject(g.head(head), steps-1)
			return to, "noun"
		}
	}
	return doc.None, ""
}

// lastOfRoles returns the object of a verb or, if it has none, its subject.
func (g *graph) lastOfRoles(verb int32, steps int) int32 {
	for _, rel := range []doc.Rel{doc.Obj, doc.Iobj} {
		if g.has(verb, rel) {
			return g.child(verb, rel)
		}
	}
	to, _ := g.impliedSubject(verb, steps)
	return to
}

// subjectAbove returns the subject of the clause that a word is in, if that comes before the word.
func (g *graph) subjectAbove(word int32) int32 {
	for i, steps := word, 0; i != doc.None && steps < len(g.Tokens); i, steps = g.head(i), steps+1 {
		if g.isClause(i) {
			to, _ := g.impliedSubject(i, len(g.Tokens))
			return either(to < word, to, doc.None)
		}
	}
	return doc.None
}

// addAntecedent reads "the fox that eats", "the seeds it eats" and "the town where she died".
func (g *graph) addAntecedent(clause int32) {
	noun := g.head(clause)
	for i := noun + 1; i < clause; i++ {
		switch {
		case !relatives.has(g.words[i]) || g.rel(i) == doc.Mark:
			continue
		case g.words[i] == "where":
			g.add(clause, edge{to: noun, role: preposition, word: "in", via: "relative"})
		default:
			g.add(i, edge{to: noun, role: same, via: "relative"})
		}
		return
	}
	if g.has(clause, doc.Nsubj) && !g.has(clause, doc.Obj) {
		g.add(clause, edge{to: noun, role: object, via: "relative"})
	}
}

// shareComplements reads "born and raised in Graz", and "In Graz she studied and taught".
func (g *graph) shareComplements(first, second int32) {
	isBare := true
	for _, child := range g.children[first] {
		isComplement := g.rel(child) == doc.Obj || g.rel(child).Base() == doc.Obl
		isBare = isBare && (!isComplement || child < first)
	}
	for _, e := range g.edges[second] {
		if isBare && !e.isUp && e.via != "and" && e.to > second && (e.role == object || e.word != "") {
			e.via = "shared"
			g.add(first, e)
		}
	}
	for _, e := range g.edges[first] {
		if !e.isUp && e.role == preposition && e.to < first && !g.has(second, doc.Nsubj) {
			e.via = "shared"
			g.add(second, e)
		}
	}
}
