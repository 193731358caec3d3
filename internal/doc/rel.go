package doc

import "strings"

// A Rel is a relation of Universal Dependencies. Indexes store the numbers, so only append.
type Rel uint8

// The relations, with the subtypes that the English treebanks have.
const (
	Dep Rel = iota
	Root
	ACL
	ACLRelcl
	Advcl
	AdvclRelcl
	Advmod
	Amod
	Appos
	Aux
	AuxPass
	Case
	Cc
	CcPreconj
	Ccomp
	Compound
	CompoundPrt
	Conj
	Cop
	Csubj
	CsubjOuter
	CsubjPass
	Det
	DetPredet
	Discourse
	Dislocated
	Expl
	Fixed
	Flat
	Goeswith
	Iobj
	List
	Mark
	Nmod
	NmodDesc
	NmodPoss
	NmodUnmarked
	Nsubj
	NsubjOuter
	NsubjPass
	Nummod
	Obj
	Obl
	OblAgent
	OblUnmarked
	Orphan
	Parataxis
	Punct
	Reparandum
	Vocative
	Xcomp

	RelCount int = iota
)

var relNames = [RelCount]string{
	"dep", "root", "acl", "acl:relcl", "advcl", "advcl:relcl", "advmod", "amod", "appos", "aux", "aux:pass",
	"case", "cc", "cc:preconj", "ccomp", "compound", "compound:prt", "conj", "cop", "csubj", "csubj:outer",
	"csubj:pass", "det", "det:predet", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj",
	"list", "mark", "nmod", "nmod:desc", "nmod:poss", "nmod:unmarked", "nsubj", "nsubj:outer", "nsubj:pass",
	"nummod", "obj", "obl", "obl:agent", "obl:unmarked", "orphan", "parataxis", "punct", "reparandum", "vocative",
	"xcomp",
}

var relsByName = numbered[Rel](relNames[:])

var baseRels = func() (bases [RelCount]Rel) {
	for rel, name := range relNames {
		base, _, _ := strings.Cut(name, ":")
		bases[rel] = relsByName[base]
	}
	return bases
}()

// ParseRel drops a subtype that it does not know, and reports whether it knows the rest.
func ParseRel(name string) (Rel, bool) {
	if rel, ok := relsByName[name]; ok {
		return rel, true
	}
	base, subtype, _ := strings.Cut(name, ":")
	if subtype == "tmod" || subtype == "npmod" { // their names before UD 2.15
		return ParseRel(base + ":unmarked")
	}
	rel, ok := relsByName[base]
	return rel, ok
}

func (r Rel) String() string { return relNames[r] }

// Base returns the relation without its subtype: Nsubj for NsubjPass.
func (r Rel) Base() Rel { return baseRels[r] }
