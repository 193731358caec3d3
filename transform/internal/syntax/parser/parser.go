package parser

import (
	"iter"

	"github.com/csd/csd/transform/internal/syntax/nn"
)

// MaxWords is the longest sentence that Parse takes. Its time is cubic at worst.
const MaxWords = 500

// A Phrase is one to MaxWords words that get one tree.
type Phrase struct {
	Words []string
	// IsClause says that they should have a main verb.
	IsClause bool
}

// A Parser holds the scratch space for one goroutine.
type Parser struct {
	model   *Model
	batch   batch
	tree    Tree
	decoder decoder
	// spare parses a clause again while this one is in the middle of a batch.
	spare   *Parser
	swapped []string

	top, small           []byte
	views, queries, keys []float32
	tagScores            []float32
}

// NewParser returns a parser that uses the model.
func (m *Model) NewParser() *Parser {
	m.common.once.Do(m.prepareCommonWords)
	return &Parser{model: m, batch: batch{model: m}, tree: Tree{labels: m.labels}}
}

// Parse returns the best projective tree of one to MaxWords words. It is valid
// until the next call.
func (p *Parser) Parse(words []string) *Tree {
	p.batch.run([]Phrase{{Words: words}})
	return p.readTree(0)
}

// ParseAll yields the index and tree of each phrase in turn. It gives the trees that
// Parse and ParseClause would, but faster. A tree is valid until the next.
func (p *Parser) ParseAll(phrases []Phrase) iter.Seq2[int, *Tree] {
	return func(yield func(int, *Tree) bool) {
		for start := 0; start < len(phrases); {
			batch := phrases[start:][:batchLength(phrases[start:])]
			p.batch.run(batch)
			for i, phrase := range batch {
				tree := p.readTree(i)
				if phrase.IsClause {
					tree = p.withMainVerb(phrase.Words)
				}
				if !yield(start+i, tree) {
					return
				}
			}
			start += len(batch)
		}
	}
}

// readTree runs the layers above the recurrent ones for a phrase of the batch.
func (p *Parser) readTree(phrase int) *Tree {
	m, t := p.model, &p.tree
	t.States, p.top = p.batch.gather(t.States, tagLayer, phrase), p.batch.gather(p.top, layerCount-1, phrase)
	n := len(t.States) / m.StateSize()
	t.Tags, t.Heads, t.Labels = nn.Resize(t.Tags, n), nn.Resize(t.Heads, n), nn.Resize(t.Labels, n)
	p.tagScores = nn.Resize(p.tagScores, n*maxClasses)
	m.tagger.Apply(p.tagScores, t.States)
	for word := range n {
		t.Tags[word] = m.tags[argmax(p.tagScores[word*maxClasses:][:len(m.tags)])]
	}
	p.views, p.small = nn.Resize(p.views, n*allViews), nn.Resize(p.small, n*viewSize)
	m.views.Apply(p.views, p.top)
	p.scoreHeads(n)
	p.decoder.decode(t.Heads, t.headScores, t.stride)
	p.label()
	return t
}

func (p *Parser) view(word, view int) []float32 { return p.views[word*allViews+view:][:viewSize] }

func (p *Parser) scoreHeads(n int) {
	t := &p.tree
	t.stride = (n + nn.CombineWidth - 1) / nn.CombineWidth * nn.CombineWidth
	p.queries, p.keys = nn.Resize(p.queries, n*viewSize), nn.Resize(p.keys, keySize*t.stride)
	for word := range n {
		nn.ToBytes(p.small[word*viewSize:], p.view(word, asDependent), 0, viewCeiling)
		for k, value := range p.view(word, asHead)[:keySize] {
			p.keys[k*t.stride+word] = value
		}
	}
	p.model.query.Apply(p.queries, p.small)
	t.headScores = nn.Resize(t.headScores, n*t.stride)
	for word := range n {
		query, scores := p.queries[word*viewSize:][:viewSize], t.headScores[word*t.stride:][:t.stride]
		nn.Combine(scores, query[:keySize], p.keys)
		for head := range n {
			scores[head] += query[keySize+distanceBucket(word, head)]
		}
	}
}

func (p *Parser) label() {
	t := &p.tree
	for word, head := range t.Heads {
		pair := p.view(word, asLabelled)
		if head >= 0 {
			nn.AddScaled(pair, p.view(head, asLabellingHead), 1)
		}
		nn.ToBytes(p.small[word*viewSize:], pair, 0, viewCeiling)
	}
	t.labelScores = nn.Resize(t.labelScores, len(t.Heads)*maxClasses)
	p.model.labeller.Apply(t.labelScores, p.small)
	t.labelIndexes = nn.Resize(t.labelIndexes, len(t.Heads))
	for word := range t.Heads {
		t.labelIndexes[word] = argmax(t.labelScores[word*maxClasses:][:len(t.labels)])
		t.Labels[word] = t.labels[t.labelIndexes[word]]
	}
}
