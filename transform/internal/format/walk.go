package format

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/internal/pipeline"
)

// Below returns the files below a folder in order of name, less hidden ones, editors' backups,
// indexes, and what the input's globs leave out. Any other path is returned as it is.
func Below(root string, in pipeline.Input) ([]pipeline.File, error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() || root == files.Standard {
		return []pipeline.File{{Source: root, Path: root, Name: filepath.Base(root)}}, nil //nolint:nilerr // Read reports it
	}
	w := walker{Input: in, root: root, realRoot: realPath(root), visited: map[string]bool{}}
	w.whyEmpty = "the folder holds no files"
	if err := w.walk(""); err != nil {
		return nil, err
	}
	if len(w.found) == 0 {
		return nil, &files.Error{Source: root, Err: errors.New(w.whyEmpty)}
	}
	return w.found, nil
}

type walker struct {
	pipeline.Input
	root, realRoot string
	visited        map[string]bool // the folders, by their real paths
	found          []pipeline.File
	whyEmpty       string
}

func (w *walker) walk(name string) error {
	folder := filepath.Join(w.root, name)
	if w.IsIndex != nil && w.IsIndex(folder) {
		w.whyEmpty = "the folder holds an index and no input"
		return nil
	}
	w.visited[realPath(folder)] = true
	entries, err := os.ReadDir(folder)
	if err != nil {
		return &files.Error{Source: folder, Err: errors.Unwrap(err)}
	}
	for _, entry := range entries {
		f := pipeline.File{Name: path.Join(name, entry.Name()), Path: filepath.Join(folder, entry.Name()), IsFound: true}
		f.Source = f.Path
		info, err := os.Stat(f.Path)
		isFolder := err == nil && info.IsDir()
		isIncluded := isFolder || len(w.Include) == 0 || matches(w.Include, f.Name, f.Path)
		switch {
		case isHidden(entry.Name()):
		case !isIncluded || matches(w.Exclude, f.Name, f.Path):
			w.whyEmpty = "--include and --exclude leave no file of this folder"
		case isFolder && (entry.IsDir() || w.leadsElsewhere(f.Path)) && !w.visited[realPath(f.Path)]:
			if err := w.walk(f.Name); err != nil {
				return err
			}
		case err != nil || info.Mode().IsRegular():
			w.found = append(w.found, f)
		}
	}
	return nil
}

// leadsElsewhere is false for a link to a folder above the root, or to one that the walk finds under its own name.
func (w *walker) leadsElsewhere(link string) bool {
	target := realPath(link)
	if above, _ := filepath.Rel(target, w.realRoot); filepath.IsLocal(above) {
		return false
	}
	below, _ := filepath.Rel(w.realRoot, target)
	return !filepath.IsLocal(below) || slices.ContainsFunc(strings.Split(filepath.ToSlash(below), "/"), isHidden)
}

func realPath(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	return name
}

// isHidden also tells editors' backups, Office's locks, and what macOS adds to an archive.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.HasPrefix(name, "~$") ||
		name == "__MACOSX"
}

// matches reports whether a glob matches a file, or a folder above it, in any letter case.
// A glob is held against the name below the input, and at any depth if it has no slash.
// One that starts with a folder's name may also spell the path as the user did.
func matches(globs []string, name, spelt string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		glob = strings.ToLower(path.Clean(glob))
		if !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		isMatch := func(name string) bool {
			name = strings.ToLower(filepath.ToSlash(name))
			return doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/**", name)
		}
		return isMatch(name) || !strings.HasPrefix(glob, "*") && isMatch(spelt)
	})
}
