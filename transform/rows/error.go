package rows

import "fmt"

// An Error is a fault in an input file, and its place.
type Error struct {
	Source string
	Line   int // 0 if the fault has no line
	Err    error
}

func (e *Error) Error() string {
	source := e.Source
	if source == Standard {
		source = "standard input"
	}
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", source, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", source, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }
