// Package parallel maps a stream on several cores, in order and in bounded memory.
//
// Deprecated: it has nothing to do with search. Use transform.Transformer.Stream.
package parallel

import (
	"context"
	"iter"

	"github.com/csd/csd/internal/parallel"
)

// Options tune Map.
type Options[In any] struct {
	// Workers is the number of goroutines that map; 0 means one for each core.
	Workers int
	// Weight tells what share of a batch an item is. Items travel in batches of weight 1.
	Weight func(In) float64
}

// Map yields f of each item of in, in the order of in. It ends after the first
// error of in, or when ctx is cancelled.
func Map[In, Out any](
	ctx context.Context, in iter.Seq2[In, error], options Options[In], f func(In) Out,
) iter.Seq2[Out, error] {
	return parallel.Map(ctx, in, parallel.Options[In](options), f)
}
