package rows

import (
	"io"

	"github.com/csd/csd/internal/files"
)

// Standard is the file name of standard input and standard output.
const Standard = files.Standard

// Extension returns the lower-case extension that tells a file's format: ".rows" for "a.rows.zst".
//
// Deprecated: it is no part of the row format.
func Extension(name string) string { return files.Extension(name) }

// Open opens a file, or standard input for "-", as Decode does.
//
// Deprecated: use FromFiles, or transform.Input.
func Open(name string) (io.ReadCloser, error) {
	file, err := files.Open(name)
	return file, exported(err)
}

// Decode decompresses a file as its name says, and turns it into UTF-8 text.
//
// Deprecated: use FromFiles, or transform.Input.
func Decode(raw io.ReadCloser, name string) (io.ReadCloser, error) { return files.Decode(raw, name) }

// An Output is a file that appears under its name whole, at Commit, or not at all.
//
// Deprecated: use transform.Job.
type Output struct{ file *files.Output }

// Create starts a file, compressed as its name says. Call Commit on success, and Close in any case.
//
// Deprecated: use transform.Job.
func Create(name string) (*Output, error) {
	file, err := files.Create(name)
	if err != nil {
		return nil, err
	}
	return &Output{file}, nil
}

func (o *Output) Write(p []byte) (int, error) { return o.file.Write(p) }

// Commit syncs the file and gives it its name.
func (o *Output) Commit() error { return o.file.Commit() }

// Close discards a file that was not committed.
func (o *Output) Close() error { return o.file.Close() }

// CommitAll commits files that belong together.
//
// Deprecated: use transform.Job.
func CommitAll(outputs ...*Output) error {
	all := make([]*files.Output, len(outputs))
	for i, o := range outputs {
		all[i] = o.file
	}
	return files.CommitAll(all...)
}

// Lines reads text line by line, and places its errors.
//
// Deprecated: it is no part of the row format.
type Lines struct{ lines *files.Lines }

// NewLines reads the lines of r, which end in LF, CRLF or CR. Errors name it as source.
//
// Deprecated: it is no part of the row format.
func NewLines(r io.Reader, source string) *Lines { return &Lines{files.NewLines(r, source)} }

// Next advances to the next line, and reports whether there is one.
func (l *Lines) Next() bool { return l.lines.Next() }

// Text returns the current line, without its end.
func (l *Lines) Text() string { return l.lines.Text() }

// Number returns the number of the current line, from 1.
func (l *Lines) Number() int { return l.lines.Number() }

// Err returns the error that ended the reading, if any.
func (l *Lines) Err() error { return exported(l.lines.Err()) }

// Errorf returns an *Error about the current line.
func (l *Lines) Errorf(format string, args ...any) error {
	return exported(l.lines.Errorf(format, args...))
}
