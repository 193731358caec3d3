// Package ontology holds classes, their instances and the words for both.
package ontology

import (
	"strings"

	"github.com/csd/csd/transform/text"
)

// An ID is the index of a Node.
type ID int32

// A Node is a class or an instance.
type Node struct {
	Name     string
	Parents  []ID
	Realm    Realm
	Instance bool
	Generic  bool     // a class so wide that its name is no entity: plant, disease
	Synonyms []string // further names under which its members can be asked for
	Offset   string   // in WordNet, if it is from there
}

// A Sense is one thing that a label may mean.
type Sense struct {
	Node  ID
	Label string // as the ontology spells it
	Uses  int    // how often it was seen with this meaning
}

// An Entry is what the ontology knows about a Key.
type Entry struct {
	Senses    []Sense // the commonest first
	Continues bool    // a longer key starts with these words

	// VerbUses and AdjectiveUses are 0 if the word is no such thing, else 1 more than it was seen as one.
	VerbUses, AdjectiveUses int
}

// An Ontology does not change once it is made.
type Ontology struct {
	Nodes   []Node
	entries map[string]*Entry
}

// Key returns the form under which a label is looked up: its folded words, with a space between them.
func Key(label string) string {
	return text.Fold(strings.Join(text.Words(strings.ReplaceAll(label, "_", " ")), " "))
}

// Lookup returns the entry of a Key, or nil.
func (o *Ontology) Lookup(key string) *Entry { return o.entries[key] }

// Senses returns the senses of a Key.
func (o *Ontology) Senses(key string) []Sense {
	if entry := o.entries[key]; entry != nil {
		return entry.Senses
	}
	return nil
}

// Labels returns how many keys have a sense.
func (o *Ontology) Labels() (count int) {
	for _, entry := range o.entries {
		count += min(1, len(entry.Senses))
	}
	return count
}

func (o *Ontology) entry(key string) *Entry {
	entry := o.entries[key]
	if entry == nil {
		entry = new(Entry)
		o.entries[key] = entry
		if space := strings.LastIndexByte(key, ' '); space > 0 {
			o.entry(key[:space]).Continues = true
		}
	}
	return entry
}

// maxLabelBytes keeps descriptions that pose as labels out.
const maxLabelBytes = 200

func (o *Ontology) addSense(sense Sense) {
	if len(sense.Label) > maxLabelBytes {
		return
	}
	key := Key(sense.Label)
	for _, known := range o.Senses(key) {
		if known.Node == sense.Node {
			return
		}
	}
	if key != "" {
		entry := o.entry(key)
		entry.Senses = append(entry.Senses, sense)
	}
}

// children returns the nodes directly below each node.
func (o *Ontology) children() [][]ID {
	children := make([][]ID, len(o.Nodes))
	for id := range o.Nodes {
		for _, parent := range o.Nodes[id].Parents {
			children[parent] = append(children[parent], ID(id))
		}
	}
	return children
}
