package link

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/csd/csd/transform/internal/inflect"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
	"github.com/csd/csd/transform/rows"
)

// A noun is what a common noun may mean, category by category.
type noun struct {
	key      string
	meanings []meaning
	total    float64           // the sum of their weights
	main     ontology.Category // that of the heaviest

	verbUses, adjectiveUses int
}

// A meaning sums up a noun's senses in one category.
type meaning struct {
	category ontology.Category
	weight   float64
	sense    ontology.Sense // the commonest of them
	crops    []ontology.ID  // of a plant: the foods that go by its name
}

func (l *Linker) noun(key string) *noun {
	n, ok := l.nouns[key]
	if entry := l.lexicon.Lookup(key); !ok && entry != nil {
		n = l.newNoun(key, entry)
		l.nouns[key] = n
	}
	return n
}

func (l *Linker) newNoun(key string, entry *ontology.Entry) *noun {
	n := &noun{key: key, verbUses: entry.VerbUses, adjectiveUses: entry.AdjectiveUses}
	if !strings.HasSuffix(key, "s") {
		for _, lemma := range inflect.Lemmas(key) { // "sang" is seldom ginseng
			if verb := l.lexicon.Lookup(lemma); verb != nil {
				n.verbUses = max(n.verbUses, verb.VerbUses)
			}
		}
	}
	senses := slices.DeleteFunc(slices.Clone(entry.Senses), func(s ontology.Sense) bool { return isCapitalized(s.Label) })
	plant := slices.IndexFunc(senses, func(s ontology.Sense) bool { return l.lexicon.Nodes[s.Node].Category == ontology.Plant })
	for rank, sense := range senses {
		// A sense that was never seen still counts a little, and less the later it is listed.
		weight := float64(sense.Uses) + 1/float64(rank+2)
		n.total += weight
		category := l.lexicon.Nodes[sense.Node].Category
		if plant < 0 || !l.isPlantProduct(sense.Node) {
			n.add(category, sense).weight += weight
			continue
		}
		// Whoever speaks of rhubarb the food or oak the timber speaks of the plant too.
		m := n.add(ontology.Plant, senses[plant])
		if m.weight += weight; category == ontology.Food {
			m.crops = append(m.crops, sense.Node)
		}
	}
	if len(n.meanings) == 0 {
		return nil
	}
	n.main = n.heaviest(func(ontology.Category) float64 { return 1 }).category
	return n
}

func (n *noun) add(category ontology.Category, sense ontology.Sense) *meaning {
	if n.in(category) == nil {
		n.meanings = append(n.meanings, meaning{category: category, sense: sense})
	}
	return n.in(category)
}

// in returns the noun's meaning in a category, or nil. The noun may be nil too.
func (n *noun) in(category ontology.Category) *meaning {
	for i := 0; n != nil && i < len(n.meanings); i++ {
		if n.meanings[i].category == category {
			return &n.meanings[i]
		}
	}
	return nil
}

// share returns the part of the noun's uses that are in a category.
func (n *noun) share(category ontology.Category) float64 {
	if m := n.in(category); m != nil {
		return m.weight / n.total
	}
	return 0
}

func (n *noun) heaviest(factor func(ontology.Category) float64) *meaning {
	best := &n.meanings[0]
	for i := range n.meanings {
		if m := &n.meanings[i]; m.weight*factor(m.category) > best.weight*factor(best.category) {
			best = m
		}
	}
	return best
}

func (l *Linker) isPlantProduct(id ontology.ID) bool {
	if category := l.lexicon.Nodes[id].Category; category != ontology.Food {
		return category == ontology.PlantPart
	}
	kinds := l.kindsOf(id)
	return !kinds["beverage"] && !kinds["nutriment"]
}

// kindsOf returns the keys of a node of the lexicon and of all above it.
func (l *Linker) kindsOf(id ontology.ID) map[string]bool {
	kinds := l.kinds[id]
	if kinds == nil {
		node := &l.lexicon.Nodes[id]
		kinds = map[string]bool{rows.Key(node.Name): true}
		for _, synonym := range node.Synonyms {
			kinds[synonym] = true
		}
		for _, parent := range node.Parents {
			for kind := range l.kindsOf(parent) {
				kinds[kind] = true
			}
		}
		l.kinds[id] = kinds
	}
	return kinds
}

func isCapitalized(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsUpper(first)
}

// topics says how much the last few sentences were about each category.
type topics [128]float64

var (
	plantParts = wordset.Of(`leaf leaflet foliage flower blossom petal sepal stamen bract inflorescence fruit berry seed pod
		nut cone root tuber rhizome bulb corm stem stalk petiole shoot twig branch trunk bark wood sap bud needle frond`)
	cues = map[ontology.Category]map[string]bool{
		ontology.Plant:     wordset.Of(`edible cultivated planted sown grows grow blooms botanical evergreen deciduous garden harvested`),
		ontology.Animal:    wordset.Of(`prey breeds nests hunts feeds habitat fur feathers`),
		ontology.Illness:   wordset.Of(`died dies suffered suffering diagnosed contracted fatal chronic cure treat treated patients`),
		ontology.Substance: wordset.Of(`molecule atoms toxic dose ore reacts`),
		ontology.Food:      wordset.Of(`ate eat eaten cooked baked drank drink served recipe`),
		ontology.Gear:      wordset.Of(`played plays playing`),
	}
)

func cueOf(w *word) ontology.Category {
	for category, words := range cues {
		if words[w.key] {
			return category
		}
	}
	if w.isPlantPart {
		return ontology.Plant
	}
	return 0
}

var topicCategories = []ontology.Category{ontology.Plant, ontology.Animal, ontology.Illness, ontology.Substance, ontology.Food, ontology.Gear}

// add counts the cues of a sentence, and its nouns that are all but sure of their category.
func (t *topics) add(s *sentence) {
	const fading = 0.6
	for _, category := range topicCategories {
		t[category] *= fading
	}
	for i := range s.words {
		if category := s.vote(i); category != 0 {
			t[category]++
		}
	}
}

func (s *sentence) vote(i int) ontology.Category {
	const sure = 0.6
	w := s.words[i]
	if w.isCapital && i != s.first {
		return 0
	}
	if w.cue != 0 && (isNounTag(s.tags[i]) || !w.isPlantPart) {
		return w.cue
	}
	if n := s.nounAt(i); n != nil && isNounTag(s.tags[i]) && slices.Contains(topicCategories, n.main) && n.share(n.main) > sure {
		return n.main
	}
	return 0
}

// support returns how many times likelier the context of the word at i makes a category.
func (d *Document) support(category ontology.Category, i int) float64 {
	const perVote, maxVotes = 3, 3
	if category == ontology.PlantPart {
		category = ontology.Plant
	}
	if category == ontology.Illness && d.s.isSuffered(i) {
		return 100
	}
	votes := d.topics[category]
	if d.s.vote(i) == category {
		votes--
	}
	if d.subject != nil && d.subject.category == category && category.HasKinds() {
		votes++
	}
	return 1 + perVote*min(votes, maxVotes)
}

var sufferings = wordset.Of(`died dies die dying death suffered suffers suffering diagnosed`)

// isSuffered holds for the noun of "died of a stroke".
func (s *sentence) isSuffered(i int) bool {
	for i--; s.tag(i) == "DT" || s.tag(i) == "JJ" || s.key(i) == "of" || s.key(i) == "from" || s.key(i) == "with"; {
		i--
	}
	return sufferings[s.key(i)]
}
