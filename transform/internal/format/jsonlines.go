package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/format/wikitext"
)

var (
	errNoText   = errors.New(`the record has no "text"`)
	errNoObject = errors.New("JSON Lines has one whole {object} on each line; `jq -c '.[]'` makes that of an array, and `jq -c .` of indented objects")
)

// NewJSONReader reads JSON Lines: objects with "text" and perhaps "title", "url" and "id".
func NewJSONReader(r io.Reader) Reader { return &jsonReader{newLines(r)} }

type jsonReader struct{ in *lines }

func (r *jsonReader) Read() (*doc.Document, error) {
	for {
		line, err := r.in.whole()
		if err != nil {
			return nil, err
		}
		if line = strings.TrimPrefix(line, "\ufeff"); line == "" { // joined files keep their marks
			continue
		}
		d, err := decodeRecord(line)
		if err != nil {
			return nil, &Error{Line: r.in.number, Err: err, Skippable: true}
		}
		d.Line = r.in.number
		return d, nil
	}
}

// A scalar is a JSON string or number: ids and titles come as both.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*json.Number)(s)) == nil {
		return nil
	}
	return json.Unmarshal(data, (*string)(s))
}

func decodeRecord(line string) (*doc.Document, error) {
	if line[0] != '{' || line == "{" {
		return nil, errNoObject
	}
	var record struct {
		Text           *string
		ID, Title, URL scalar
	}
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch err := json.Unmarshal([]byte(line), &record); {
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("broken JSON at byte %d of the line: %w", syntax.Offset, err)
	case errors.As(err, &mismatch):
		return nil, fmt.Errorf("%q must be a string, and is a JSON %s", strings.ToLower(mismatch.Field), mismatch.Value)
	case err != nil:
		return nil, err
	case record.Text == nil:
		return nil, errNoText
	}
	d := &doc.Document{Text: *record.Text}
	d.ID, d.Title, d.URL = string(record.ID), strings.TrimSpace(string(record.Title)), string(record.URL)
	if strings.Contains(d.Text, `a href="`) { // from WikiExtractor's --json --links
		d.Text, d.Links = wikitext.Anchors(d.Text)
	}
	dropTitleLine(d)
	return d, nil
}
