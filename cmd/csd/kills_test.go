//go:build unix

package main

import (
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 20, "how many kills must land in TestKillAtAnyMomentLeavesAWholeIndex")

// killAfter reports whether the kill landed, and how long the command ran.
func (n *nightly) killAfter(cmd *exec.Cmd, wait time.Duration) (landed bool, ran time.Duration) {
	n.check(cmd.Start())
	start, timer := time.Now(), time.AfterFunc(wait, func() { _ = cmd.Process.Kill() })
	err := cmd.Wait()
	timer.Stop()
	if cmd.ProcessState.Sys().(syscall.WaitStatus).Signaled() {
		return true, wait
	}
	if err != nil {
		n.t.Fatalf("%s: %v: %s", cmd, err, cmd.Stderr)
	}
	return false, time.Since(start)
}

func TestKillAtAnyMomentLeavesAWholeIndex(t *testing.T) {
	n, random := newNightly(t), rand.New(rand.NewPCG(1, 1))
	n.output(n.build("new.rows", "idx", "--keep", "2"))
	// Two ways to cut the shards, and two corpora, are more than the index keeps. So there is work and clean-up.
	commands := []func() *exec.Cmd{
		func() *exec.Cmd { return n.build("new.rows", "idx") },
		func() *exec.Cmd { return n.build("new.rows", "idx", "--shard-words", "9000") },
		func() *exec.Cmd { return n.build("old.rows", "idx") },
		func() *exec.Cmd { return n.build("old.rows", "idx", "--shard-words", "200") },
		func() *exec.Cmd { return n.command("csd", "rollback", "idx") },
	}
	spans, landed := slices.Repeat([]time.Duration{n.buildTime}, len(commands)), make([]int, len(commands))
	for total := 0; total < *kills; {
		i := total % len(commands)
		// Late moments are the likelier, since publishing and cleaning up come last.
		wait := time.Duration(max(random.Float64(), random.Float64()) * float64(spans[i]))
		hit, ran := n.killAfter(commands[i](), wait)
		if spans[i] = spans[i] * 11 / 10; hit {
			total, landed[i] = total+1, landed[i]+1
		} else {
			spans[i] = ran
		}
		if hits := n.hits("idx"); hits != n.oldHits && hits != n.newHits {
			t.Fatalf("after kill %d the index is neither old nor new: %s", total, hits)
		}
	}
	t.Logf("the kills that landed, by command: %v", landed)

	n.output(n.command("csd", "rollback", "idx"))
	n.output(n.build("old.rows", "idx"))
	n.output(n.build("new.rows", "idx", "--keep", "1"))
	n.output(n.build("old.rows", "reference"))
	n.output(n.build("new.rows", "reference"))
	folders := func(index string) []string {
		names, err := fs.Glob(os.DirFS(filepath.Join(n.dir, index)), "*/*")
		n.check(err)
		return names
	}
	if n.hits("idx") != n.newHits || !slices.Equal(folders("idx"), folders("reference")) {
		t.Errorf("the index differs from one that was never killed: %v", folders("idx"))
	}
}
