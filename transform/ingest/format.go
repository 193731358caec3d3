package ingest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/csd/csd/internal/files"
)

// A Format is a kind of input. The empty Format leaves the choice to the file's name.
type Format string

// The formats.
const (
	Text          Format = "text"
	WikiExtractor Format = "wikiextractor"
	JSONLines     Format = "jsonl"
	MediaWiki     Format = "mediawiki"
)

var formatNames = map[string]Format{
	"": "", "text": Text, "txt": Text, "wikiextractor": WikiExtractor,
	"jsonl": JSONLines, "ndjson": JSONLines, "json": JSONLines, "mediawiki": MediaWiki, "xml": MediaWiki,
}

// ParseFormat returns the Format that a user named.
func ParseFormat(name string) (Format, error) {
	format, ok := formatNames[strings.ToLower(name)]
	if !ok {
		return "", fmt.Errorf("unknown format %q; text may come as %s, %s, %s or %s", name, Text, WikiExtractor, JSONLines, MediaWiki)
	}
	return format, nil
}

// formatOf leaves the Format empty for text, which may still turn out to be WikiExtractor's.
func formatOf(path string) (Format, error) {
	switch extension := files.Extension(path); {
	case extension == ".rows" || extension == ".words" || extension == ".tsv":
		return "", errors.New("its name says that it holds rows, which `csd transform` reads; --from text reads it as text")
	case extension == ".xml" || strings.HasPrefix(extension, ".xml-p"): // the parts of a dump are named like .xml-p1p41242
		return MediaWiki, nil
	case formatNames[strings.TrimPrefix(extension, ".")] == JSONLines:
		return JSONLines, nil
	}
	return "", nil
}

// Files returns the files below a folder in order of name, less hidden ones and
// editors' backups. Any other path is returned as it is.
func Files(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || path == files.Standard {
		return []string{path}, nil //nolint:nilerr // Open reports it
	}
	var names []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(path, name)
		switch {
		case err != nil:
			return &files.Error{Source: file, Err: errors.Unwrap(err)}
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(name, "~"):
		default:
			if info, err := os.Stat(file); err != nil || info.Mode().IsRegular() {
				names = append(names, file)
			}
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		err = &files.Error{Source: path, Err: errors.New("the folder holds no files")}
	}
	return names, err
}
