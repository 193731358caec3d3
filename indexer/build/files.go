package build

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/ingest"
)

// Formats returns the names of the input formats.
func Formats() []string {
	return []string{
		string(ingest.Text), string(ingest.WikiExtractor), string(ingest.JSONLines), string(ingest.MediaWiki),
		transform.FormatRows, transform.FormatCoNLLU, transform.FormatQLever,
	}
}

func checkFormat(name string) error {
	if _, err := ingest.ParseFormat(name); err == nil || name == "" || slices.Contains(Formats(), strings.ToLower(name)) {
		return nil
	}
	return fmt.Errorf("there is no format %q; choose from %s", name, strings.Join(Formats(), ", "))
}

// A file is one input.
type file struct {
	Source string // as the user named it
	Path   string // as this process finds it
	Format string // empty for text whose format ingest tells from its name
	Docs   string // the path of its docs file, if any
	Size   int64  // -1 for a pipe, which can be read only once
}

func (f file) isText() bool {
	return f.Format != transform.FormatRows && f.Format != transform.FormatCoNLLU && f.Format != transform.FormatQLever
}

// bringsDocs is false for the formats whose sentences are numbered from 1.
func (f file) bringsDocs() bool {
	return f.Format == transform.FormatRows || f.Format == transform.FormatQLever
}

func formatOf(name, from string) string {
	if format, err := ingest.ParseFormat(from); err == nil && from != "" {
		return string(format)
	}
	if from != "" {
		return strings.ToLower(from)
	}
	switch files.Extension(name) {
	case ".rows", ".words", ".tsv", ".words-unsorted":
		return transform.FormatRows
	case ".conllu":
		return transform.FormatCoNLLU
	}
	return ""
}

// listFiles opens up folders, and lists a file that is named twice once.
func listFiles(o Options) ([]file, error) {
	inputs, docs := o.Inputs, o.Docs
	if formatOf("", o.From) == transform.FormatQLever {
		in, err := transform.Input{Files: inputs, Format: o.From, Docs: docs}.Resolve()
		if err != nil {
			return nil, err
		}
		inputs, docs = in.Files, in.Docs
	}
	if len(inputs) == 0 {
		inputs = []string{files.Standard}
	}
	var found []file
	listed := map[string]bool{}
	for _, input := range inputs {
		names, err := filesBelow(input)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if listed[filepath.Clean(name)] {
				continue
			}
			listed[filepath.Clean(name)] = true
			f := file{Source: name, Path: name, Format: formatOf(name, o.From), Docs: docs}
			if f.Size, err = f.size(); err != nil {
				return nil, err
			}
			found = append(found, f)
		}
	}
	if docs != "" && (len(found) != 1 || !found[0].bringsDocs()) {
		return nil, fmt.Errorf("%w: --docs needs exactly one input, of rows or QLever's words", transform.ErrOptions)
	}
	return found, nil
}

// filesBelow leaves out indexes, which may lie in an input folder.
func filesBelow(input string) ([]string, error) {
	if info, err := os.Stat(input); input == files.Standard || err != nil || !info.IsDir() {
		return []string{input}, nil //nolint:nilerr // size reports it
	}
	names, err := ingest.Files(input)
	if err != nil {
		return nil, err
	}
	root, indexes := filepath.Clean(input), map[string]bool{}
	var inIndex func(dir string) bool
	inIndex = func(dir string) bool {
		if _, known := indexes[dir]; !known {
			indexes[dir] = dir != root && inIndex(filepath.Dir(dir)) || isIndex(dir)
		}
		return indexes[dir]
	}
	if names = slices.DeleteFunc(names, func(name string) bool { return inIndex(filepath.Dir(name)) }); len(names) == 0 {
		return nil, &files.Error{Source: input, Err: errors.New("the folder holds an index and no input")}
	}
	return names, nil
}

func isIndex(dir string) bool {
	_, err := indexer.ReadManifest(dir)
	return err == nil || errors.Is(err, indexer.ErrUnpublished) || errors.Is(err, indexer.ErrDamaged) || errors.Is(err, indexer.ErrNewerFormat)
}

// paths lists the file and its docs file.
func (f file) paths() []string {
	if f.Docs == "" {
		return []string{f.Path}
	}
	return []string{f.Path, f.Docs}
}

func (f file) size() (int64, error) {
	var size int64
	for _, path := range f.paths() {
		if path == files.Standard {
			return -1, nil
		}
		info, err := os.Stat(path)
		if err != nil {
			return 0, &files.Error{Source: path, Err: errors.Unwrap(err)}
		}
		if !info.Mode().IsRegular() {
			return -1, nil
		}
		size += info.Size()
	}
	return size, nil
}
