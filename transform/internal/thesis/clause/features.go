package clause

import "github.com/csd/csd/transform/internal/thesis/learn"

// A gap lies before the word of its number: a clause starts at one gap and ends at another.

// surroundings are the symbols on either side of a gap.
type surroundings struct {
	word, tag, kind, head, mark, verb, verbHead learn.Key
	kinds, marks                                [4]learn.Key // the nearest one to four
}

func (v *view) around(gap int) (left, right *surroundings) {
	if v.sides == nil {
		v.sides = make([][2]surroundings, v.size+1)
		previous := -1
		for at, count := range v.before {
			v.sides[at][0] = v.side(at-1, previous, count.marks-1, count.verbs-1, -1)
			v.sides[at][1] = v.side(at, v.unitOf[at], count.marks, count.verbs, 1)
			previous = v.unitOf[at]
		}
	}
	return &v.sides[gap][0], &v.sides[gap][1]
}

func (v *view) side(word, unit, mark, verb, step int) surroundings {
	s := surroundings{
		word: v.words.At(word), tag: v.tags.At(word), kind: v.kinds.At(unit), head: v.heads.At(unit),
		mark: v.marks.At(mark), verb: v.verbs.At(verb), verbHead: v.verbHeads.At(verb),
	}
	for i := range s.kinds {
		s.kinds[i], s.marks[i] = v.Run(v.kinds, unit, i+1, step), v.Run(v.marks, mark, i+1, step)
	}
	return s
}

// gapFeatures adds what tells whether any clause starts or ends at a gap.
func (v *view) gapFeatures(gap int) {
	l, r := v.around(gap)
	chunk, unit := v.chunks.At(gap), v.unitOf[gap]
	v.Window("w", v.words, gap, 2)
	v.Window("p", v.tags, gap, 3)
	v.Window("h", v.heads, unit, 2)
	v.Grams("cc", v.chunks, gap, -2, 1, 2)
	v.Grams("ww", v.words, gap, -2, 1, 2)
	v.Grams("pp", v.tags, gap, -2, 2, 2)
	v.Grams("ppp", v.tags, gap, -3, 2, 3)
	v.Add("wp", l.word, r.tag)
	v.Add("pw", l.tag, r.word)
	v.Add("wpc", r.word, r.tag, chunk)
	v.Add("w+p", r.word, v.tags.At(gap+1))
	v.Add("p+w", r.tag, v.words.At(gap+1))
	v.Add("h-2", v.heads.At(unit-2), l.word, r.kind)
	v.Add("ht", l.tag, r.kind, v.headTags.At(unit), v.kinds.At(unit+1), v.headTags.At(unit+1))
	for i := range l.kinds {
		size := v.Number(i)
		v.Add("k<", size, l.kinds[i], r.kind, chunk)
		v.Add("k>", size, r.kinds[i], l.kind, chunk)
		v.Add("k>>", size, r.kinds[i], chunk)
		v.Add("m<", size, l.marks[i], r.kind, chunk)
		v.Add("m>", size, r.marks[i], l.kind, chunk)
	}
	for i := range 3 {
		size := v.Number(i)
		v.Add("wk>", size, l.word, r.kinds[i])
		v.Add("w>k", size, r.word, r.kinds[i])
		v.Add("vk>", size, l.verbHead, l.kind, r.kinds[i])
		v.Add("mm", size, l.marks[i], r.marks[1], chunk)
	}
	v.Add("kk", l.kinds[1], r.kinds[1])
	v.Add("kkk", l.kinds[1], r.kinds[2])
	v.Add("wm>", l.word, r.kind, r.mark)
	v.Add("vm>", l.verbHead, l.kind, r.kind, r.mark)
	v.Add("vv", l.verb, r.verb, l.kind, r.kind)
	v.Add("v>", r.verbHead, l.kind, r.kind)
	v.Add("v<", l.verbHead, r.kind)
	here, all := v.before[gap], v.before[v.size]
	before, after := v.count(here.finites), v.count(all.finites-here.finites)
	v.Add("f", before, after, l.kind, r.kind, chunk)
	v.Add("fk", before, r.kinds[1], chunk)
	v.Add("fo", v.count(here.finites-here.openers), v.count(all.finites-here.finites-all.openers+here.openers), l.kind,
		r.kind)
	v.Add("fm", before, after, l.mark, r.marks[1])
	v.Add("first", v.kinds.At(0), before, r.kinds[1])
	v.Add("q", v.count(here.quotes), v.count(here.brackets), l.kind, r.kind)
}

// spanFeatures adds what tells whether a start and an end belong to one clause.
func (v *view) spanFeatures(s learn.Span) {
	before, first := v.around(s.Start)
	last, after := v.around(s.End)
	from, to := v.before[s.Start], v.before[s.End]
	marks, verbs := v.marks[from.marks:to.marks], v.verbs[from.verbs:to.verbs]
	opening, closing := v.Extend(before.kind, first.kind), v.Extend(last.kind, after.kind)
	markPattern, verbPattern := v.Outline(marks), v.Outline(verbs)
	length := v.Number(learn.Bucket(s.End - s.Start))
	finites, commas := v.count(to.finites-from.finites), v.count(to.commas-from.commas)
	v.Add("span")
	v.Add("units", v.Outline(v.kinds[v.unitOf[s.Start]:v.unitOf[s.End-1]+1]))
	v.Add("marks", markPattern)
	v.Add("marks<", markPattern, opening)
	v.Add("marks>", markPattern, after.kind)
	v.Add("marks<>", markPattern, before.kind, after.kind)
	v.Add("verbs", verbPattern, opening)
	v.Add("verbs>", verbPattern, after.kinds[1])
	v.Add("length", length, opening)
	v.Add("length>", length, after.kind)
	v.Add("quotes", v.Number(to.quotes-from.quotes), v.count(from.quotes), last.kind)
	v.Add("brackets", v.Number(to.brackets-from.brackets))
	v.Add("commas", commas, before.kind, after.kind)
	v.Add("commas<", commas, opening)
	v.Add("finites", finites, opening, after.kind)
	v.Add("surplus", v.count(to.finites-from.finites-to.openers+from.openers), v.count(to.conjunctions-from.conjunctions),
		first.kind)
	outside := v.Extend(v.count(from.finites), v.count(v.before[v.size].finites-to.finites))
	v.Add("outside", outside, finites, first.kind)
	v.Add("outside<>", outside, before.kind, after.kinds[1])
	v.Add("oc", opening, closing)
	v.Add("o+k", opening, after.kinds[1])
	v.Add("o+kk", first.kind, after.kinds[2])
	v.Add("k+c", before.kinds[1], first.kind, after.kind)
	v.Add("o+m", opening, after.marks[1])
	v.Add("m+m", before.marks[1], after.marks[1])
	v.Add("w+k", first.word, after.kinds[1])
	v.Add("-w+k", before.word, after.kinds[1])
	v.Add("k+w", opening, after.word)
	v.Add("-v+k", before.verbHead, first.kind, after.kind)
	v.Add("v+v", before.verb, first.verb, after.kind, after.verb)
	for i, mark := range marks {
		v.Add("has", mark, opening)
		v.Add("has2", mark, marks.At(i+1), first.kind)
		v.Add("has3", marks.At(i-1), mark, marks.At(i+1))
	}
}

// The features below are scored once for each state of a clause that they can meet.

func (v *view) wordFeatures(i int) {
	l, r := v.around(i)
	v.Add("in", r.tag, v.chunks[i])
	if v.roles[i] == silent && r.kind == l.kind {
		return
	}
	v.Add("in-w", r.word, r.kind)
	v.Add("in-k<", l.kind, r.kind)
	v.Add("in-k<<", l.kinds[1], r.kind)
	v.Add("in-k>", r.kinds[1])
	v.Add("in-k>>", r.kinds[2])
	v.Add("in-m", l.mark, r.kind, r.tag)
	v.Add("in-mm", r.kind, r.marks[1])
}

func (v *view) edgeFeatures(template string, gap int) {
	l, r := v.around(gap)
	for i, symbol := range [...]learn.Key{
		0, l.kind, r.kind, l.word, r.word, l.kinds[1], r.kinds[1], r.kinds[2],
		v.Extend(l.kind, r.kind), v.Extend(l.kind, r.kinds[1]), v.Extend(l.verbHead, r.kind), v.Extend(r.kind, r.marks[1]),
	} {
		v.Add(template, v.Number(i), symbol)
	}
}
