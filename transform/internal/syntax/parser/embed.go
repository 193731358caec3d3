package parser

import (
	"sync"

	"github.com/csd/csd/transform/internal/syntax/nn"
)

// commonWordCount words make up two thirds of a text.
const commonWordCount = 4096

// commonWords holds the first layer's gates for the most frequent words, in
// lower case and not at the start of a sentence.
type commonWords struct {
	once  sync.Once
	rows  map[string]int // counted from 1
	gates [2][]float32   // for each direction
}

func (p *Parser) prepareCommonWords() {
	m := p.model
	words := m.words.list[:min(len(m.words.list), commonWordCount)]
	m.common.rows = make(map[string]int, len(words))
	for i, word := range words {
		m.common.rows[word] = i + 1
		p.features = append(p.features, m.words.features(word, false))
	}
	p.embed()
	for direction, lstm := range m.lstms[0] {
		m.common.gates[direction] = make([]float32, len(words)*3*m.width)
		lstm.input.Apply(m.common.gates[direction], p.input)
	}
}

func (p *Parser) readWords(words []string) {
	p.features, p.commonRows = p.features[:0], nn.Resize(p.commonRows, len(words))
	for i, word := range words {
		if p.commonRows[i] = p.model.common.rows[word]; i == 0 || p.commonRows[i] == 0 {
			p.features, p.commonRows[i] = append(p.features, p.model.words.features(word, i == 0)), 0
		}
	}
	p.embed()
}

// embed sets p.input to a row for each of p.features.
func (p *Parser) embed() {
	m := p.model
	p.input = nn.Resize(p.input, len(p.features)*inputSize)
	// Gathering the words' vectors in a loop of its own overlaps the cache misses.
	p.wordVectors = nn.Resize(p.wordVectors, len(p.features))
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
