package rank

import (
	"slices"

	"github.com/csd/csd/internal/store"
	"github.com/csd/csd/query/internal/statement"
)

// A Judgement is what ranking knows of one hit.
type Judgement struct {
	Entities []uint32
	// Marked has the answer that it is a witness of, or else the entities and those of its rows. It is not nil.
	Marked   []uint32
	IsStated bool
	// Finding is the best one, if it was asked for and there is any.
	Finding *statement.Finding
}

// Judge returns what a hit states: of an answer or, for nil, of any. It checks the sentence now if that was not done.
func (r *Ranking) Judge(hit Hit, sentence *store.Sentence, answer []uint32, withFinding bool) (j Judgement, err error) {
	s := &r.Shards[hit.Shard]
	number := s.Table.Sentence(hit.Group)
	if answer == nil {
		answer = r.only
	}
	if s.Part > 0 && answer != nil {
		answer = answer[:1]
	}
	v := s.verdictOf(number)
	if v != nil {
		j.IsStated = v.chanceOf(answer) >= statement.Sure
		for _, entity := range v.entities {
			j.Entities = append(j.Entities, entity.numbers[0])
		}
	} else if j.IsStated = s.part().isSelfEvident; s.HasAnswers() {
		m := s.members(nil)
		defer m.release()
		j.Entities = slices.Clone(m.in(s.groupsOf(number)...))
	}
	if j.Marked = slices.Clone(answer); answer == nil {
		j.Marked = append([]uint32{}, j.Entities...)
		for i := 0; v != nil && i < len(v.rows); i++ {
			j.Marked = append(j.Marked, v.rows[i].numbers...)
		}
	}
	if s.part().pattern == nil || s.part().isSelfEvident || v != nil && !withFinding {
		return j, nil
	}
	j.Finding, err = s.bestFinding(sentence, number, answer)
	j.IsStated = j.IsStated || v == nil && j.Finding != nil && j.Finding.IsStated()
	return j, err
}

func (v *verdict) chanceOf(answer []uint32) float32 {
	for _, list := range [][]scored{v.entities, v.rows} {
		if at := indexOf(list, answer); at >= 0 {
			return list[at].chance
		}
	}
	return v.chance
}

func (s *Shard) bestFinding(sentence *store.Sentence, number uint32, answer []uint32) (*statement.Finding, error) {
	c, err := s.newChecker()
	if err != nil {
		return nil, err
	}
	defer c.release()
	var best *statement.Finding
	for _, f := range c.findings(sentence, number, s.groupsOf(number)) {
		isOfAnswer := len(f.Answers) >= len(answer) && slices.Equal(f.Answers[:len(answer)], answer)
		if isOfAnswer && (best == nil || f.Chance > best.Chance) {
			best = &f
		}
	}
	return best, nil
}
