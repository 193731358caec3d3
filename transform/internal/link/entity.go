package link

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/rows"
)

// An Entity is something that a document names.
type Entity struct {
	name, key string
	category  ontology.Category // 0 while nothing is known
	classes   []ontology.ID     // of the ontology
	words     []string          // further classes, by the text's own word for them

	senses    []ontology.Sense // what its name may mean in the ontology
	node      ontology.ID      // the one chosen, or noNode
	kinds     []ontology.ID    // its classes in the lexicon, for phrases like "the city"
	nouns     []string         // what definitions called it
	head      string           // the noun of a title like "Ulm railway station"
	isKind    bool             // it is named by a common noun, so it may be written small
	isDefined bool             // the text has said what it is
	isPlural  bool             // as it was last named
	gender    gender
	looksLike ontology.Category // a guess from the words around it, which gives no class

	hasLifeDates bool // its article starts as a biography does

	mentions int
	last     Span // its latest mention by name
	marks    []string
}

const noNode ontology.ID = -1

// entity returns the document's entity of a name, and whether it is new.
func (d *Document) entity(name string) (e *Entity, isNew bool) {
	key := rows.Key(name)
	if e = d.entities[key]; e != nil {
		return e, false
	}
	return d.newEntity(name), true
}

func (d *Document) newEntity(name string) *Entity {
	first, size := utf8.DecodeRuneInString(name)
	e := &Entity{name: string(unicode.ToUpper(first)) + name[size:], key: rows.Key(name), node: noNode}
	d.entities[e.key] = e
	return e
}

// become makes e the thing that a node of the ontology stands for.
func (d *Document) become(e *Entity, id ontology.ID) {
	node := &d.ontology.Nodes[id]
	e.node, e.category, e.classes, e.kinds, e.marks = id, node.Category, slices.Clone(node.Parents), nil, nil
	if d.isWordNet() {
		e.kinds = slices.Clone(node.Parents)
		if !node.Instance {
			e.kinds = []ontology.ID{id}
		}
	}
	if !node.Instance && (node.Generic || node.Category == ontology.Person) {
		// The page "Composer" is no person, and "Plant" no plant.
		e.category, e.classes = ontology.Other, nil
	}
	if e.category == ontology.Person && e.gender == unknownGender {
		e.gender = d.genderOfClasses(e.kinds)
	}
}

// addClass records that the text calls e by a common noun, in one of its meanings.
func (d *Document) addClass(e *Entity, n *noun, m *meaning) {
	if slices.Contains(e.nouns, n.key) || len(e.nouns) >= maxLearntClasses {
		return
	}
	e.nouns, e.kinds, e.marks = append(e.nouns, n.key), append(e.kinds, m.sense.Node), nil
	if e.category == ontology.Person && e.gender == unknownGender {
		e.gender = genderOfNoun(n.key)
	}
	switch {
	case e.category == ontology.Person && isRelation(d.kindsOf(m.sense.Node), n.key):
	case d.isWordNet():
		e.classes = append(e.classes, m.sense.Node)
		if key := rows.Key(n.key); !d.kindsOf(m.sense.Node)[key] {
			e.words = append(e.words, key)
		}
	default:
		d.addOwnClass(e, n.key)
	}
}

const maxLearntClasses = 12

// addOwnClass gives e the class of a user's ontology that has this key, if there is one.
func (d *Document) addOwnClass(e *Entity, key string) bool {
	for _, sense := range d.ontology.Senses(key) {
		if node := &d.ontology.Nodes[sense.Node]; !node.Instance {
			if !slices.Contains(e.classes, sense.Node) {
				e.classes, e.marks = append(e.classes, sense.Node), nil
			}
			return true
		}
	}
	return false
}

// isA reports whether a common noun describes e.
func (d *Document) isA(e *Entity, key string) bool {
	if slices.ContainsFunc(e.nouns, func(noun string) bool { return lastWord(noun) == key }) || e.head == key ||
		slices.ContainsFunc(e.kinds, func(id ontology.ID) bool { return d.kindsOf(id)[key] }) {
		return true
	}
	return !d.isWordNet() && slices.ContainsFunc(d.classPaths(e), func(path string) bool { return strings.Contains(path, ":"+key+":") })
}

// Marks returns the words of the rows that open a mention of e: one for each class path, then the entity's own.
func (d *Document) Marks(e *Entity) []string {
	if e.marks != nil {
		return e.marks
	}
	// A colon would pass for the end of the key.
	tail := e.key + ":" + strings.Join(strings.FieldsFunc(e.name, func(r rune) bool { return r == ':' || unicode.IsSpace(r) || unicode.IsControl(r) }), "_")
	for _, path := range d.classPaths(e) {
		e.marks = append(e.marks, rows.ClassPrefix+path+tail)
	}
	e.marks = append(e.marks, rows.EntityPrefix+ontology.Root+":"+tail)
	return e.marks
}

// classPaths returns e's paths, each like "entity:organism:plant:". None is the start of another.
func (d *Document) classPaths(e *Entity) []string {
	var paths []string
	add := func(path string) {
		if own := strings.Index(path, ":"+e.key+":"); own >= 0 {
			path = path[:own+1] // nothing is an instance of itself
		}
		if len(path) <= len(ontology.Root)+1 || len(paths) >= ontology.MaxPaths ||
			slices.ContainsFunc(paths, func(longer string) bool { return strings.HasPrefix(longer, path) }) {
			return
		}
		paths = append(slices.DeleteFunc(paths, func(shorter string) bool { return strings.HasPrefix(path, shorter) }), path)
	}
	for _, class := range e.classes {
		for _, path := range d.pathsOf(class) {
			add(path)
		}
	}
	for _, word := range e.words {
		add(ontology.Root + ":" + word + ":")
	}
	if e.category == ontology.Person && len(e.classes) == 0 {
		for _, path := range d.personPaths() {
			add(path)
		}
	}
	if e.category == ontology.Person && !d.isWordNet() && !slices.ContainsFunc(paths, func(path string) bool { return strings.Contains(path, ":person:") }) {
		add(ontology.Root + ":person:")
	}
	return paths
}

func (l *Linker) pathsOf(class ontology.ID) []string {
	paths, ok := l.paths[class]
	if !ok {
		for _, keys := range l.ontology.ClassKeys([]ontology.ID{class}) {
			paths = append(paths, strings.Join(append([]string{ontology.Root}, keys...), ":")+":")
		}
		l.paths[class] = paths
	}
	return paths
}

func (l *Linker) personPaths() []string {
	for _, key := range []string{"person", "human"} {
		for _, sense := range l.ontology.Senses(key) {
			if node := &l.ontology.Nodes[sense.Node]; !node.Instance && node.Category == ontology.Person {
				return l.pathsOf(sense.Node)
			}
		}
	}
	return nil
}

// aliases maps the keys of what a document calls its entities. The first words of a longer key are there too.
type aliases map[string]alias

type alias struct {
	entity    *Entity
	continues bool
}

func (a aliases) set(key string, e *Entity) {
	a[key] = alias{e, a[key].continues}
	for at := range len(key) {
		if key[at] == ' ' {
			a[key[:at]] = alias{a[key[:at]].entity, true}
		}
	}
}

// addAlias lets a key stand for e, unless it stands for the subject.
func (d *Document) addAlias(key string, e *Entity) {
	if known := d.aliases[key].entity; key != "" && (known == nil || known != d.subject) {
		d.aliases.set(key, e)
	}
}

func lastWord(key string) string { return key[strings.LastIndexByte(key, ' ')+1:] }
