package transform

import (
	"crypto/sha256"
	"fmt"

	"github.com/csd/csd/transform/internal/split"
	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/internal/syntax/parser"
)

var parseMethod = method{name: "parse", revision: 1, takesModel: true, takesCaution: true, takesTrees: true, load: loadParse}

func loadParse(s settings) (_ loaded, err error) {
	caution := split.DefaultCaution
	if s.caution != nil {
		caution = *s.caution
	}
	file, model := s.model, (*parser.Model)(nil)
	if file == nil {
		file, model = parser.File, parser.Embedded()
	} else if model, err = parser.Load(file); err != nil {
		return loaded{}, err
	}
	return loaded{
		newIdentifier: func() constituent.Identifier { return split.New(model, caution) },
		models:        map[string]string{"parser": fmt.Sprintf("%x", sha256.Sum256(file))},
	}, nil
}
