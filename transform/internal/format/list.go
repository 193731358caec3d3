package format

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/internal/pipeline"
	"github.com/csd/csd/transform/internal/format/qlever"
)

// List opens up folders, and lists a file that is named twice once.
func List(in pipeline.Input) (listing pipeline.Listing, _ error) {
	from, isLinked, err := Named(in.From)
	if err != nil {
		return listing, pipeline.OptionErrorf("%w", err)
	}
	if len(in.Paths) == 0 {
		in.Paths = []string{files.Standard}
	}
	if from == QLever {
		pair, err := qlever.Pair(in.Paths, in.Docs)
		if err != nil {
			return listing, pipeline.OptionErrorf("%w", err)
		}
		in.Paths, in.Docs = []string{pair.Words}, pair.Docs
	}
	listed := map[string]bool{}
	for _, path := range in.Paths {
		found, err := Below(path, in.IsIndex)
		if err != nil {
			return listing, err
		}
		for _, f := range found {
			if listed[filepath.Clean(f.Path)] {
				continue
			}
			listed[filepath.Clean(f.Path)] = true
			if f.Format, f.IsLinked, f.Docs = from, isLinked, in.Docs; from == "" {
				f.Format, f.IsLinked = Of(f.Path)
			}
			if f.Size, err = sizeOf(f); err != nil {
				return listing, err
			}
			listing.Files = append(listing.Files, f)
		}
	}
	if in.Docs != "" && (len(listing.Files) != 1 || !listing.Files[0].IsLinked) {
		return listing, pipeline.OptionErrorf("--docs needs exactly one input, of rows or QLever's words")
	}
	return listing, nil
}

// Below returns the files below a folder in order of name, less hidden ones and
// editors' backups. Any other path is returned as it is. isIndex may be nil.
func Below(path string, isIndex func(dir string) bool) (found []pipeline.File, _ error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || path == files.Standard {
		return []pipeline.File{{Source: path, Path: path, Name: filepath.Base(path)}}, nil //nolint:nilerr // Open reports it
	}
	empty := errors.New("the folder holds no files")
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		file, isHidden := filepath.Join(path, name), name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return &files.Error{Source: file, Err: errors.Unwrap(err)}
		case entry.IsDir() && isHidden:
			return fs.SkipDir
		case entry.IsDir() && isIndex != nil && isIndex(file):
			empty = errors.New("the folder holds an index and no input")
			return fs.SkipDir
		case isHidden || strings.HasSuffix(name, "~"):
		default:
			if info, err := os.Stat(file); err != nil || info.Mode().IsRegular() {
				found = append(found, pipeline.File{Source: file, Path: file, Name: name})
			}
		}
		return nil
	})
	if err == nil && len(found) == 0 {
		err = &files.Error{Source: path, Err: empty}
	}
	return found, err
}

func sizeOf(f pipeline.File) (size int64, _ error) {
	for _, path := range f.Paths() {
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
