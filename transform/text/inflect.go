package text

import "github.com/csd/csd/transform/internal/inflect"

// Inflections returns a folded word, then the other forms of each noun or verb
// that it may be a form of: "leaves" gives leaf, leave, left and so on. Some of
// them may be no English words. Adjectives keep their degree.
func Inflections(folded string) []string { return inflect.Family(folded) }

// Singulars returns the nouns whose plural a folded word may be.
func Singulars(folded string) []string { return inflect.Singulars(folded) }
