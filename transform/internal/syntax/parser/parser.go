package parser

import (
	"math"

	"github.com/csd/csd/transform/internal/syntax/nn"
)

// MaxWords is the longest sentence that Parse takes. Its time is cubic at worst.
const MaxWords = 400

// A Parser holds the scratch space for one goroutine.
type Parser struct {
	model   *Model
	tree    Tree
	decoder decoder

	input, output, small []byte
	gates, cell          []float32
	views, queries, keys []float32
	tagScores            []float32
}

// A Tree is a parsed sentence.
type Tree struct {
	Tags   []string // Penn parts of speech
	Heads  []int    // -1 for the root
	Labels []string // UD relations

	labels      []string
	stride      int
	headScores  []float32 // a row for each word; a word's own column stands for the root
	labelScores []float32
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
			chooseClasses(t.Tags, p.tagScores, m.tags)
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
	for i, word := range words {
		var sum [inputSize]float32
		f := m.words.features(word, i == 0)
		nn.AddInt8(sum[:], m.wordVectors[int(f.word)*wordSize:][:wordSize], wordStep)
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
	chooseClasses(t.Labels, t.labelScores, t.labels)
}

func chooseClasses(chosen []string, scores []float32, names []string) {
	for i := range chosen {
		chosen[i] = names[argmax(scores[i*maxClasses:][:len(names)])]
	}
}

func argmax(scores []float32) int {
	best, top := 0, scores[0]
	for i, score := range scores {
		if score > top {
			best, top = i, score
		}
	}
	return best
}

// HeadChances appends the probability of each word as the head of word. The
// word itself stands for the root.
func (t *Tree) HeadChances(chances []float32, word int) []float32 {
	chances = append(chances, t.headScores[word*t.stride:][:len(t.Heads)]...)
	softmax(chances[len(chances)-len(t.Heads):])
	return chances
}

// LabelChance returns the probability of the word's label, given its head.
func (t *Tree) LabelChance(word int) float32 {
	var space [maxClasses]float32
	chances := append(space[:0], t.labelScores[word*maxClasses:][:len(t.labels)]...)
	softmax(chances)
	return chances[argmax(chances)]
}

// softmax turns scores into probabilities, in place. Those too small to matter are 0.
func softmax(scores []float32) {
	const negligible = -12
	top, sum := scores[argmax(scores)], float32(0)
	for i, score := range scores {
		scores[i] = 0
		if score-top > negligible {
			scores[i] = float32(math.Exp(float64(score - top)))
			sum += scores[i]
		}
	}
	for i := range scores {
		scores[i] /= sum
	}
}
