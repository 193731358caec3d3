package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// addReadingFlags adds the flags of every verb that reads documents.
func addReadingFlags(cmd *cobra.Command, text *[]string, id, dates *string, include, exclude *[]string) {
	flags := cmd.Flags()
	flags.StringArrayVar(text, "text", nil, "the `column` or key that holds a record's text; may be repeated")
	flags.StringVar(id, "id", "", "the `column` or key that holds a record's id")
	flags.StringVar(dates, "dates", "", "the `order` of a date like 01/02/2024 in a field: dmy or mdy")
	flags.StringArrayVar(include, "include", nil,
		"in folders and archives, read only what matches this `glob`; may be repeated")
	flags.StringArrayVar(exclude, "exclude", nil,
		"in folders and archives, leave out what matches this `glob`; may be repeated")
}

// reportLeftOut tells of what the readers found no text in.
func reportLeftOut(passedOver, droppedTemplates int64) {
	if passedOver > 0 {
		fmt.Fprintf(os.Stderr, "passed over %s with no text\n", counted(passedOver, "file"))
	}
	if droppedTemplates > 0 {
		fmt.Fprintf(os.Stderr, "%s left a gap in a sentence\n", counted(droppedTemplates, "template"))
	}
}
