package wikitext

import (
	"slices"
	"strings"
)

// maxTemplateDepth is how deep templates are still read; deeper ones are dropped unread.
const maxTemplateDepth = 4

// dropTemplates removes templates, save the words of those that stand inside a sentence.
func dropTemplates(page string, depth int) string {
	return replaceNested(page, "{{", "}}", func(inside string) string {
		name, rest, _ := strings.Cut(inside, "|")
		words := inlineTemplates[strings.ToLower(strings.TrimSpace(name))]
		if words == nil || depth == maxTemplateDepth {
			return ""
		}
		return words(arguments(dropTemplates(rest, depth+1)))
	})
}

var inlineTemplates = map[string]func(arguments []string) string{
	"convert": measure, "cvt": measure,
	"lang": last, "transl": last, "transliteration": last,
	"nowrap": first, "nobr": first, "small": first, "smaller": first, "sc": first, "nihongo": first,
	"vanchor": first, "abbr": first, "val": first, "angbr": first, "ill": first, "flag": first,
	"chem":  func(a []string) string { return strings.Join(a, "") },
	"frac":  func(a []string) string { return strings.Join(a[max(0, len(a)-2):], "/") },
	"as of": func(a []string) string { return "As of " + first(a) },
	"circa": func(a []string) string { return "c. " + first(a) },
	"'s":    fixed("'s"), "nbsp": fixed(" "), "spaces": fixed(" "),
	"ndash": fixed("–"), "snd": fixed(" – "), "spaced ndash": fixed(" – "), "mdash": fixed("—"), "mdashb": fixed("—"),
}

func fixed(words string) func([]string) string { return func([]string) string { return words } }

func first(arguments []string) string { return strings.Join(arguments[:min(1, len(arguments))], "") }

func last(arguments []string) string { return first(arguments[max(0, len(arguments)-1):]) }

// measure keeps "5 km" of 5|km|mi, and "5 to 8 km" of 5|to|8|km|mi.
func measure(arguments []string) string {
	length := 2
	if len(arguments) > 3 && slices.Contains([]string{"to", "-", "–", "and", "or", "by", "x"}, arguments[1]) {
		length = 4
	}
	return strings.Join(arguments[:min(length, len(arguments))], " ")
}

// arguments returns the unnamed arguments of a template.
func arguments(list string) (found []string) {
	start, links := 0, 0
	for at, c := range []byte(list + "|") {
		switch {
		case c == '[':
			links++
		case c == ']':
			links--
		case c == '|' && links <= 0:
			if argument := strings.TrimSpace(list[start:at]); argument != "" && !strings.Contains(argument, "=") {
				found = append(found, argument)
			}
			start = at + 1
		}
	}
	return found
}
