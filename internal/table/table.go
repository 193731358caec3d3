// Package table reads the rows of delimited text and of XLSX workbooks, as people save them.
// It leaves it to the caller to tell the header from the titles above it.
package table

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/csd/csd/internal/files"
)

// A Row has at least one cell that is not empty, and its last is such a one.
type Row struct {
	Sheet string // empty in delimited text
	Line  int    // where it starts, or its number in the sheet
	Cells []string

	// Delimiter is what parted the cells, or 0 in a workbook.
	Delimiter rune
}

// Cell returns a cell without the spaces around it. It is empty if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[column])
}

// Column returns the first column whose cell is one of the names, in any letter case, or -1.
func (r Row) Column(names ...string) int {
	for column := range r.Cells {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, r.Cell(column)) }) {
			return column
		}
	}
	return -1
}

// trim drops the empty cells at the end, and reports whether any are left.
func (r *Row) trim() bool {
	for len(r.Cells) > 0 && r.Cell(len(r.Cells)-1) == "" {
		r.Cells = r.Cells[:len(r.Cells)-1]
	}
	return len(r.Cells) > 0
}

// A RowError is a fault in one row. More rows may follow it; any other error is the last thing yielded.
type RowError = files.RecordError

// IsWorkbook reports whether a file's name says that it is an XLSX workbook.
func IsWorkbook(name string) bool {
	return files.Extension(name) == ".xlsx" || files.Extension(name) == ".xlsm"
}

// Read yields the rows of a file, which may be compressed: of a workbook if its
// name says so, and else of delimited text. Errors name the file and the line.
func Read(path string) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		file, err := files.OpenRaw(path)
		if err == nil {
			file, err = files.Decompress(file, path)
		}
		if err != nil {
			yield(Row{}, placed(err, path, 0))
			return
		}
		defer file.Close()
		if IsWorkbook(path) {
			Workbook(file, path)(yield)
		} else {
			Delimited(file, path)(yield)
		}
	}
}

func placed(err error, source string, line int) *files.Error {
	if already, ok := errors.AsType[*files.Error](err); ok {
		return already
	}
	return &files.Error{Source: source, Line: line, Err: err}
}
