package rank

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/store"
	"github.com/csd/csd/query/internal/match"
	"github.com/csd/csd/query/internal/statement"
)

// A checker reads the sentences of one shard, and has them judged.
type checker struct {
	*members
	judge  *statement.Judge
	buffer store.SentenceBuffer
	finder *match.PlaceFinder
	places [][]statement.Place
	person store.Class
	named  []uint32
}

func (s *Shard) newChecker() (*checker, error) {
	model, err := statement.Embedded()
	if err != nil {
		return nil, err
	}
	c := &checker{members: s.members(nil), judge: statement.NewJudge(s.part().pattern, model), finder: s.PlaceFinder()}
	if c.places = make([][]statement.Place, len(s.part().Terms)); s.ranking.catalog != nil {
		c.person = s.ranking.catalog.Class("person")
	}
	return c, nil
}

// verdict starts from the answers that the tables list, and gives them the chances of their findings.
func (c *checker) verdict(number uint32, groups []uint32) (verdict, error) {
	sentence, err := c.read(number)
	if err != nil {
		return verdict{}, err
	}
	v, findings := c.plainVerdict(number, groups), c.findings(sentence, number, groups)
	c.dropUnlisted(&v, findings)
	for _, f := range findings {
		group := groups[f.Group]
		if f.Chance > v.chance {
			v.chance, v.group = f.Chance, group
		}
		if len(f.Answers) == 0 || f.Answers[0] == statement.NoAnswer || !f.IsListed() {
			continue
		}
		v.entities = raise(v.entities, scored{f.Answers[:1], f.Chance, group})
		if indexOf(v.rows, f.Answers) >= 0 {
			v.rows = raise(v.rows, scored{f.Answers, f.Chance, group})
		}
	}
	slices.SortStableFunc(v.entities, func(a, b scored) int { return compareChances(a.chance, b.chance) })
	return v, nil
}

// read spares the record where no entity could be its topic.
func (c *checker) read(number uint32) (*store.Sentence, error) {
	if c.HasAnswers() {
		return c.buffer.Read(c.Matches.Shard, number)
	}
	return c.buffer.ReadBare(c.Matches.Shard, number)
}

// dropUnlisted takes out the entities that are only named by the query, or only bare kinds.
func (c *checker) dropUnlisted(v *verdict, findings []statement.Finding) {
	for _, f := range findings {
		isListed := func(other statement.Finding) bool { return other.IsListed() && other.Answers[0] == f.Answers[0] }
		if f.IsListed() || slices.ContainsFunc(findings, isListed) {
			continue
		}
		isIt := func(s scored) bool { return s.numbers[0] == f.Answers[0] }
		v.entities, v.rows = slices.DeleteFunc(v.entities, isIt), slices.DeleteFunc(v.rows, isIt)
		if f.Flaw == statement.Named {
			c.named = append(c.named, f.Answers[0])
		}
	}
}

func (c *checker) findings(sentence *store.Sentence, number uint32, groups []uint32) []statement.Finding {
	if !sentence.HasTree {
		return nil
	}
	for term, places := range c.finder.Find(sentence) {
		c.places[term] = c.places[term][:0]
		for _, place := range places {
			c.places[term] = append(c.places[term], c.describe(sentence, term, place))
		}
	}
	first, _ := c.Table.Range(number)
	tokens := make([][]int32, len(groups))
	for i, group := range groups {
		tokens[i] = sentence.Groups[group-first]
	}
	if observe := c.ranking.Observe; observe != nil {
		c.judge.Observe = func(answers []uint32, e statement.Example) { observe(sentence.Text, answers, e) }
	}
	return c.judge.Findings(&sentence.Sentence, tokens, c.places)
}

// describe adds to a place what the catalog knows of its entity.
func (c *checker) describe(sentence *store.Sentence, term int, at match.Place) statement.Place {
	place := statement.Place{Start: at.Start, End: at.End, Answer: statement.NoAnswer}
	if term == c.part().TimeTerm() {
		place.Answer = c.part().timeNumber(sentence.Tokens[at.Start].Text)
	}
	if at.Mention == match.NoMention {
		return place
	}
	place.Mention = &sentence.Mentions[at.Mention]
	place.Entity = place.Mention.Entities[at.Entity]
	column := slices.Index(c.part().classes, term)
	if column < 0 {
		return place
	}
	id := sentence.MentionIDs[at.Mention][at.Entity]
	number := c.Entities.Number(id)
	if column == 0 && c.has(id) || column > 0 && c.IsAnswerOf(term, id) {
		place.Answer = number
	}
	place.IsPerson, place.IsBroad = c.Entities.Is(id, c.person), c.ranking.catalog.IsBroad(number)
	place.IsTopic = isTopic(place.Entity.Name, sentence.Record.Title)
	return place
}

// isTopic holds for Peru in "Peru" and in "History of Peru".
func isTopic(name, title string) bool {
	name = strings.ReplaceAll(name, "_", " ")
	return strings.EqualFold(name, title) || strings.HasSuffix(title, " "+name) || strings.HasPrefix(title, name+" (")
}

func compareChances(a, b float32) int {
	switch {
	case a > b:
		return -1
	case a < b:
		return 1
	}
	return 0
}
