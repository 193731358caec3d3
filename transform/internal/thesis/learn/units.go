package learn

import "strings"

// A Unit is a chunk, or a word outside any, whose type is O.
type Unit struct {
	Span
	Type string
}

// Units cuts a sentence by its chunk tags. An I- tag that continues nothing starts a chunk.
func Units(chunks []string) []Unit {
	var units []Unit
	for i, tag := range chunks {
		kind := tag[strings.IndexByte(tag, '-')+1:]
		if last := len(units) - 1; last >= 0 && strings.HasPrefix(tag, "I-") && units[last].Type == kind {
			units[last].End++
		} else {
			units = append(units, Unit{Span{i, i + 1}, kind})
		}
	}
	return units
}
