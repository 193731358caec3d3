// Package wordset makes the closed word lists of ingest's rules.
package wordset

import "strings"

// Of returns the set of the words in a list, which spaces separate.
func Of(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
