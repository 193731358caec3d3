package transform

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/csd/csd/transform/internal/modelfile"
	"github.com/csd/csd/transform/internal/sci"
	"github.com/csd/csd/transform/internal/sci/rules"
	"github.com/csd/csd/transform/internal/syntax/chunker"
	"github.com/csd/csd/transform/internal/syntax/tagger"
)

var rulesMethod = method{name: "rules", revision: 2, takesModel: true, load: loadRules}

func loadRules(given settings) (loaded, error) {
	newAnnotator, err := loadAnnotator(given.model)
	return loaded{
		newIdentifier: func() sci.Identifier { return &rules.Identifier{Annotator: newAnnotator()} },
		models: map[string]string{
			"tagger":  fmt.Sprintf("%x", sha256.Sum256(tagger.File)),
			"chunker": fmt.Sprintf("%x", sha256.Sum256(chunker.File)),
		},
	}, err
}

// loadAnnotator takes a tagger's model, a chunker's, or nil.
func loadAnnotator(file []byte) (func() sci.Annotator, error) {
	if file == nil {
		return func() sci.Annotator { return sci.Annotator{} }, nil
	}
	if chunks, err := chunker.Load(file); !errors.Is(err, modelfile.ErrWrongKind) {
		return func() sci.Annotator { return sci.Annotator{Chunker: chunks.NewChunker()} }, err
	}
	tags, err := tagger.Load(file)
	return func() sci.Annotator { return sci.Annotator{Tagger: tags.NewTagger()} }, err
}
