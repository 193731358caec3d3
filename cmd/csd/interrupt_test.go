package main

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAVerbWithNothingToCleanUpEndsAtOnce(t *testing.T) {
	for _, call := range []string{"eval probes -", "eval tagger -", "eval classifier -", "ontology -"} {
		csd := exec.CommandContext(t.Context(), "csd", strings.Fields(call)...)
		in, err := csd.StdinPipe()
		if err == nil {
			err = csd.Start()
		}
		if err == nil { // more than a pipe holds, so the verb is reading when this returns
			_, err = in.Write([]byte(strings.Repeat("\n", 1<<20)))
		}
		if err == nil {
			err = csd.Process.Signal(syscall.SIGTERM)
		}
		if err != nil {
			t.Fatalf("csd %s: %v", call, err)
		}
		start := time.Now()
		if err := csd.Wait(); err == nil || time.Since(start) > cleanUpTime/2 {
			t.Errorf("csd %s ended with %v after %v", call, err, time.Since(start))
		}
	}
}
