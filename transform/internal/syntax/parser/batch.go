package parser

import (
	"slices"

	"github.com/csd/csd/transform/internal/syntax/nn"
)

// batchWords keeps a batch's gates in the second-level cache.
const batchWords = 700

// A batch runs the recurrent layers on several phrases side by side, so that one load
// of the weights serves them all. Its matrices have a row for each word: the first words
// of all phrases, then the second ones, and so on, each time from the longest phrase down.
type batch struct {
	model *Model
	// order lists the phrases from the longest down, and places is its inverse.
	order, places []int
	// firstRows has the row at which each position starts, and then the number of rows.
	firstRows []int

	embedder
	commonRows        []int // for each row; 0 for a rare word
	gates, rare, cell []float32
	outputs           [layerCount][]byte
}

// batchLength returns how many of the phrases make the next batch.
func batchLength(phrases []Phrase) int {
	words := 0
	for i, phrase := range phrases {
		if words += len(phrase.Words); words >= batchWords {
			return i + 1
		}
	}
	return len(phrases)
}

func (b *batch) run(phrases []Phrase) {
	b.arrange(phrases)
	m, rows := b.model, len(b.commonRows)
	b.gates = nn.Resize(b.gates, rows*3*m.width)
	for layer, lstms := range m.lstms {
		b.outputs[layer] = nn.Resize(b.outputs[layer], rows*m.StateSize())
		for direction, lstm := range lstms {
			if layer == 0 {
				b.readFirstGates(direction)
			} else {
				lstm.input.Apply(b.gates, b.outputs[layer-1])
			}
			b.recur(b.outputs[layer][direction*m.width:], lstm.recurrent, direction == 1)
		}
	}
}

// arrange gives each word its row, and embeds the rare ones.
func (b *batch) arrange(phrases []Phrase) {
	b.order, b.places = nn.Resize(b.order, len(phrases)), nn.Resize(b.places, len(phrases))
	for i := range phrases {
		b.order[i] = i
	}
	slices.SortFunc(b.order, func(i, j int) int { return len(phrases[j].Words) - len(phrases[i].Words) })
	for place, i := range b.order {
		b.places[i] = place
	}
	b.firstRows, b.commonRows, b.features = append(b.firstRows[:0], 0), b.commonRows[:0], b.features[:0]
	for position := range phrases[b.order[0]].Words {
		for _, i := range b.order {
			if position >= len(phrases[i].Words) {
				break
			}
			word, row := phrases[i].Words[position], 0
			if position > 0 {
				row = b.model.common.rows[word]
			}
			if b.commonRows = append(b.commonRows, row); row == 0 {
				b.features = append(b.features, b.model.words.features(word, position == 0))
			}
		}
		b.firstRows = append(b.firstRows, len(b.commonRows))
	}
	b.embed(b.model)
}

func (b *batch) readFirstGates(direction int) {
	size := 3 * b.model.width
	b.rare = nn.Resize(b.rare, len(b.features)*size)
	b.model.lstms[0][direction].input.Apply(b.rare, b.input)
	rare, common := b.rare, b.model.common.gates[direction]
	for row, commonRow := range b.commonRows {
		if gates := b.gates[row*size:][:size]; commonRow > 0 {
			copy(gates, common[(commonRow-1)*size:])
		} else {
			rare = rare[copy(gates, rare):]
		}
	}
}

// rowsAt returns the first row of a position, and how many phrases reach it.
func (b *batch) rowsAt(position int) (first, count int) {
	return b.firstRows[position], b.firstRows[position+1] - b.firstRows[position]
}

// recur runs one direction of a layer over b.gates.
func (b *batch) recur(output []byte, recurrent *nn.Quantized, isReverse bool) {
	width, stride, length := b.model.width, b.model.StateSize(), len(b.firstRows)-1
	b.cell = nn.Resize(b.cell, len(b.order)*width)
	clear(b.cell)
	lastFirst, lastCount := 0, 0
	for position := range length {
		if isReverse {
			position = length - 1 - position
		}
		first, count := b.rowsAt(position)
		gates := b.gates[first*3*width:]
		recurrent.Add(gates[:min(count, lastCount)*3*width], output[lastFirst*stride:], stride)
		for i := range count {
			nn.Step(output[(first+i)*stride:], b.cell[i*width:][:width], gates[i*3*width:])
		}
		lastFirst, lastCount = first, count
	}
}

// gather returns a layer's output for one phrase, in the memory of states.
func (b *batch) gather(states []byte, layer, phrase int) []byte {
	states, size, place := states[:0], b.model.StateSize(), b.places[phrase]
	for position := range len(b.firstRows) - 1 {
		first, count := b.rowsAt(position)
		if place >= count {
			break
		}
		states = append(states, b.outputs[layer][(first+place)*size:][:size]...)
	}
	return states
}
