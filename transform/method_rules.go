package transform

import (
	"crypto/sha256"
	"fmt"

	"github.com/csd/csd/transform/internal/sci"
	"github.com/csd/csd/transform/internal/sci/rules"
	"github.com/csd/csd/transform/internal/syntax/chunker"
	"github.com/csd/csd/transform/internal/syntax/tagger"
)

func init() { register(method{name: "rules", revision: 1, load: loadRules}) }

func loadRules(settings) (loaded, error) {
	return loaded{
		newIdentifier: func() sci.Identifier { return new(rules.Identifier) },
		models: map[string]string{
			"tagger":  fmt.Sprintf("%x", sha256.Sum256(tagger.File)),
			"chunker": fmt.Sprintf("%x", sha256.Sum256(chunker.File)),
		},
	}, nil
}
