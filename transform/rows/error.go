package rows

import "github.com/csd/csd/internal/files"

// An Error is a fault in an input file, and its place. errors.As finds it in an error of any of csd's packages.
type Error struct {
	Source string
	Line   int // 0 if the fault has no line
	Err    error
}

func (e *Error) Error() string { return (*files.Error)(e).Error() }

func (e *Error) Unwrap() error { return e.Err }

// As lets csd's own packages see the place.
func (e *Error) As(target any) bool { return (*files.Error)(e).As(target) }

// exported gives an error the type that this package promises.
func exported(err error) error {
	if placed, ok := err.(*files.Error); ok { //nolint:errorlint // a wrapped one must keep its wrapping
		return (*Error)(placed)
	}
	return err
}

// SkipUpTo returns a function for ReadOptions.Skip that forgives the first limit
// errors, and reports each. It is safe for concurrent use if report is.
func SkipUpTo(limit int, report func(error)) func(error) error { return files.SkipUpTo(limit, report) }
