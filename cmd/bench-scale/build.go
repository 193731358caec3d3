//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// build returns the CPU time that it took.
func (e engine) build(inputs []string) (time.Duration, error) {
	cmd := exec.Command(e.program, append([]string{"build", "-o", e.index}, inputs...)...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%w: %s", err, output)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), nil
}

// compareBuilds has both programs index the inputs from nothing.
func (b *benchmark) compareBuilds() error {
	var seconds []float64
	for _, program := range []string{b.csd, b.release} {
		fresh := engine{program, filepath.Join(b.work, "fresh")}
		if err := os.RemoveAll(fresh.index); err != nil {
			return err
		}
		took, err := fresh.build(b.inputs)
		if err != nil {
			return err
		}
		seconds = append(seconds, took.Seconds())
	}
	fmt.Printf("building, CPU s: csd %.0f, the release %.0f: %.2f times its speed\n",
		seconds[0], seconds[1], seconds[1]/seconds[0])
	return nil
}
