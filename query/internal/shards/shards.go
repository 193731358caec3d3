// Package shards runs work on the shards of an index.
package shards

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Each calls work for the numbers below n on all cores, and returns the error
// of the lowest that failed.
//
// The caller works too, and waits for the numbers rather than for its helpers:
// a small query is done before a sleeping core has woken.
func Each(ctx context.Context, n int, work func(i int) error) error {
	errs := make([]error, n)
	var next atomic.Int64
	var pending sync.WaitGroup
	pending.Add(n)
	drain := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			if errs[i] = ctx.Err(); errs[i] == nil {
				errs[i] = Guard(func() error { return work(i) })
			}
			pending.Done()
		}
	}
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		go drain()
	}
	drain()
	pending.Wait()
	return cmp.Or(errs...)
}

// Guard turns a panic of work into an error. Reading a mapped file that was
// cut in the meantime would otherwise end the process.
func Guard(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot read the index; check it with `csd verify`: %v", cause)
		}
	}()
	return work()
}
