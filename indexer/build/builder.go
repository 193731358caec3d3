package build

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/internal/parallel"
	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/ingest"
	"github.com/csd/csd/transform/rows"
)

// batchWords is how much a worker takes at a time.
const batchWords = 2048

// A builder runs three kinds of goroutine: one reads and cuts, the workers link
// and decompose, and the caller's writes the shards.
type builder struct {
	Options
	transformer *transform.Transformer
	ontology    *ingest.Ontology // nil if there is no text
	ontologyID  string
	annotators  sync.Pool

	// These belong to the goroutine that reads.
	skip       func(error) error
	copyBuffer []byte
	mayReuse   bool // the folder had shards at the start

	list  shardList
	clock struct{ read, ingest, transform, index stopwatch }
}

// A stopwatch sums the time of several goroutines.
type stopwatch struct{ nanoseconds atomic.Int64 }

func (w *stopwatch) addSince(start time.Time) { w.nanoseconds.Add(int64(time.Since(start))) }
func (w *stopwatch) seconds() float64         { return time.Duration(w.nanoseconds.Load()).Seconds() }

func newBuilder(options Options, listed []file) (*builder, error) {
	b := &builder{Options: options, copyBuffer: make([]byte, 256<<10)}
	b.ShardWords = cmp.Or(b.ShardWords, DefaultShardWords)
	b.skip = files.SkipUpTo(b.SkipBad, func(err error) { b.warn("skipped " + err.Error()) })
	b.Transform.Trees = slices.ContainsFunc(listed, func(f file) bool { return f.Format == transform.FormatCoNLLU })
	var err error
	if b.transformer, err = transform.New(b.Transform); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(listed, file.isText) {
		if len(b.Ontology) > 0 {
			b.warn("the ontology is not used: entities are linked only in text, and rows keep the marks that they bring")
		}
		return b, nil
	}
	if b.ontology, err = ingest.LoadOntology(b.Ontology...); err != nil {
		return nil, err
	}
	b.ontologyID = b.ontology.Fingerprint()
	b.annotators.New = func() any { return b.ontology.NewAnnotator() }
	return b, nil
}

func (b *builder) warn(message string) {
	if b.Warn != nil {
		b.Warn(message)
	}
}

// shape names all that shapes the shards of a part, besides its content.
func (b *builder) shape(part []file) string {
	ontology := ""
	if slices.ContainsFunc(part, file.isText) {
		ontology = b.ontologyID
	}
	return fmt.Sprintf("%s/%d/%s/%s", release(), indexer.FormatVersion, b.transformer.Fingerprint(), ontology)
}

func (b *builder) models() map[string]string {
	models := b.transformer.Models()
	if b.ontology != nil {
		models["ontology"] = b.ontologyID
	}
	return models
}

// A result is a step with its sentences, decomposed.
type result struct {
	step
	sentences []*rows.Sentence
	summary   transform.Summary
}

func (b *builder) build(ctx context.Context, parts [][]file) error {
	b.mayReuse = hasShards(b.Dir)
	b.list = shardList{dir: b.Dir, progress: b.Progress}
	options := parallel.Options[step]{Workers: b.Transform.Workers, Weight: step.weight}
	for r, err := range parallel.Map(ctx, b.read(ctx, parts), options, b.work) {
		start := time.Now()
		if err == nil {
			err = b.list.take(r)
		}
		if err != nil {
			return err
		}
		b.clock.index.addSince(start)
	}
	return ctx.Err()
}

func (s step) weight() float64 {
	switch {
	case s.item != nil:
		return float64(s.item.words()) / batchWords
	case s.end != nil:
		return 1 // write the shard now, even if more input is slow to come
	}
	return 1.0 / batchWords
}

func (b *builder) read(ctx context.Context, parts [][]file) iter.Seq2[step, error] {
	return func(yield func(step, error) bool) {
		start := time.Now()
		for _, part := range parts {
			for s, err := range b.steps(ctx, part) {
				b.clock.read.addSince(start)
				if !yield(s, err) || err != nil {
					return
				}
				start = time.Now()
			}
		}
	}
}

func (b *builder) work(s step) result {
	r := result{step: s}
	switch {
	case s.item == nil:
		return r
	case s.item.document != nil:
		r.sentences = b.annotate(s.item.document)
	default:
		r.sentences = []*rows.Sentence{s.item.sentence}
	}
	defer b.clock.transform.addSince(time.Now())
	for _, sentence := range r.sentences {
		r.summary.Add(b.transformer.Split(sentence))
	}
	return r
}

func (b *builder) annotate(document *ingest.Document) []*rows.Sentence {
	defer b.clock.ingest.addSince(time.Now())
	annotator := b.annotators.Get().(*ingest.Annotator)
	defer b.annotators.Put(annotator)
	return slices.Collect(annotator.Sentences(document))
}

func (b *builder) summary(listed int, start time.Time) *Summary {
	summary := b.list.summary
	summary.Method, summary.Files, summary.Seconds = b.transformer.Method(), listed, time.Since(start).Seconds()
	summary.Stages = Stages{b.clock.read.seconds(), b.clock.ingest.seconds(), b.clock.transform.seconds(), b.clock.index.seconds()}
	return &summary
}
