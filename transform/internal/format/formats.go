package format

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/csd/csd/internal/codec"
	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/internal/pipeline"
	"github.com/csd/csd/transform/internal/format/conllu"
	"github.com/csd/csd/transform/internal/format/qlever"
	"github.com/csd/csd/transform/rows"
)

// The names of the formats that other packages ask for.
const (
	Rows   = "rows"
	CoNLLU = "conllu"
	QLever = "qlever"
)

// A format is one row of the table.
type format struct {
	name       string
	aliases    []string
	extensions []string
	isLinked   bool // as in pipeline.File
	read       func(job) iter.Seq2[*doc.Document, error]
}

// A job is the reading of one file.
type job struct {
	pipeline.File
	pipeline.Reading
	pipeline.Reports
}

var formats = []format{
	{name: "text", aliases: []string{"txt"}, read: records(NewPlainReader)},
	{name: "wikiextractor", read: records(NewExtractedReader)},
	{name: "jsonl", aliases: []string{"ndjson", "json"}, extensions: []string{".jsonl", ".ndjson", ".json"}, read: records(NewJSONReader)},
	{name: "mediawiki", aliases: []string{"xml"}, extensions: []string{".xml"}, read: readDump},
	{name: Rows, extensions: []string{".rows", ".words", ".tsv", ".words-unsorted"}, isLinked: true, read: readRows},
	{name: CoNLLU, extensions: []string{".conllu"}, read: readTrees},
	{name: QLever, isLinked: true, read: readQLever},
}

// Table is the formats as a pipeline asks for them.
type Table struct{}

// Names calls Names.
func (Table) Names() []string { return Names() }

// List calls List.
func (Table) List(in pipeline.Input) (pipeline.Listing, error) { return List(in) }

// Read calls Read.
func (Table) Read(f pipeline.File, reading pipeline.Reading, reports pipeline.Reports) iter.Seq2[*doc.Document, error] {
	return Read(f, reading, reports)
}

// Names returns the names of the formats.
func Names() []string {
	names := make([]string, len(formats))
	for i := range formats {
		names[i] = formats[i].name
	}
	return names
}

// Named returns the usual name of the format that a user named, and whether it brings its own mentions.
func Named(name string) (usual string, isLinked bool, err error) {
	if name == "" {
		return "", false, nil
	}
	f := named(strings.ToLower(name))
	if f == nil {
		return "", false, fmt.Errorf("there is no format %q; choose from %s", name, strings.Join(Names(), ", "))
	}
	return f.name, f.isLinked, nil
}

func named(name string) *format {
	for i := range formats {
		if f := &formats[i]; f.name == name || slices.Contains(f.aliases, name) {
			return f
		}
	}
	return nil
}

// Of returns the format that a file's name tells. It is empty for text, which may still turn out to be WikiExtractor's.
func Of(path string) (name string, isLinked bool) {
	extension := files.Extension(path)
	if strings.HasPrefix(extension, ".xml-p") { // the parts of a dump are named like .xml-p1p41242
		extension = ".xml"
	}
	for _, f := range formats {
		if slices.Contains(f.extensions, extension) {
			return f.name, f.isLinked
		}
	}
	return "", false
}

// Read yields the documents of a file, and ends after the first error that is not skipped.
func Read(f pipeline.File, reading pipeline.Reading, reports pipeline.Reports) iter.Seq2[*doc.Document, error] {
	if known := named(f.Format); known != nil {
		return known.read(job{f, reading, reports})
	}
	return refusingRows(records(NewTextReader)(job{f, reading, reports}))
}

// rowsPattern keeps rows on standard input, or under an odd name, from being indexed as prose.
var rowsPattern = regexp.MustCompile(`\A(?:[^\t\n]+\t\d+\t[\d.]+\t\d+[^\n]*\n){3}`)

func refusingRows(documents iter.Seq2[*doc.Document, error]) iter.Seq2[*doc.Document, error] {
	return func(yield func(*doc.Document, error) bool) {
		first := true
		for d, err := range documents {
			if err == nil && first && rowsPattern.MatchString(d.Text) {
				err = errors.New("this looks like rows; pass --from rows, or --from text if it is text")
				d, err = nil, &files.Error{Source: d.Source, Err: err}
			}
			if first = false; !yield(d, err) || err != nil {
				return
			}
		}
	}
}

// opened passes the text of a job's file to read.
func opened(j job, read func(io.Reader) iter.Seq2[*doc.Document, error]) iter.Seq2[*doc.Document, error] {
	return func(yield func(*doc.Document, error) bool) {
		file, err := files.Open(j.Path)
		if err != nil {
			yield(nil, err)
			return
		}
		defer file.Close()
		read(file)(yield)
	}
}

// records reads a format that has a Reader.
func records(newReader func(io.Reader) Reader) func(job) iter.Seq2[*doc.Document, error] {
	return func(j job) iter.Seq2[*doc.Document, error] {
		return opened(j, func(r io.Reader) iter.Seq2[*doc.Document, error] { return j.drain(newReader(r)) })
	}
}

func (j job) drain(reader Reader) iter.Seq2[*doc.Document, error] {
	return func(yield func(*doc.Document, error) bool) {
		for {
			d, err := reader.Read()
			switch {
			case errors.Is(err, io.EOF):
				return
			case err == nil:
				if d.Source = j.Path; !yield(d, nil) {
					return
				}
			default:
				if err = j.place(err); err != nil {
					yield(nil, err)
					return
				}
			}
		}
	}
}

// place adds the file's name to an error, or returns nil if it is skipped.
func (j job) place(err error) error {
	fault, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	err = &files.Error{Source: j.Path, Line: fault.Line, Err: fault.Err}
	if fault.Skippable && j.Skip != nil {
		return j.Skip(err)
	}
	return err
}

// readDump reads a dump once through for its redirects. In a pipe, links follow only the redirects before them.
func readDump(j job) iter.Seq2[*doc.Document, error] {
	return func(yield func(*doc.Document, error) bool) {
		var redirects Redirects
		defer redirects.Close()
		if err := j.collectRedirects(&redirects); err != nil {
			yield(nil, err)
			return
		}
		records(func(r io.Reader) Reader { return NewDumpReader(r, &redirects) })(j)(yield)
	}
}

func (j job) collectRedirects(redirects *Redirects) error {
	if info, err := os.Stat(j.Path); j.Path == files.Standard || err == nil && !info.Mode().IsRegular() {
		return nil
	}
	file, err := files.Open(j.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	return j.place(redirects.Collect(file))
}

func readTrees(j job) iter.Seq2[*doc.Document, error] {
	return opened(j, func(r io.Reader) iter.Seq2[*doc.Document, error] { return conllu.Documents(r, j.Path) })
}

func readRows(j job) iter.Seq2[*doc.Document, error] {
	sentences := rows.ReadFiles([]string{j.Path}, rows.ReadOptions{Force: j.Force, Skip: j.Skip})
	return decoded(rows.WithDocsFile(sentences, j.Docs))
}

func readQLever(j job) iter.Seq2[*doc.Document, error] {
	return decoded(qlever.Read(qlever.Files{Words: j.Path, Docs: j.Docs}, j.Skip))
}

func decoded(sentences iter.Seq2[*rows.Sentence, error]) iter.Seq2[*doc.Document, error] {
	return func(yield func(*doc.Document, error) bool) {
		var decoder codec.Decoder
		for s, err := range sentences {
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(decoder.Document(s), nil) {
				return
			}
		}
	}
}
