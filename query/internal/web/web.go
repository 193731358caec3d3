// Package web holds what runs in a browser: the search page, and the parts of
// the comparison report. It is plain HTML, CSS and JavaScript, served as it is.
package web

import (
	"embed"
	"io/fs"
)

//go:embed page
var page embed.FS

// Page is the files of the search page.
var Page, _ = fs.Sub(page, "page") // the name is a valid path

// The parts of the report.
var (
	//go:embed report/report.tmpl
	ReportTemplate string
	//go:embed report/report.js
	ReportScript string
	//go:embed page/hits.css
	hitsStyle string
	//go:embed report/report.css
	reportStyle string

	ReportStyle = hitsStyle + reportStyle
)
