package export

import (
	"encoding/json"

	"github.com/csd/csd/internal/files"
)

// lines is a file with one JSON value a line.
type lines struct {
	file *files.Output
	json *json.Encoder
}

func createLines(name string) (*lines, error) {
	file, err := files.Create(name)
	if err != nil {
		return nil, err
	}
	l := &lines{file, json.NewEncoder(file)}
	l.json.SetEscapeHTML(false)
	return l, nil
}

func (l *lines) add(s *sentence) error {
	s.Fields = asGiven(s.stored.Record.Fields)
	return l.json.Encode(s)
}

func (l *lines) commit() error { return l.file.Commit() }

func (l *lines) close() error { return l.file.Close() }
