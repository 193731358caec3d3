package ingest

import (
	"bufio"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/csd/csd/internal/files"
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

// LoadOntology reads an ontology: files of triples, one compiled file, or the
// folder of WordNet's database. No path, or an empty one, means the embedded WordNet.
func LoadOntology(paths ...string) (*Ontology, error) {
	if len(paths) == 0 || len(paths) == 1 && paths[0] == "" {
		return newOntology(ontology.WordNet, func() []byte { return ontology.WordNetFile }), nil
	}
	o, err := readOntology(paths)
	if err != nil {
		return nil, err
	}
	return newOntology(func() *ontology.Ontology { return o }, sync.OnceValue(o.Encode)), nil
}

func readOntology(paths []string) (*ontology.Ontology, error) {
	if info, err := os.Stat(paths[0]); err == nil && info.IsDir() && len(paths) == 1 {
		return ontology.CompileWordNet(paths[0])
	}
	var triples ontology.Builder
	for _, path := range paths {
		compiled, err := addOntologyFile(&triples, path)
		if compiled != nil && len(paths) > 1 {
			return nil, &files.Error{Source: path, Err: errors.New("a compiled ontology cannot be joined with others; name its triples")}
		}
		if compiled != nil || err != nil {
			return compiled, err
		}
	}
	o, err := triples.Ontology()
	if err != nil {
		return nil, &files.Error{Source: strings.Join(paths, ", "), Err: err}
	}
	return o, nil
}

// addOntologyFile adds a file's triples, or returns the ontology if the file is a compiled one.
func addOntologyFile(triples *ontology.Builder, path string) (compiled *ontology.Ontology, err error) {
	file := os.Stdin
	if path != files.Standard {
		if file, err = os.Open(path); err != nil {
			return nil, &files.Error{Source: path, Err: errors.Unwrap(err)}
		}
		defer file.Close()
	}
	in := bufio.NewReader(file)
	if start, _ := in.Peek(len(ontology.Magic)); string(start) == ontology.Magic {
		content, err := io.ReadAll(in)
		if err == nil {
			compiled, err = ontology.Decode(content)
		}
		if err != nil {
			return nil, &files.Error{Source: path, Err: err}
		}
		return compiled, nil
	}
	decoded, err := files.Decode(io.NopCloser(in), path)
	if err != nil {
		return nil, err
	}
	defer decoded.Close()
	return nil, triples.Add(decoded, path)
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
