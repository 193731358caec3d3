package statement

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
)

// A role is what one word is to another. Subject and object are those of the active
// sentence: in "eaten by foxes" the foxes are the subject.
type role = string

const (
	subject     role = "subj"
	object      role = "obj"
	preposition role = "prep"
	// same joins two words for one thing, or two things in one role.
	same role = ""
)

// An edge leads from a word to one that depends on it, or back.
type edge struct {
	to   int32
	role role
	word string // the preposition
	via  string // the construction that implies the edge, if the tree does not have it so
	isUp bool
	// isPassive marks the object that a passive has for its subject.
	isPassive bool
}

// A graph is a tree with the edges that it implies.
type graph struct {
	*doc.Sentence
	words    []string // in lower case
	children [][]int32
	edges    [][]edge
	routes   [][]route // from each token to all, once asked for
}

func (g *graph) reset(s *doc.Sentence) {
	n := len(s.Tokens)
	g.Sentence, g.words = s, g.words[:0]
	g.children, g.edges, g.routes = emptied(g.children, n), emptied(g.edges, n), emptied(g.routes, n)
	for i, token := range s.Tokens {
		g.words = append(g.words, strings.ToLower(token.Text))
		if token.Head != doc.None {
			g.children[token.Head] = append(g.children[token.Head], int32(i))
		}
	}
	for i := range s.Tokens {
		g.addOwnEdge(int32(i))
	}
	for i := range s.Tokens {
		g.addImpliedEdges(int32(i))
	}
}

// emptied returns n empty lists, which keep their memory.
func emptied[T any](lists [][]T, n int) [][]T {
	lists = slices.Grow(lists[:0], n)[:n]
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}

func (g *graph) add(from int32, e edge) {
	if from == e.to || from == doc.None || e.to == doc.None {
		return
	}
	g.edges[from] = append(g.edges[from], e)
	to := e.to
	e.to, e.isUp = from, true
	g.edges[to] = append(g.edges[to], e)
}

// addOwnEdge adds the edge that leads to a token in the tree.
func (g *graph) addOwnEdge(i int32) {
	head, rel := g.head(i), g.rel(i)
	if head == doc.None {
		return
	}
	e := edge{to: i, role: rel.Base().String()}
	switch rel.Base() {
	case doc.Nsubj, doc.Csubj:
		e = g.subjectEdge(head, i, "")
	case doc.Discourse: // a rare noun that was taken for a cry: "Dill has thorns"
		if g.mentionAt(i) != nil && g.isFinite(head) && !g.has(head, doc.Nsubj) {
			e = g.subjectEdge(head, i, "")
		}
	case doc.Obj:
		e.role = object
	case doc.Obl, doc.Nmod:
		e = g.obliqueEdge(head, i)
	case doc.Appos, doc.Flat, doc.Goeswith, doc.List:
		e.role, e.via = same, e.role
	case doc.Parataxis: // sorrel (Rumex acetosa)
		if g.isNominal(i) && g.isNominal(head) && !g.isClause(i) {
			e.role, e.via = same, "brackets"
		}
	case doc.Conj:
		if !g.isClause(i) && !g.tag(head).IsVerb() {
			e.role, e.via = same, "list"
		}
	case doc.Compound, doc.Amod:
		if g.isCapital(i) && g.tag(head).IsProperNoun() {
			e.role, e.via = same, "name"
		}
	case doc.Advcl, doc.ACL:
		if mark := g.child(i, doc.Mark); rel == doc.ACLRelcl {
			e.role = "relcl"
		} else if mark != doc.None {
			e.word = g.words[mark]
		}
	}
	g.add(head, e)
}

// subjectEdge joins a predicate to the word that stands as its subject.
func (g *graph) subjectEdge(predicate, to int32, via string) edge {
	switch {
	case g.isPassive(predicate):
		return edge{to: to, role: object, via: via, isPassive: true}
	case !g.isNominal(predicate) || !g.has(predicate, doc.Cop) && g.rel(predicate) != doc.Xcomp:
		return edge{to: to, role: subject, via: via}
	case g.rel(predicate) == doc.Xcomp: // She became president.
		return edge{to: to, role: same, via: "as"}
	case g.preposition(predicate) != "" && g.preposition(predicate) != "among": // The town is in Norway.
		return edge{to: to, role: "is-" + g.preposition(predicate), via: via}
	}
	return edge{to: to, role: same, via: "copula"}
}

func (g *graph) obliqueEdge(head, i int32) edge {
	word := g.preposition(i)
	switch {
	case g.rel(i) == doc.NmodPoss:
		return edge{to: i, role: "poss"}
	case g.rel(i) == doc.NmodDesc:
		return edge{to: i, role: same, via: "title"}
	case g.rel(i) == doc.OblAgent || word == "by" && g.isPassive(head):
		return edge{to: i, role: subject, word: "by", via: "by"}
	case word == "such" || word == "including" || word == "like" && g.rel(i) == doc.Nmod:
		return edge{to: i, role: same, via: "example"}
	case word == "of" && (portions.has(g.words[head]) || portions.has(strings.TrimSuffix(g.words[head], "s"))):
		return edge{to: i, role: same, via: "portion"}
	case word == "" && g.tag(i).IsProperNoun() && g.tag(head).IsProperNoun(): // Fulda, Germany
		return edge{to: i, role: same, via: "appos"}
	case word == "":
		return edge{to: i, role: "bare"}
	}
	return edge{to: i, role: preposition, word: word}
}
