package format

import (
	"errors"
	"html"
	"io"
	"regexp"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/format/wikitext"
)

var (
	// WikiExtractor does not escape the quotes in a title.
	docAttribute = regexp.MustCompile(`\b(id|url)="([^"]*)"|\btitle="(.*?)"(?:\s+\w+="|\s*>$)`)

	errOutsideDoc  = errors.New(`text outside <doc …> and </doc>; plain text needs --from text`)
	errUnclosedDoc = errors.New("this <doc> has no </doc>; the file may be cut off")
)

// NewExtractedReader reads WikiExtractor's <doc> output.
func NewExtractedReader(r io.Reader) Reader { return &extractedReader{in: newLines(r)} }

// NewPlainReader reads plain text, whatever it starts with.
func NewPlainReader(r io.Reader) Reader { return &plainReader{in: newLines(r)} }

type extractedReader struct {
	in   *lines
	open *doc.Document // whose <doc> has been read
}

func (r *extractedReader) Read() (*doc.Document, error) {
	var body strings.Builder
	tooLong := false
	for {
		line, err := r.in.whole()
		d := r.open
		switch {
		case errors.Is(err, errTooLong) && d != nil:
			tooLong = true
		case errors.Is(err, io.EOF) && d != nil:
			r.open = nil
			return nil, &Error{Line: d.Line, Err: errUnclosedDoc, Skippable: true}
		case err != nil:
			return nil, err
		case strings.HasPrefix(line, "<doc "):
			if r.open = openDoc(line, r.in.number); d != nil {
				return nil, &Error{Line: d.Line, Err: errUnclosedDoc, Skippable: true}
			}
		case line == "" || strings.HasPrefix(line, "Section::::"):
		case d == nil:
			return nil, &Error{Line: r.in.number, Err: errOutsideDoc, Skippable: true}
		case line == "</doc>":
			if r.open = nil; tooLong {
				return nil, &Error{Line: d.Line, Err: errTooLong, Skippable: true}
			}
			d.Text, d.Links = wikitext.Anchors(body.String())
			dropTitleLine(d)
			return d, nil
		case body.Len()+len(line) > MaxRecordBytes:
			tooLong = true
		default:
			body.WriteString(line)
			body.WriteString("\n\n")
		}
	}
}

func openDoc(tag string, line int) *doc.Document {
	d := &doc.Document{Line: line}
	for _, attribute := range docAttribute.FindAllStringSubmatch(tag, -1) {
		switch value := html.UnescapeString(attribute[2] + attribute[3]); attribute[1] {
		case "id":
			d.ID = value
		case "url":
			d.URL = value
		default:
			d.Title = value
		}
	}
	return d
}

// dropTitleLine removes a first line that only repeats the title, unless it is all there is.
func dropTitleLine(d *doc.Document) {
	first, rest, _ := strings.Cut(d.Text, "\n")
	if strings.TrimSpace(first) != d.Title || strings.TrimSpace(rest) == "" || len(d.Links) > 0 && d.Links[0].Start <= len(first) {
		return
	}
	for i := range d.Links {
		d.Links[i].Start -= len(first) + 1
		d.Links[i].End -= len(first) + 1
	}
	d.Text = rest
}
