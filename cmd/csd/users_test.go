//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/csd/csd/fixtures"
)

// asUser returns the start of a command that runs the rest as a user with no group in common with any other.
func asUser(t *testing.T, id int) []string {
	command := []string{
		fixtures.Program(t, "setpriv"), fmt.Sprint("--reuid=", id), fmt.Sprint("--regid=", id), "--clear-groups",
	}
	if os.Getuid() == 0 {
		return command
	}
	if os.Getenv("CSD_REQUIRE_ALL") == "" {
		t.Skip("needs root, or CSD_REQUIRE_ALL and sudo")
	}
	return append([]string{"sudo", "-n"}, command...)
}

// newSharedFolder makes a folder that every user may enter, with a csd in it.
func newSharedFolder(t *testing.T) (n *nightly, csd string) {
	dir, err := os.MkdirTemp("/tmp", "csd-users-") //nolint:usetesting // only its owner can enter t.TempDir
	n = &nightly{t: t, dir: dir}
	n.check(err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	n.check(os.Chmod(dir, 0o777))
	return n, n.copyIn(fixtures.Program(t, "csd"), "csd")
}

func (n *nightly) copyIn(from, name string) (path string) {
	content, err := os.ReadFile(from)
	n.check(err)
	path = filepath.Join(n.dir, name)
	n.check(os.MkdirAll(filepath.Dir(path), 0o755))
	n.check(os.WriteFile(path, content, 0o755))
	return path
}

func TestTasksOfAnotherUserAndBinary(t *testing.T) {
	driverUser, taskUser := asUser(t, fixtures.Nobody-1), asUser(t, fixtures.Nobody)
	n, driver := newSharedFolder(t)
	shipped := n.copyIn(driver, "shipped/csd")
	n.output(n.command("sh", "-c", "echo another build >> "+shipped))
	dump := n.copyIn("../../indexer/build/testdata/multistream.xml.bz2", "wiki.xml.bz2")
	as := func(user []string, umask string, arguments ...string) *exec.Cmd {
		all := slices.Concat(user, []string{"sh", "-c", "umask " + umask + `; TMPDIR=/tmp exec "$@"`, "sh"}, arguments)
		return n.command(all[0], all[1:]...)
	}
	defer func() { n.output(as(driverUser, "022", "rm", "-r", "idx")) }()

	build := as(driverUser, "022", driver, "build", dump, "-o", "idx", "--method", "none", "--shard-words", "100",
		"--json", "--delegate", "--task-program", shipped)
	done, err := build.StdinPipe()
	n.check(err)
	pipe, err := build.StdoutPipe()
	n.check(err)
	n.check(build.Start())
	output, parts := bufio.NewReader(pipe), 0
	for part, _ := output.ReadString('\n'); len(part) > 1; part, _ = output.ReadString('\n') {
		task := as(taskUser, "077", shipped, "build-part")
		task.Stdin, parts = strings.NewReader(part), parts+1
		n.output(task)
	}
	fmt.Fprintln(done, "done")
	summary, _ := io.ReadAll(output)
	if err := build.Wait(); err != nil || parts < 2 || !strings.Contains(string(summary), `"shards_built":0,`) {
		t.Fatalf("%d parts: %v: %s %s", parts, err, summary, build.Stderr)
	}
	n.output(as(driverUser, "022", driver, "verify", "idx"))
	if open := n.output(n.command("find", "idx", "-perm", "-o+w")); open != "" {
		t.Errorf("anyone may change %s", open)
	}

	// Two more nights push the tasks' shards out, so the driver has to remove them.
	for night := range 2 {
		n.check(os.WriteFile(filepath.Join(n.dir, "farms.rows"), farmRows(night, night+5), 0o644))
		n.output(as(driverUser, "022", driver, "build", "farms.rows", "-o", "idx", "--method", "none"))
	}
	if left := n.output(n.command("find", "idx", "-user", fmt.Sprint(fixtures.Nobody))); left != "" {
		t.Errorf("the driver left %s", left)
	}
}
