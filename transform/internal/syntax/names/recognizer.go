package names

import (
	"math"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/syntax/nn"
)

// A Recognizer holds the scratch space for one goroutine.
type Recognizer struct {
	model *Model

	candidates     []candidate
	vectors        [][vectorSize]float32
	hasVector      []bool
	input          []byte
	hidden, scores []float32
}

// NewRecognizer returns a recognizer that uses the model.
func (m *Model) NewRecognizer() *Recognizer { return &Recognizer{model: m} }

// AppendNames appends the names among tokens that have the embedded parser's tags and heads.
// states has that parser's state for each, and the first token has the number offset.
func (r *Recognizer) AppendNames(names []doc.Name, tokens []doc.Token, states []byte, offset int) []doc.Name {
	r.score(tokens, states)
	for start := 0; start < len(r.candidates); start++ {
		end := r.nameEnd(start)
		if end == start {
			continue
		}
		kind, chance := r.judge(start, end)
		if kind != nationality && chance >= leastChance {
			first := offset + r.candidates[start].word
			names = append(names, doc.Name{Start: first, End: first + end - start, Kind: kind, Chance: chance})
		}
		start = end - 1
	}
	return names
}

// score runs the network on the candidates.
func (r *Recognizer) score(tokens []doc.Token, states []byte) {
	r.candidates = appendCandidates(r.candidates[:0], tokens)
	r.readInput(tokens, states)
	n := len(r.candidates)
	r.hidden, r.scores = nn.Resize(r.hidden, n*hiddenSize), nn.Resize(r.scores, n*outputSize)
	r.model.hidden.Apply(r.hidden, r.input)
	if r.input = r.input[:n*hiddenSize]; n > 0 {
		nn.ToBytes(r.input, r.hidden, 0, hiddenCeiling)
	}
	r.model.output.Apply(r.scores, r.input)
	for i := range n {
		softmax(r.outputs(i)[:firstKind])
	}
}

func (r *Recognizer) outputs(candidate int) []float32 {
	return r.scores[candidate*outputSize:][:firstKind+kindCount]
}

func (r *Recognizer) readInput(tokens []doc.Token, states []byte) {
	r.vectors, r.hasVector = nn.Resize(r.vectors, len(tokens)), nn.Resize(r.hasVector, len(tokens))
	clear(r.hasVector)
	r.input = r.input[:0]
	st := sentenceStyle(tokens)
	for i := range r.candidates {
		c := &r.candidates[i]
		r.input = append(r.input, states[c.word*StateSize:][:StateSize]...)
		for _, window := range c.windows {
			for word := window.start; word < window.end; word++ {
				if !r.hasVector[word] {
					r.model.embed(&r.vectors[word], r.model.lexicon.features(&tokens[word], st.at(word)))
					r.hasVector[word] = true
				}
			}
			r.input = appendMean(r.input, r.vectors[window.start:window.end])
		}
	}
}

func (m *Model) embed(vector *[vectorSize]float32, f features) {
	clear(vector[:])
	nn.AddInt8(vector[:], m.meanings[f.word*meaningSize:][:meaningSize], meaningStep)
	for _, spelling := range f.spellings {
		nn.AddInt8(vector[meaningSize:], m.spellings[int(spelling)*spellingSize:][:spellingSize], spellingStep)
	}
}

// appendMean appends the mean of the vectors, clipped to -1..1.
func appendMean(input []byte, vectors [][vectorSize]float32) []byte {
	var sum [vectorSize]float32
	for i := range vectors {
		nn.AddScaled(sum[:], vectors[i][:], 1)
	}
	var mean [vectorSize]byte
	count := float32(max(len(vectors), 1))
	nn.ToBytes(mean[:], sum[:], -count, count)
	return append(input, mean[:]...)
}

// nameEnd returns the candidate after the name that starts at this one, or itself if none does.
func (r *Recognizer) nameEnd(start int) int {
	if r.outputs(start)[outside] > 1-leastGuess {
		return start
	}
	end := start + 1
	for ; end < len(r.candidates) && r.candidates[end].word == r.candidates[end-1].word+1; end++ {
		if place := r.outputs(end); place[continues] < max(place[outside], place[begins]) {
			break
		}
	}
	return end
}

// judge returns the kind of the candidates from start up to end, and the chance that they are such a name.
func (r *Recognizer) judge(start, end int) (doc.NameKind, float32) {
	var kinds kindChances
	isName, count := float32(0), float32(end-start)
	for i := start; i < end; i++ {
		isName += (1 - r.outputs(i)[outside]) / count
		for kind, score := range r.outputs(i)[firstKind:] {
			kinds[kind] += score / count
		}
	}
	softmax(kinds[:])
	kind, chance := kinds.best()
	return kind, isName * chance
}

// softmax turns scores into probabilities, in place.
func softmax(scores []float32) {
	const negligible = -12
	top, sum := scores[0], float32(0)
	for _, score := range scores {
		if score > top {
			top = score
		}
	}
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
