package ingest

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/csd/csd/transform/internal/link"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/syntax/names"
	"github.com/csd/csd/transform/internal/syntax/parser"
	"github.com/csd/csd/transform/rows"
)

// rulesVersion goes up with each change that gives a document other rows, so that no stale shard is reused.
const rulesVersion = 2

// An Ontology holds classes, their members and the names of both. It is safe for concurrent use.
type Ontology struct {
	load     func() *ontology.Ontology
	compiled func() []byte
	linkStage
}

// LoadOntology reads an ontology: term lists, OBO and RDF files, one compiled file, or the folder of WordNet's
// database. No path, an empty one or "wordnet" means the embedded WordNet, which may stand beside files.
func LoadOntology(paths ...string) (*Ontology, error) {
	var o *ontology.Ontology
	var err error
	switch {
	case !slices.ContainsFunc(paths, func(path string) bool { return !ontology.IsWordNet(path) }):
		return newOntology(ontology.WordNet, func() []byte { return ontology.WordNetFile }), nil
	case len(paths) == 1 && isFolder(paths[0]):
		o, err = ontology.CompileWordNet(paths[0])
	default:
		o, err = ontology.Read(paths)
	}
	if err != nil {
		return nil, err
	}
	return newOntology(func() *ontology.Ontology { return o }, sync.OnceValue(o.Encode)), nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Fingerprint changes whenever an Annotator with this ontology may give a document other rows.
func (o *Ontology) Fingerprint() string {
	hash := sha256.New()
	fmt.Fprintln(hash, rulesVersion)
	for _, part := range [][]byte{o.compiled(), ontology.WordNetFile, parser.File, names.File, []byte(link.WeightsFile)} {
		hash.Write(part)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

// WriteTo writes the compiled form, which LoadOntology opens much faster than triples.
func (o *Ontology) WriteTo(w io.Writer) (int64, error) {
	n, err := w.Write(o.compiled())
	return int64(n), err
}

// Size counts what the ontology holds.
func (o *Ontology) Size() (classes, instances, names int) {
	for _, node := range o.load().Nodes {
		if node.Instance {
			instances++
		}
	}
	return len(o.load().Nodes) - instances, instances, o.load().Labels()
}

// ClassNames returns the names of the classes by the keys that rows have for them.
func (o *Ontology) ClassNames() map[string]string {
	names := map[string]string{}
	for _, node := range o.load().Nodes {
		// Where "blackbird" and "black bird" share a key, the shorter is the usual word.
		if key := rows.Key(node.Name); !node.Instance && (names[key] == "" || len(node.Name) < len(names[key])) {
			names[key] = node.Name
		}
	}
	return names
}

// Meanings returns the class paths of each thing that a name may mean, the commonest first.
func (o *Ontology) Meanings(name string) (meanings [][]string) {
	loaded := o.load()
	for _, sense := range loaded.Senses(ontology.Key(name)) {
		var paths []string
		for _, keys := range loaded.ClassKeys(loaded.Nodes[sense.Node].Parents) {
			paths = append(paths, strings.Join(append([]string{ontology.Root}, keys...), ":"))
		}
		meanings = append(meanings, paths)
	}
	return meanings
}
