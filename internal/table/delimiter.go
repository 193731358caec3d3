package table

import (
	"bytes"
	"errors"
	"io"
)

const (
	sampleBytes = 64 << 10
	sampleRows  = 100

	noDelimiter = '\x1f' // of a table with one column; no text holds it
)

// delimiterOf returns the sign that parts most of the first rows into the same number of cells.
func delimiterOf(start []byte) rune {
	if len(start) == sampleBytes {
		start = start[:bytes.LastIndexByte(start, '\n')+1]
	}
	// Tabs may come with quotes that mean nothing.
	best, bestFit := '\t', fitOf(bytes.ReplaceAll(start, []byte(`"`), nil), '\t')
	for _, delimiter := range "\t;,|" {
		if hint := "sep=" + string(delimiter) + "\n"; bytes.HasPrefix(start, []byte(hint)) {
			return delimiter
		}
		if f := fitOf(start, delimiter); f.isBetterThan(bestFit) {
			best, bestFit = delimiter, f
		}
	}
	if bestFit.rows == 0 {
		return noDelimiter
	}
	return best
}

// A fit says how well a delimiter parts some rows.
type fit struct {
	width int // the commonest number of cells, above one
	rows  int // that have it
}

func (f fit) isBetterThan(other fit) bool {
	return f.rows > other.rows || f.rows == other.rows && f.width > other.width
}

func fitOf(start []byte, delimiter rune) (best fit) {
	reader := newCSV(bytes.NewReader(start), delimiter)
	rowsByWidth := map[int]int{}
	narrow := 0 // the rows of one cell below the first wider one: those above it are titles
	for range sampleRows {
		cells, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
		case err != nil, len(cells) == 1 && len(bytes.TrimSpace([]byte(cells[0]))) == 0:
		case len(cells) > 1:
			rowsByWidth[len(cells)]++
			if f := (fit{len(cells), rowsByWidth[len(cells)]}); f.isBetterThan(best) {
				best = f
			}
		case best.rows > 0:
			narrow++
		}
	}
	if narrow >= best.rows {
		return fit{}
	}
	return best
}
