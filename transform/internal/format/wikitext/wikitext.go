// Package wikitext keeps the prose and the links of a MediaWiki page.
//
// It works in three passes, each linear in the page whatever its nesting:
// hidden elements go, then templates give their words, then each line is kept or dropped and
// loses its inline markup.
package wikitext

import (
	"html"
	"strings"

	"github.com/csd/csd/internal/doc"
)

// An Article is the prose of a page.
type Article struct {
	Text  string // with an empty line between the paragraphs
	Links []doc.Link
	Gaps  int // the places in sentences where a template or formula is left out
}

// Prose returns the article of a page. Bold names in the first paragraph are links to title.
func Prose(page, title string) (article Article) {
	page = expandTemplates(dropHidden(strings.Map(dropSigns, page)), 0)
	var out strings.Builder
	for _, paragraph := range paragraphs(dropMedia(page)) {
		self := title
		if out.Len() > 0 {
			self = ""
		}
		paragraph, gaps := showGaps(dropInline(paragraph, self))
		if paragraph = tidy(paragraph); hasLetter(paragraph) {
			out.WriteString(paragraph)
			out.WriteString("\n\n")
			article.Gaps += gaps
		}
	}
	article.Text, article.Links = takeLinks(strings.TrimSpace(out.String()))
	return article
}

// While text is still edited, a link is written linkOpen, target, linkLabel,
// label, linkClose, and what is left out is a gap. These signs are noncharacters of Unicode.
const (
	linkOpen  = "\ufdd0"
	linkLabel = "\ufdd1"
	linkClose = "\ufdd2"
	gap       = "\ufdd3"
)

func dropSigns(r rune) rune {
	if '\ufdd0' <= r && r <= '\ufdd3' {
		return -1
	}
	return r
}

func markLink(target, label string) string { return linkOpen + target + linkLabel + label + linkClose }

// takeLinks removes the link signs and decodes character references.
func takeLinks(marked string) (string, []doc.Link) {
	var out strings.Builder
	var links []doc.Link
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
			links = append(links, doc.Link{Start: start, End: out.Len(), Target: target})
		}
		marked = rest
	}
}

func plain(s string) string { return strings.Map(dropSigns, html.UnescapeString(s)) }
