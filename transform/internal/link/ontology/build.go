package ontology

import (
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/csd/csd/transform/rows"
)

// ErrEmpty is the error for triples that place nothing in a class.
var ErrEmpty = errors.New("no type or subclass triple: a predicate must be one like rdf:type, rdfs:subClassOf, P31 or P279")

// A Builder makes an ontology of triples. The zero value is ready to use.
type Builder struct {
	nodes  []Node
	drafts []draft
	ids    map[string]ID
}

type draft struct {
	labels     []string
	isLabelled bool // its name is a label, not its identifier
	isClass    bool
}

// Add reads triples, as N-Triples or TSV.
func (b *Builder) Add(r io.Reader, source string) error { return readTriples(r, source, b.add) }

func (b *Builder) add(t triple) {
	switch t.relation {
	case typeOf, subclassOf:
		if isSchemaClass(t.object) {
			return
		}
		child, parent := b.node(t.subject), b.node(t.object)
		b.nodes[child].Parents = append(b.nodes[child].Parents, parent)
		b.drafts[parent].isClass = true
		b.drafts[child].isClass = b.drafts[child].isClass || t.relation == subclassOf
	default:
		language, _, _ := strings.Cut(t.language, "-")
		label := oneLine(t.object)
		if label == "" || !slices.Contains([]string{"", "en", "eng", "mul"}, language) {
			return
		}
		id := b.node(t.subject)
		d := &b.drafts[id]
		d.labels = append(d.labels, label)
		// YAGO labels Albert_Einstein with every nickname, so an identifier that reads as a name stays.
		if t.relation == labelled && !d.isLabelled && (isCode(b.nodes[id].Name) || rows.Key(label) == rows.Key(b.nodes[id].Name)) {
			b.nodes[id].Name, d.isLabelled = label, true
		}
	}
}

// isCode holds for identifiers like Q937, which are no names.
func isCode(name string) bool {
	return !strings.Contains(name, " ") && strings.ContainsAny(name, "0123456789")
}

// isSchemaClass holds for owl:Class, owl:Thing and the like, which say nothing of the world.
func isSchemaClass(identifier string) bool {
	return slices.ContainsFunc([]string{"owl:", "rdfs:", "rdf:", "http://www.w3.org/", "http://wikiba.se/"}, func(prefix string) bool {
		return strings.HasPrefix(identifier, prefix)
	})
}

func (b *Builder) node(identifier string) ID {
	// People who type a table by hand write "Sweet potato" here and "sweet_potato" there.
	known := identifier
	if !strings.Contains(identifier, ":") {
		known = strings.TrimSuffix(strings.ToLower(norm.NFKC.String(spaced(identifier))), ".")
	}
	id, ok := b.ids[known]
	if !ok {
		if b.ids == nil {
			b.ids = map[string]ID{}
		}
		id = ID(len(b.nodes))
		b.ids[strings.Clone(known)] = id
		name, offset := nameOf(identifier)
		b.nodes = append(b.nodes, Node{Name: strings.Clone(name), Offset: offset, Category: Other, Identifier: oneLine(identifier)})
		b.drafts = append(b.drafts, draft{})
	}
	return id
}

// Ontology returns what the triples say. The Builder must not be used afterwards.
func (b *Builder) Ontology() (*Ontology, error) {
	if !slices.ContainsFunc(b.drafts, func(d draft) bool { return d.isClass }) {
		return nil, ErrEmpty
	}
	b.graftWordNet()
	o := &Ontology{Nodes: b.nodes, entries: map[string]*Entry{}}
	for id, d := range b.drafts {
		node := &o.Nodes[id]
		slices.Sort(node.Parents)
		node.Parents = slices.Compact(node.Parents)
		node.Instance = !d.isClass
		if node.Name == "Q5" {
			node.Name = "human" // extracts of Wikidata seldom bring the label of their classes
		}
		if len(node.Parents) == 0 && !d.isClass {
			continue // it has only labels
		}
		name, _, _ := strings.Cut(node.Name, " (")
		for _, label := range append([]string{node.Name, name}, d.labels...) {
			o.addSpelling(Sense{Node: ID(id), Label: label})
		}
	}
	children := o.children()
	for id := range o.Nodes {
		node := &o.Nodes[id]
		category, known := categoryOfClass[rows.Key(node.Name)]
		if known && !node.Instance {
			node.Category = category
		}
		node.Generic = !node.Instance && (node.Generic || known || len(node.Parents) == 0)
	}
	for _, roots := range categoryRoots {
		for id := range o.Nodes {
			if o.Nodes[id].Category == roots.category {
				o.spreadCategory(children, ID(id), roots.category)
			}
		}
	}
	return o, nil
}

// graftWordNet gives YAGO's wordnet_ classes the ancestors that an extract of its taxonomy lacks.
func (b *Builder) graftWordNet() {
	own := map[string]ID{}
	for id, node := range b.nodes {
		if node.Offset != "" {
			own[node.Offset] = ID(id)
		}
	}
	if len(own) == 0 {
		return
	}
	all := WordNet().Nodes
	byOffset := make(map[string]*Node, len(all))
	for i := range all {
		byOffset[all[i].Offset] = &all[i]
	}
	for id := 0; id < len(b.nodes); id++ { // it grows
		original := byOffset[b.nodes[id].Offset]
		if original == nil {
			continue
		}
		b.nodes[id].Category, b.nodes[id].Generic = original.Category, original.Generic || !original.Category.HasKinds()
		for _, parent := range original.Parents {
			above := all[parent]
			if _, ok := own[above.Offset]; !ok {
				own[above.Offset] = ID(len(b.nodes))
				b.nodes = append(b.nodes, Node{Name: above.Name, Offset: above.Offset})
				b.drafts = append(b.drafts, draft{isClass: true})
			}
			b.nodes[id].Parents = append(b.nodes[id].Parents, own[above.Offset])
		}
	}
}
