package compat

import (
	"regexp"
	"strings"
	"testing"
)

var (
	verbLine = regexp.MustCompile(`(?m)^  ([a-z][a-z-]+) +[A-Z][a-z]+ `)
	// The shorthand, the name, and the word for a value if it takes one.
	flagLine = regexp.MustCompile(`(?m)^ +(?:-(\w), )?--([\w-]+)( \S+)?  `)
)

func TestFlags(t *testing.T) {
	old, now := programs(t)
	checked := 0
	var check func(call string)
	check = func(call string) {
		before, after := old.run(t, "", call+" --help"), now.run(t, "", call+" --help")
		flags := flagsOf(after)
		for name, was := range flagsOf(before) {
			checked++
			if is, ok := flags[name]; !ok || is.takesValue != was.takesValue || was.short != "" && is.short != was.short {
				t.Errorf("%s --%s was %+v, and is %+v", call, name, was, is)
			}
		}
		for _, verb := range verbLine.FindAllStringSubmatch(before, -1) {
			if verb[1] != "csd" {
				check(call + " " + verb[1])
			}
		}
	}
	if check("csd"); checked < 150 {
		t.Errorf("only %d flags were found in the release's help", checked)
	}
}

type flag struct {
	short      string
	takesValue bool
}

func flagsOf(help string) map[string]flag {
	flags := map[string]flag{}
	for _, line := range flagLine.FindAllStringSubmatch(section(help, "Flags:")+section(help, "Global Flags:"), -1) {
		flags[line[2]] = flag{line[1], line[3] != ""}
	}
	return flags
}

func section(help, heading string) string {
	_, rest, _ := strings.Cut(help, "\n"+heading)
	lines, _, _ := strings.Cut(rest, "\n\n")
	return lines
}
