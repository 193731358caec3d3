package main

import "github.com/csd/csd/internal/files"

// eachInputLine visits the lines of standard input, and places an error of visit.
func eachInputLine(visit func(line string) error) error {
	in, err := files.Open(files.Standard)
	if err != nil {
		return err
	}
	defer in.Close()
	lines := files.NewLines(in, files.Standard)
	for lines.Next() {
		if err := visit(lines.Text()); err != nil {
			return lines.Errorf("%w", err)
		}
	}
	return lines.Err()
}
