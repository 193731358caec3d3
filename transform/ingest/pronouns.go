package ingest

import (
	"errors"
	"strings"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/internal/link"
	"github.com/csd/csd/transform/internal/link/coref"
)

// A PronounScore counts labelled pronouns. Precision and Recall are in per cent.
type PronounScore struct {
	Labelled  int     `json:"labelled"`
	Resolved  int     `json:"resolved"` // those that got an entity mark
	Right     int     `json:"right"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
}

// A PronounReport says how many pronouns reach the right entity.
type PronounReport struct {
	PronounScore
	ByPronoun map[string]*PronounScore `json:"by_pronoun"` // under he, she, it, they and other
	Misses    []PronounMiss            `json:"-"`
}

// A PronounMiss is a pronoun with a wrong answer, or with none.
type PronounMiss struct{ Pronoun, Answer, Sentence string }

var pronounFamilies = map[string]string{
	"he": " he him his himself ", "she": " she her hers herself ", "it": " it its itself ",
	"they": " they them their theirs themselves ",
}

// EvalPronouns measures on ELEVANT benchmarks (.jsonl) or GUM's CoNLL-U (.conllu). A pronoun is right if the
// mention that it is resolved to, or the article's subject, has its gold id. Those with no id are left out.
func EvalPronouns(paths []string, o *Ontology) (*PronounReport, error) {
	report := &PronounReport{ByPronoun: map[string]*PronounScore{}}
	linker := link.New(o.load())
	for _, path := range paths {
		if err := report.addFile(linker, path); err != nil {
			return nil, err
		}
	}
	if report.Labelled == 0 {
		return nil, &files.Error{Source: strings.Join(paths, ", "), Err: errors.New("no pronoun is labelled with an entity")}
	}
	return report, nil
}

func (r *PronounReport) addFile(linker *link.Linker, path string) error {
	file, err := files.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	read := coref.ReadELEVANT
	if files.Extension(path) == ".conllu" {
		read = coref.ReadGUM
	}
	for article, err := range read(file, path) {
		if err != nil {
			return err
		}
		for _, outcome := range coref.Outcomes(linker, article) {
			r.addOutcome(outcome)
		}
	}
	return nil
}

func (r *PronounReport) addOutcome(outcome coref.Outcome) {
	family := "other"
	for name, members := range pronounFamilies {
		if strings.Contains(members, " "+outcome.Pronoun+" ") {
			family = name
		}
	}
	if r.ByPronoun[family] == nil {
		r.ByPronoun[family] = new(PronounScore)
	}
	r.add(outcome)
	r.ByPronoun[family].add(outcome)
	if !outcome.IsRight {
		r.Misses = append(r.Misses, PronounMiss{outcome.Pronoun, outcome.Answer, outcome.Sentence})
	}
}

func (s *PronounScore) add(outcome coref.Outcome) {
	s.Labelled++
	if outcome.Answer != "" {
		s.Resolved++
	}
	if outcome.IsRight {
		s.Right++
	}
	s.Precision, s.Recall = 100*float64(s.Right)/float64(max(1, s.Resolved)), 100*float64(s.Right)/float64(s.Labelled)
}
