package table

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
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
	var widths []int
	for range sampleRows {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil && (len(cells) > 1 || strings.TrimSpace(cells[0]) != "") {
			widths = append(widths, len(cells))
		}
	}
	rowsByWidth := map[int]int{}
	for _, width := range widths {
		rowsByWidth[width]++
		if f := (fit{width, rowsByWidth[width]}); width > 1 && f.isBetterThan(best) {
			best = f
		}
	}
	// Rows of one cell at the top are titles, or else the start of a single column whose sentences have commas.
	titles := slices.IndexFunc(widths, func(width int) bool { return width > 1 })
	below, narrow := len(widths)-titles, rowsByWidth[1]-titles
	if narrow >= best.rows || titles > 0 && (best.rows == 1 || best.rows*3 < below*2) {
		return fit{}
	}
	return best
}
