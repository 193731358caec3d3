// Package wikitext keeps the prose and the links of a MediaWiki page.
//
// It works in three passes, each linear in the page whatever its nesting:
// hidden elements go, then templates, then each line is kept or dropped and
// loses its inline markup.
package wikitext

import (
	"html"
	"strings"

	"github.com/csd/csd/internal/doc"
)

// A Link says that the text from byte Start up to End stands for the page Target.
type Link = doc.Link

// Prose returns the paragraphs of a page, with an empty line between them, and
// their links. Bold names in the first paragraph are links to title.
func Prose(page, title string) (string, []Link) {
	page = dropTemplates(dropHidden(strings.Map(dropLinkSigns, page)), 0)
	var out strings.Builder
	for _, paragraph := range paragraphs(dropMedia(page)) {
		self := title
		if out.Len() > 0 {
			self = ""
		}
		if prose := tidy(dropInline(paragraph, self)); hasLetter(prose) {
			out.WriteString(prose)
			out.WriteString("\n\n")
		}
	}
	return takeLinks(strings.TrimSpace(out.String()))
}

// While text is still edited, a link is written linkOpen, target, linkLabel,
// label, linkClose. These signs are noncharacters of Unicode.
const (
	linkOpen  = "\ufdd0"
	linkLabel = "\ufdd1"
	linkClose = "\ufdd2"
)

func dropLinkSigns(r rune) rune {
	if '\ufdd0' <= r && r <= '\ufdd2' {
		return -1
	}
	return r
}

func markLink(target, label string) string { return linkOpen + target + linkLabel + label + linkClose }

// takeLinks removes the link signs and decodes character references.
func takeLinks(marked string) (string, []Link) {
	var out strings.Builder
	var links []Link
	for {
		before, rest, found := strings.Cut(marked, linkOpen)
		out.WriteString(plain(before))
		if !found {
			return out.String(), links
		}
		target, rest, _ := strings.Cut(rest, linkLabel)
		label, rest, _ := strings.Cut(rest, linkClose)
		start := out.Len()
		out.WriteString(plain(label))
		if target = Title(plain(target)); target != "" && out.Len() > start {
			links = append(links, Link{Start: start, End: out.Len(), Target: target})
		}
		marked = rest
	}
}

func plain(s string) string { return strings.Map(dropLinkSigns, html.UnescapeString(s)) }
