package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestReadme runs each "$ " line of the README, and compares the output if it is shown.
func TestReadme(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "fixtures"), os.DirFS("../../fixtures")); err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?m)^\\$ (.*)\n((?:[^$`\n].*\n|\n)*)").FindAllStringSubmatch(string(readme), -1)
	if len(examples) == 0 {
		t.Fatal("the README shows no command")
	}
	for _, example := range examples {
		command, want := exec.CommandContext(t.Context(), "sh", "-c", example[1]), example[2]
		command.Dir = folder
		if got, err := command.Output(); err != nil || want != "" && string(got) != want {
			t.Errorf("%s: %v\n%s", example[1], err, got)
		}
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		content, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range regexp.MustCompile(`\]\(([^)#]+)[^)]*\)`).FindAllStringSubmatch(string(content), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil && !strings.Contains(link[1], "://") {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
