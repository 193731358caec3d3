package build

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strconv"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/ingest"
	"github.com/csd/csd/transform/rows"
)

// An item is the least input that can be worked on by itself: a document of
// text, or one sentence of the other formats.
type item struct {
	document *ingest.Document
	sentence *rows.Sentence
}

// words is an estimate.
func (it item) words() int {
	if it.document != nil {
		return 1 + len(it.document.Text)/bytesPerWord
	}
	return it.sentence.Size()
}

// appendTo appends all that the item's share of a shard depends on, for a hash.
func (it item) appendTo(buffer *bytes.Buffer) {
	if it.document != nil {
		_, _ = it.document.WriteTo(buffer) // a Buffer does not fail
		return
	}
	s := it.sentence
	b := strconv.AppendUint(buffer.AvailableBuffer(), s.Doc, 10)
	for _, field := range [...]string{s.Title, s.URL, s.Text} {
		b = append(append(b, 0), field...)
	}
	for i := range s.Rows {
		b = append(append(b, '\n'), s.Rows[i].Word...)
		b = append(append(b, '\t'), s.Rows[i].Rest...)
	}
	if s.Analysis != nil {
		b = fmt.Append(b, s.Analysis)
	}
	buffer.Write(b)
}

func (b *builder) items(f file, skip func(error) error) iter.Seq2[item, error] {
	if f.isText() {
		return documents(f, skip)
	}
	return func(yield func(item, error) bool) {
		in := transform.Input{Files: []string{f.Path}, Format: f.Format, Docs: f.Docs, Force: b.Force, Skip: skip}
		for s, err := range in.Sentences() {
			if !yield(item{sentence: s}, err) {
				return
			}
		}
	}
}

func documents(f file, skip func(error) error) iter.Seq2[item, error] {
	return func(yield func(item, error) bool) {
		reader, err := ingest.Open(f.Path, ingest.Format(f.Format))
		if err != nil {
			yield(item{}, err)
			return
		}
		defer reader.Close()
		for first := true; ; first = false {
			document, err := reader.Read()
			if _, bad := errors.AsType[*ingest.RecordError](err); bad {
				if err = skip(err); err == nil {
					continue
				}
			}
			if err == nil && first && f.Format == "" && rowsPattern.MatchString(document.Text) {
				err = &files.Error{Source: f.Path, Err: errors.New("this looks like rows; pass --from rows, or --from text if it is text")}
			}
			if errors.Is(err, io.EOF) || !yield(item{document: document}, err) || err != nil {
				return
			}
		}
	}
}

// rowsPattern keeps rows on standard input, or under an odd name, from being indexed as prose.
var rowsPattern = regexp.MustCompile(`\A(?:[^\t\n]+\t\d+\t[\d.]+\t\d+[^\n]*\n){3}`)
