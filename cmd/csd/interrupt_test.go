package main

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestAVerbWithNothingToCleanUpEndsAtOnce(t *testing.T) {
	for _, call := range []string{
		"eval probes -", "eval tagger -", "eval classifier -", "ontology -",
		"build-part", "compare a b --queries -", "compare a b --query figs --truth -",
	} {
		csd := exec.CommandContext(t.Context(), "csd", strings.Fields(call)...)
		var message strings.Builder
		csd.Stderr = &message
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
		// A verb that waits out cleanUpTime exits without a word.
		if err := csd.Wait(); err == nil || csd.ProcessState.Exited() && !strings.Contains(message.String(), "interrupted") {
			t.Errorf("csd %s ended with %v: %s", call, err, &message)
		}
	}
}
