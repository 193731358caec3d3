//go:build unix

package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"text/tabwriter"
)

// queries has a list, all members of a large class, a slip of the pen, and a rare word.
var queries = []string{"plant edible leaves", "class:person", "entity:Einstien", "rhubarb"}

// An engine is a program and its index.
type engine struct{ program, index string }

type cost struct{ seconds, heapMB float64 }

// collection finds, in a line of Go's gctrace, the heap when a collection ended and what was left alive.
var collection = regexp.MustCompile(`\d+->(\d+)->(\d+) MB`)

// measure takes the best of some runs. The heap is the largest that a collection met or let it grow to.
func (e engine) measure(query string, runs int) (cost, error) {
	best := cost{seconds: math.Inf(1)}
	for range runs {
		var trace bytes.Buffer
		cmd := exec.Command(e.program, "search", e.index, query)
		cmd.Env, cmd.Stderr = append(os.Environ(), "GODEBUG=gctrace=1"), &trace
		if err := cmd.Run(); err != nil {
			return best, fmt.Errorf("%s: %w: %s", cmd, err, &trace)
		}
		best.seconds = min(best.seconds, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
		best.heapMB = max(best.heapMB, largestHeap(trace.String()))
	}
	return best, nil
}

func largestHeap(trace string) (megabytes float64) {
	const firstGoal, growth = 4, 2 // Go's defaults
	megabytes = firstGoal
	for _, sizes := range collection.FindAllStringSubmatch(trace, -1) {
		met, _ := strconv.ParseFloat(sizes[1], 64)
		live, _ := strconv.ParseFloat(sizes[2], 64)
		megabytes = max(megabytes, met, growth*live)
	}
	return megabytes
}

func report(ours engine, release *engine) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(out, "query\tCPU s\theap MB, at most\trelease: CPU s\theap MB\ttimes its speed\t")
	for _, query := range queries {
		own, err := ours.measure(query, 3)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s\t%.2f\t%.0f\t", query, own.seconds, own.heapMB)
		if release != nil {
			other, err := release.measure(query, 2)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "%.2f\t%.0f\t%.0f\t", other.seconds, other.heapMB, other.seconds/own.seconds)
		}
		fmt.Fprintln(out)
	}
	return out.Flush()
}
