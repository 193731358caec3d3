package transform

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2/roaring64"

	"github.com/csd/csd/transform/qlever"
	"github.com/csd/csd/transform/rows"
)

// The formats that a Job reads; it writes all but CoNLL-U.
const (
	FormatRows   = "rows"
	FormatCoNLLU = "conllu"
	FormatQLever = "qlever"
)

// A Job is a transformation of files. The name "-" is standard input or output.
type Job struct {
	Inputs   []string // none means standard input
	From     string   // their format; empty means CoNLL-U for .conllu, else rows
	FromDocs string   // a docs file with the text of the input, if any

	Output string // empty means standard output
	To     string // its format; empty means rows
	Docs   string // where to write each sentence's text, if anywhere

	// Force and Skip are as in rows.ReadOptions.
	Force bool
	Skip  func(error) error
	// Progress, if set, is told how many more rows are done.
	Progress func(rows int)
	// Warn, if set, is told of what may be a mistake.
	Warn func(message string)
}

// HasTrees reports whether the input is CoNLL-U.
func (j Job) HasTrees() bool {
	if j.From != "" {
		return strings.EqualFold(j.From, FormatCoNLLU)
	}
	return slices.ContainsFunc(j.Inputs, func(name string) bool { return rows.Extension(name) == ".conllu" })
}

// Check finds the faults of a job that show before it runs.
func (j Job) Check() error {
	_, err := j.settle()
	return err
}

// settle checks the job and fills in its defaults.
func (j Job) settle() (Job, error) {
	j.From, j.To = strings.ToLower(j.From), strings.ToLower(j.To)
	if j.Output == "" {
		j.Output = rows.Standard
	}
	switch {
	case !slices.Contains([]string{"", FormatRows, FormatCoNLLU, FormatQLever}, j.From):
		return j, fmt.Errorf("--from must be rows, conllu or qlever, not %q; `csd ingest` turns text into rows", j.From)
	case !slices.Contains([]string{"", FormatRows, FormatQLever}, j.To):
		return j, fmt.Errorf("--to must be rows or qlever, not %q", j.To)
	case j.From == FormatQLever:
		// Whoever passes their docsfile as --docs does not want it overwritten.
		if j.FromDocs == "" && len(j.Inputs) < 2 && j.To != FormatQLever && isQLeverDocsfile(j.Docs) {
			j.FromDocs, j.Docs = j.Docs, ""
		}
		files, err := qlever.Pair(j.Inputs, j.FromDocs)
		if err != nil {
			return j, err
		}
		j.Inputs, j.FromDocs = []string{files.Words}, files.Docs
	}
	if j.Docs != "" && sameFile(j.Docs, j.Output) {
		return j, errors.New("the output and --docs must be two files")
	}
	if (len(j.Inputs) == 0 || slices.Contains(j.Inputs, rows.Standard)) && j.FromDocs == rows.Standard {
		return j, errors.New("standard input cannot be both the input and its docs file")
	}
	for _, input := range append([]string{j.FromDocs}, j.Inputs...) {
		if input != "" && input != rows.Standard && (sameFile(input, j.Output) || sameFile(input, j.Docs)) {
			return j, fmt.Errorf("%s is an input, so it cannot be an output too", input)
		}
	}
	return j, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA != nil || errB != nil {
		return filepath.Clean(a) == filepath.Clean(b)
	}
	return os.SameFile(infoA, infoB) && infoA.Mode().IsRegular()
}

func isQLeverDocsfile(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := rows.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	lines := rows.NewLines(file, name)
	return lines.Next() && !strings.Contains(lines.Text(), "\tH:")
}

// Run does a job. If it fails, the files under its outputs' names are as they were.
func (t *Transformer) Run(ctx context.Context, job Job) (Summary, error) {
	job, err := job.settle()
	if err != nil {
		return Summary{}, err
	}
	out, err := rows.Create(job.Output)
	if err != nil {
		return Summary{}, err
	}
	defer out.Close()
	outputs, docs := []*rows.Output{out}, io.Discard
	if job.Docs != "" {
		file, err := rows.Create(job.Docs)
		if err != nil {
			return Summary{}, err
		}
		defer file.Close()
		outputs, docs = append(outputs, file), file
	}
	summary, err := t.Stream(ctx, job.sentences(), job.writer(out, docs))
	if err != nil {
		return summary, err
	}
	return summary, rows.CommitAll(outputs...)
}

func (j Job) sentences() iter.Seq2[*rows.Sentence, error] {
	if j.From == FormatQLever {
		return qlever.Read(qlever.Files{Words: j.Inputs[0], Docs: j.FromDocs}, j.Skip)
	}
	var trees uint64
	sentences := rows.FromFiles(j.Inputs, func(r io.Reader, name string) iter.Seq2[*rows.Sentence, error] {
		if (Job{From: j.From, Inputs: []string{name}}).HasTrees() {
			return numbered(ReadCoNLLU(r, name), &trees)
		}
		return rows.Read(r, name, rows.ReadOptions{Force: j.Force, Skip: j.Skip})
	})
	return rows.WithDocsFile(sentences, j.FromDocs)
}

// numbered gives sentences the docs that follow *last.
func numbered(sentences iter.Seq2[*rows.Sentence, error], last *uint64) iter.Seq2[*rows.Sentence, error] {
	return func(yield func(*rows.Sentence, error) bool) {
		for s, err := range sentences {
			if err == nil {
				*last++
				s.Doc = *last
			}
			if !yield(s, err) {
				return
			}
		}
	}
}

func (j Job) writer(out, docs io.Writer) func(*rows.Sentence) error {
	write := j.rowsWriter(out, docs)
	if j.To == FormatQLever {
		write = qlever.NewWriter(out, docs).Write
		if j.Docs == "" {
			j.warn("QLever needs a docsfile too; --docs FILE writes it")
		}
	}
	return func(s *rows.Sentence) error {
		if j.Progress != nil {
			j.Progress(len(s.Rows))
		}
		return write(s)
	}
}

func (j Job) rowsWriter(out, docs io.Writer) func(*rows.Sentence) error {
	w := rows.NewWriter(out)
	var seen roaring64.Bitmap
	var previous uint64
	warned := false
	return func(s *rows.Sentence) error {
		// Docs are distinct within each input, but the output is one source.
		if len(j.Inputs) > 1 && !seen.CheckedAdd(s.Doc) {
			clash := &rows.Error{Source: s.Source, Line: s.Line, Err: fmt.Errorf(
				"doc %d is in an earlier input too, so `csd index` cannot tell them apart; transform each file by itself, or use `csd build`", s.Doc)}
			if s.Doc == previous {
				return clash // the two would pass for one sentence
			}
			if !warned {
				j.warn(clash.Error())
			}
			warned = true
		}
		previous = s.Doc
		if err := w.Write(s); err != nil || j.Docs == "" {
			return err
		}
		return rows.WriteDoc(docs, s)
	}
}

func (j Job) warn(message string) {
	if j.Warn != nil {
		j.Warn(message)
	}
}
