// Package ingest turns text and dumps into sentences with SUSI's entity marks.
//
// A Reader yields the documents of a file, which is cheap. An Annotator then
// turns each into sentences, whose rows depend on nothing but that document and
// the Ontology, so documents can be spread over workers and cached by their hash.
// A Job does both for whole files.
package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"sync"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/internal/parallel"
	"github.com/csd/csd/transform/rows"
)

// A Job turns files into one file of rows, whose docs count from 1. The name "-" is standard input or output.
type Job struct {
	Inputs   []string // paths and folders; none means standard input
	Format   Format
	Ontology []string // as for LoadOntology

	Output string // empty means standard output
	Docs   string // where to write each sentence's text, if anywhere

	Workers int // 0 means one for each core
	// Skip, if set, is given each *RecordError. The record is left out if Skip returns nil.
	Skip func(error) error
	// Progress, if set, is told how many more sentences are done.
	Progress func(sentences int)
}

// A Summary counts what a Job wrote.
type Summary struct {
	Sentences int64 `json:"sentences"`
	Words     int64 `json:"words"` // with punctuation
	Mentions  int64 `json:"mentions"`
	Rows      int64 `json:"rows"`
}

// ErrClash is the error for a Job that would write over its own input or output.
var ErrClash = errors.New("each output needs a file of its own")

// Run does the job. If it fails, the files under its outputs' names are as they were.
func (j Job) Run(ctx context.Context) (Summary, error) {
	paths, err := j.paths()
	if err != nil {
		return Summary{}, err
	}
	o, err := LoadOntology(j.Ontology...)
	if err != nil {
		return Summary{}, err
	}
	out, err := files.Create(cmp.Or(j.Output, files.Standard))
	if err != nil {
		return Summary{}, err
	}
	defer out.Close()
	outputs, docs := []*files.Output{out}, io.Writer(nil)
	if j.Docs != "" {
		file, err := files.Create(j.Docs)
		if err != nil {
			return Summary{}, err
		}
		defer file.Close()
		outputs, docs = append(outputs, file), file
	}
	summary, err := j.write(j.annotate(ctx, paths, o), rows.NewWriter(out), docs)
	if err != nil {
		return summary, err
	}
	return summary, files.CommitAll(outputs...)
}

func (j Job) paths() (paths []string, err error) {
	output := cmp.Or(j.Output, files.Standard)
	if files.SameFile(output, j.Docs) {
		return nil, fmt.Errorf("%w: the rows and the docs would both go to %s", ErrClash, j.Docs)
	}
	if len(j.Inputs) == 0 {
		return []string{files.Standard}, nil
	}
	for _, input := range j.Inputs {
		found, err := Files(input)
		if err != nil {
			return nil, err
		}
		paths = append(paths, found...)
	}
	for _, file := range slices.Concat(j.Ontology, paths) {
		if file != files.Standard && (files.SameFile(file, output) || files.SameFile(file, j.Docs)) {
			return nil, fmt.Errorf("%w: %s is an input", ErrClash, file)
		}
	}
	return paths, nil
}

func (j Job) annotate(ctx context.Context, paths []string, o *Ontology) iter.Seq2[[]*rows.Sentence, error] {
	const batchBytes = 8 << 10
	var mutex sync.Mutex
	var idle []*Annotator
	take := func() (a *Annotator) {
		mutex.Lock()
		defer mutex.Unlock()
		if len(idle) == 0 {
			return o.NewAnnotator()
		}
		a, idle = idle[0], idle[1:]
		return a
	}
	options := parallel.Options[*Document]{
		Workers: j.Workers,
		Weight:  func(d *Document) float64 { return float64(len(d.Text)+100) / batchBytes },
	}
	return parallel.Map(ctx, j.documents(paths), options, func(d *Document) []*rows.Sentence {
		a := take()
		sentences := slices.Collect(a.Sentences(d))
		mutex.Lock()
		defer mutex.Unlock()
		idle = append(idle, a)
		return sentences
	})
}

func (j Job) documents(paths []string) iter.Seq2[*Document, error] {
	return func(yield func(*Document, error) bool) {
		for _, file := range paths {
			if !j.yieldFile(file, yield) {
				return
			}
		}
	}
}

func (j Job) yieldFile(path string, yield func(*Document, error) bool) bool {
	r, err := Open(path, j.Format)
	if err != nil {
		yield(nil, err)
		return false
	}
	defer r.Close()
	for {
		doc, err := r.Read()
		if _, bad := errors.AsType[*RecordError](err); bad && j.Skip != nil {
			if err = j.Skip(err); err == nil {
				continue
			}
		}
		if errors.Is(err, io.EOF) {
			return true
		}
		if !yield(doc, err) || err != nil {
			return false
		}
	}
}

func (j Job) write(documents iter.Seq2[[]*rows.Sentence, error], out *rows.Writer, docs io.Writer) (summary Summary, _ error) {
	for sentences, err := range documents {
		if err != nil {
			return summary, err
		}
		for _, s := range sentences {
			summary.add(s)
			s.Doc = uint64(summary.Sentences)
			if err = out.Write(s); err == nil && docs != nil {
				err = rows.WriteDoc(docs, s)
			}
			if err != nil {
				return summary, err
			}
		}
		if j.Progress != nil {
			j.Progress(len(sentences))
		}
	}
	return summary, nil
}

func (s *Summary) add(sentence *rows.Sentence) {
	s.Sentences++
	s.Rows += int64(len(sentence.Rows))
	for i := range sentence.Rows {
		switch sentence.Rows[i].Kind {
		case rows.Word:
			s.Words++
		case rows.EndMark:
			s.Mentions++
		}
	}
}
