package compat

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/csd/csd/fixtures"
)

// releaseCommit is the last release.
const releaseCommit = "82fd0a2"

// root is that of today's source.
const root = "../.."

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "csd-compat"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// A program is csd at one version.
type program struct {
	source, binary string
	once           sync.Once
	err            error
	output         []byte
}

var released, current program

// programs builds both, once. Without git history the test is skipped.
func programs(t *testing.T) (old, now *program) {
	t.Helper()
	git := fixtures.Program(t, "git")
	if exec.CommandContext(t.Context(), git, "cat-file", "-e", releaseCommit+"^{commit}").Run() != nil {
		fixtures.Missing(t, "the commit "+releaseCommit+" in git history")
	}
	const compile = `go build -buildvcs=false -o "$2" ./cmd/csd`
	released.build(t, filepath.Join(scratch, "source"), "released",
		`mkdir "$1" && git archive `+releaseCommit+` | tar -x -C "$1" && cd "$1" && `+compile)
	current.build(t, root, "current", compile)
	return &released, &current
}

func (p *program) build(t *testing.T, source, name, script string) {
	t.Helper()
	p.once.Do(func() {
		p.source, p.binary = source, filepath.Join(scratch, name, "csd")
		cmd := exec.CommandContext(t.Context(), "sh", "-c", script, "sh", p.source, p.binary)
		cmd.Dir = root
		p.output, p.err = cmd.CombinedOutput()
	})
	if p.err != nil {
		t.Fatalf("building the %s csd: %v\n%s", name, p.err, p.output)
	}
}

// run runs a line of shell in dir, where csd is this program. It returns standard output.
func (p *program) run(t *testing.T, dir, line string) string {
	t.Helper()
	cmd := p.command(t, dir, line)
	cmd.Stderr = new(strings.Builder)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s, by %s: %v\n%s", line, p.binary, err, cmd.Stderr)
	}
	return string(out)
}

func (p *program) command(t *testing.T, dir, line string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "PATH="+filepath.Dir(p.binary)+string(os.PathListSeparator)+os.Getenv("PATH"))
	return cmd
}

// samples returns a new folder with the release's samples and those of testdata.
func samples(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for _, from := range []string{filepath.Join(released.source, "fixtures"), "testdata"} {
		if err := os.CopyFS(dir, os.DirFS(from)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func decode[T any](t *testing.T, encoded string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(encoded), &value); err != nil {
		t.Fatalf("%v in %s", err, encoded)
	}
	return value
}
