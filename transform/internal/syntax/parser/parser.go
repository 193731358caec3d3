package parser

import (
	"github.com/csd/csd/transform/internal/syntax/nn"
)

// MaxWords is the longest sentence that Parse takes. Its time is cubic at worst.
const MaxWords = 500

// A Parser holds the scratch space for one goroutine.
type Parser struct {
	model   *Model
	tree    Tree
	decoder decoder

	swapped              []string
	features             []features
	wordVectors          [][wordSize]int8
	input, output, small []byte
	gates, cell          []float32
	views, queries, keys []float32
	tagScores            []float32
}

// NewParser returns a parser that uses the model.
func (m *Model) NewParser() *Parser {
	return &Parser{model: m, tree: Tree{labels: m.labels}, cell: make([]float32, m.width)}
}

// Parse returns the best projective tree of one to MaxWords words. It is valid
// until the next call.
func (p *Parser) Parse(words []string) *Tree {
	n, m, t := len(words), p.model, &p.tree
	t.Tags, t.Heads, t.Labels = nn.Resize(t.Tags, n), nn.Resize(t.Heads, n), nn.Resize(t.Labels, n)
	p.embed(words)
	for layer := range layerCount {
		p.runLayer(layer, n)
		if layer == tagLayer {
			p.tagScores = nn.Resize(p.tagScores, n*maxClasses)
			m.tagger.Apply(p.tagScores, p.input)
			for word := range words {
				t.Tags[word] = m.tags[argmax(p.tagScores[word*maxClasses:][:len(m.tags)])]
			}
		}
	}
	p.views, p.small = nn.Resize(p.views, n*allViews), nn.Resize(p.small, n*viewSize)
	m.views.Apply(p.views, p.input)
	p.scoreHeads(n)
	p.decoder.decode(t.Heads, t.headScores, t.stride)
	p.label()
	return t
}

func (p *Parser) embed(words []string) {
	m := p.model
	p.input = nn.Resize(p.input, len(words)*inputSize)
	p.features = p.features[:0]
	for i, word := range words {
		p.features = append(p.features, m.words.features(word, i == 0))
	}
	// Gathering the words' vectors in a loop of its own overlaps the cache misses.
	p.wordVectors = nn.Resize(p.wordVectors, len(words))
	for i, f := range p.features {
		p.wordVectors[i] = [wordSize]int8(m.wordVectors[int(f.word)*wordSize:])
	}
	for i, f := range p.features {
		var sum [inputSize]float32
		nn.AddInt8(sum[:], p.wordVectors[i][:], wordStep)
		for _, affix := range f.affixes {
			nn.AddInt8(sum[wordSize:], m.affixVectors[int(affix)*affixSize:][:affixSize], affixStep)
		}
		nn.ToBytes(p.input[i*inputSize:], sum[:], -1, 1)
	}
}

// runLayer replaces p.input by the layer's output.
func (p *Parser) runLayer(layer, n int) {
	width := p.model.width
	p.gates, p.output = nn.Resize(p.gates, n*3*width), nn.Resize(p.output, n*2*width)
	for direction, lstm := range p.model.lstms[layer] {
		lstm.input.Apply(p.gates, p.input)
		clear(p.cell)
		var previous []byte
		for step := range n {
			word := step
			if direction == 1 {
				word = n - 1 - step
			}
			gates := p.gates[word*3*width:]
			if previous != nil {
				lstm.recurrent.AddTo(gates, previous)
			}
			previous = p.output[(2*word+direction)*width:][:width]
			nn.Step(previous, p.cell, gates)
		}
	}
	p.input, p.output = p.output, p.input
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
