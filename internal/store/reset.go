package store

// Reset empties the writer, but keeps its larger buffers: growing them anew for each shard would
// be most of a build's garbage. A field that is not named here starts from nothing.
func (w *Writer) Reset() {
	if w.Len() == 0 && w.redirects.Len() == 0 {
		return
	}
	for i := range w.fields {
		p := &w.fields[i]
		*p = postings{terms: p.terms.emptied(), states: p.states[:0], log: p.log[:0], inverted: p.inverted}
	}
	v, e := &w.vocabulary, &w.entities
	clear(e.all)
	clear(e.recent)
	*w = Writer{
		fields: w.fields,
		vocabulary: vocabulary{
			forms: v.forms.emptied(), termEnds: v.termEnds[:0], terms: v.terms[:0], counts: v.counts[:0], tags: v.tags[:0],
		},
		entities:  entityWriter{all: e.all[:0], known: e.known.emptied(), recent: e.recent},
		sentences: draft{w.sentences.entries[:0], w.sentences.ends[:0]},
		starts:    w.starts[:0], lengths: w.lengths[:0], entitySlots: w.entitySlots[:0], entityLists: w.entityLists[:1],
	}
}

func (n *numbering) emptied() numbering {
	clear(n.numbers)
	clear(n.strings)
	return numbering{numbers: n.numbers, strings: n.strings[:0]}
}
