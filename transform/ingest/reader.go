package ingest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/internal/format"
	"github.com/csd/csd/transform/internal/format/wikitext"
)

// A Document is an article, or a piece of a plain text of at most 256 KB.
type Document struct {
	Source string // the file, as the user named it
	Line   int    // where the document starts in it

	ID, Title, URL string
	Text           string

	links   []wikitext.Link
	isPiece bool
	before  string
}

// WriteTo writes all that the document's rows depend on, for a hash.
func (d *Document) WriteTo(w io.Writer) (int64, error) {
	var all bytes.Buffer
	for _, field := range []string{d.ID, d.Title, d.URL, d.before, d.Text} {
		fmt.Fprintf(&all, "%d:%s", len(field), field)
	}
	for _, link := range d.links {
		fmt.Fprintf(&all, "%d-%d:%d:%s", link.Start, link.End, len(link.Target), link.Target)
	}
	all.WriteByte('\n')
	return all.WriteTo(w)
}

// A RecordError is a fault in one record, after which a Reader can go on.
type RecordError struct{ err *files.Error }

func (e *RecordError) Error() string { return e.err.Error() }

// Unwrap returns a *files.Error, which has the place.
func (e *RecordError) Unwrap() error { return e.err }

// A Reader yields the documents of a file.
type Reader struct {
	source    string
	file      io.Closer
	documents format.Reader
	redirects format.Redirects
}

// Open opens a file, or standard input for "-". It reads a MediaWiki dump once
// through for its redirects; in a pipe, links follow only the redirects before them.
func Open(path string, from Format) (*Reader, error) {
	var err error
	if from == "" {
		if from, err = formatOf(path); err != nil {
			return nil, &files.Error{Source: path, Err: err}
		}
	}
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	r := &Reader{source: path, file: file}
	switch from {
	case "":
		r.documents = format.NewTextReader(file)
	case Text:
		r.documents = format.NewPlainReader(file)
	case WikiExtractor:
		r.documents = format.NewExtractedReader(file)
	case JSONLines:
		r.documents = format.NewJSONReader(file)
	case MediaWiki:
		r.documents = format.NewDumpReader(file, &r.redirects)
		err = r.collectRedirects()
	default:
		err = fmt.Errorf("unknown format %q", from)
	}
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

func (r *Reader) collectRedirects() error {
	if info, err := os.Stat(r.source); r.source == files.Standard || err == nil && !info.Mode().IsRegular() {
		return nil
	}
	file, err := files.Open(r.source)
	if err != nil {
		return err
	}
	defer file.Close()
	return r.place(r.redirects.Collect(file))
}

// Read returns the next document, or io.EOF. After a *RecordError it may be called again.
func (r *Reader) Read() (*Document, error) {
	doc, err := r.documents.Read()
	if err != nil {
		return nil, r.place(err)
	}
	return &Document{
		Source: r.source, Line: doc.Line, ID: doc.ID, Title: doc.Title, URL: doc.URL, Text: doc.Text,
		links: doc.Links, isPiece: doc.IsPiece, before: doc.Before,
	}, nil
}

// place adds the file's name to an error.
func (r *Reader) place(err error) error {
	fault, ok := errors.AsType[*format.Error](err)
	if !ok {
		return err
	}
	placed := &files.Error{Source: r.source, Line: fault.Line, Err: fault.Err}
	if fault.Skippable {
		return &RecordError{placed}
	}
	return placed
}

// Close closes the file.
func (r *Reader) Close() error { return errors.Join(r.file.Close(), r.redirects.Close()) }
