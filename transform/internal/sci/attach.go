package sci

import "strings"

// attachment returns the noun phrase nearest before a span, or nil.
func (b *builder) attachment(span Span) *Node {
	end := span.Start
	for end > 0 && !strings.HasSuffix(b.Chunks[end-1], "-NP") {
		end--
	}
	if end == 0 {
		return nil
	}
	start := end - 1
	for start > 0 && (b.Chunks[start] == "I-NP" || b.Tags[start] == "POS") {
		start--
	}
	return &Node{Words: appendRange(nil, start, end)}
}
