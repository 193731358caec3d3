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
	commonRows           []int
	gateRows             [][]float32
	gates, sums, cell    []float32
	views, queries, keys []float32
	tagScores            []float32
}

// NewParser returns a parser that uses the model.
func (m *Model) NewParser() *Parser {
	p := &Parser{model: m, tree: Tree{labels: m.labels}, cell: make([]float32, m.width), sums: make([]float32, 3*m.width)}
	m.common.once.Do(p.prepareCommonWords)
	return p
}

// Parse returns the best projective tree of one to MaxWords words. It is valid
// until the next call.
func (p *Parser) Parse(words []string) *Tree {
	n, m, t := len(words), p.model, &p.tree
	t.Tags, t.Heads, t.Labels = nn.Resize(t.Tags, n), nn.Resize(t.Heads, n), nn.Resize(t.Labels, n)
	p.readWords(words)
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

// runLayer replaces p.input by the layer's output. In the first layer, p.input
// has no row for a common word.
func (p *Parser) runLayer(layer, n int) {
	m := p.model
	size := 3 * m.width
	p.gates, p.output = nn.Resize(p.gates, n*size), nn.Resize(p.output, n*2*m.width)
	p.gateRows = nn.Resize(p.gateRows, n)
	for direction, lstm := range m.lstms[layer] {
		lstm.input.Apply(p.gates, p.input)
		computed := p.gates
		for word := range n {
			if row := p.commonRows[word]; layer == 0 && row > 0 {
				p.gateRows[word] = m.common.gates[direction][(row-1)*size:]
			} else {
				p.gateRows[word], computed = computed, computed[size:]
			}
		}
		clear(p.cell)
		var previous []byte
		for step := range n {
			word := step
			if direction == 1 {
				word = n - 1 - step
			}
			gates := p.gateRows[word]
			if previous != nil {
				lstm.recurrent.Add(p.sums, gates, previous)
				gates = p.sums
			}
			previous = p.output[(2*word+direction)*m.width:][:m.width]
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
