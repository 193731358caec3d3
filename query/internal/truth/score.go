package truth

import "github.com/csd/csd/transform/rows"

// A Pair is an entity and the sentence that is its witness, each by its letters
// and digits alone: a rebuild may change the spaces. In a Judge, an empty side
// stands for any.
type Pair struct{ entity, text string }

// NewPair returns a pair. The entity is empty for a hit that has none.
func NewPair(entity, text string) Pair { return Pair{rows.Key(entity), rows.Key(text)} }

// Pair returns what a line says is right.
func (l Line) Pair() Pair { return NewPair(l.Entity, l.Text) }

// Counts are the columns True, False-Neg and False-Pos of the thesis's table.
type Counts struct{ True, Missed, False int }

// A Judge knows the right answers to one query.
type Judge struct {
	right    map[Pair][]int // the numbers of their lines
	entities map[string]bool
	hasTexts bool
}

// NewJudge returns the judge for the lines about one query.
func NewJudge(lines []Line) *Judge {
	j := &Judge{right: map[Pair][]int{}, entities: map[string]bool{}}
	for _, line := range lines {
		pair := line.Pair()
		if pair != (Pair{}) {
			j.right[pair] = append(j.right[pair], line.Number)
		}
		if pair.entity != "" {
			j.entities[pair.entity] = true
		}
		j.hasTexts = j.hasTexts || pair.text != ""
	}
	return j
}

// Lines returns the numbers of the lines that have just this pair.
func (j *Judge) Lines(found Pair) []int { return j.right[found] }

// Approving returns the pairs of the lines that make a found pair right.
func (j *Judge) Approving(found Pair) (approving []Pair) {
	for _, pair := range [...]Pair{found, {entity: found.entity}, {text: found.text}} {
		if j.right[pair] != nil {
			approving = append(approving, pair)
		}
	}
	return approving
}

// ByEntity scores the entities found, whatever their witnesses. It reports
// false if the truth has only sentences.
func (j *Judge) ByEntity(found []Pair) (Counts, bool) {
	met, wrong := map[string]bool{}, map[string]bool{}
	for _, pair := range found {
		if j.entities[pair.entity] {
			met[pair.entity] = true
		} else if pair.entity != "" && j.right[Pair{text: pair.text}] == nil {
			wrong[pair.entity] = true
		}
	}
	return Counts{len(met), len(j.entities) - len(met), len(wrong)}, len(j.entities) > 0 || !j.hasTexts
}

// ByWitness counts the lines that a found pair meets, those that none does, and
// the pairs that meet no line. It reports false if the truth has only entities.
func (j *Judge) ByWitness(found []Pair) (Counts, bool) {
	met, wrong := map[Pair]bool{}, map[Pair]bool{}
	for _, pair := range found {
		approving := j.Approving(pair)
		for _, line := range approving {
			met[line] = true
		}
		if approving == nil {
			wrong[pair] = true
		}
	}
	return Counts{len(met), len(j.right) - len(met), len(wrong)}, j.hasTexts || len(j.entities) == 0
}
