package wikitext

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// A link to a picture, a category or another language shows no words.
	mediaPrefix = regexp.MustCompile(`^\s*(?:(?i:file|image|category|media)\s*|[a-z]{2,3}(?:-[a-z-]+)?|simple):`)
	// A link to another project or namespace shows words, but stands for no article.
	outsidePrefix = regexp.MustCompile(`^(?::|(?i:wikt|wiktionary|wikisource|wikiquote|wikipedia|wp|commons|help|portal|special|template|talk|user|doi|hdl|[a-z]):\S)`)

	externalLink = regexp.MustCompile(`\[(?:(?:https?|ftp):)?//[^\s\[\]]*\s*([^\[\]]*)\]`)
	breakTag     = regexp.MustCompile(`(?i)</?(?:br|p|li|div|blockquote|hr|dd|dt|poem)\b[^<>]*>`)
	anyTag       = regexp.MustCompile(`</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*)?/?>`)
	magicWord    = regexp.MustCompile(`__[A-Z]+__`)
	boldName     = regexp.MustCompile(`'''+([^'\[\]]+(?:'[^'\[\]]+)*)'''+`)
	emphasis     = strings.NewReplacer("'''''", "", "''''", "'", "'''", "", "''", "", "]]", "", "}}", "")
	anchor       = regexp.MustCompile(`<a href="([^"<>]*)">([^<>]*)</a>`)
)

// dropMedia removes pictures with their captions, which may run over several lines.
func dropMedia(page string) string {
	return replaceNested(page, "[[", "]]", func(inside string) string {
		if target, _, _ := strings.Cut(inside, "|"); strings.Contains(target, ":") &&
			mediaPrefix.MatchString(target) && (!outsidePrefix.MatchString(target) || target == inside) {
			return ""
		}
		return "[[" + inside + "]]"
	})
}

// dropInline removes the markup of a paragraph and marks its links. Bold words link to self, if it is given.
func dropInline(paragraph, self string) string {
	if strings.Contains(paragraph, "<") {
		paragraph = anyTag.ReplaceAllString(breakTag.ReplaceAllString(paragraph, " "), "")
	}
	if strings.Contains(paragraph, "__") {
		paragraph = magicWord.ReplaceAllString(paragraph, "")
	}
	if self != "" {
		paragraph = boldName.ReplaceAllStringFunc(paragraph, func(bold string) string { return markLink(self, bold) })
	}
	paragraph = replaceNested(paragraph, "[[", "]]", func(inside string) string {
		inside = strings.ReplaceAll(strings.Map(dropLinkSigns, inside), "[[", "")
		target, label, _ := strings.Cut(inside, "|")
		if label == "" {
			label = strings.TrimPrefix(target, ":")
		}
		// A link to a section is about something else than the page.
		if strings.Contains(target, "#") || strings.Contains(target, ":") && outsidePrefix.MatchString(target) {
			return label
		}
		return markLink(target, label)
	})
	if strings.Contains(paragraph, "//") {
		paragraph = externalLink.ReplaceAllString(paragraph, "$1")
	}
	return emphasis.Replace(paragraph)
}

// Dropped templates leave holes like "Ayn Rand ( ; born 1905) , was".
var holes = strings.NewReplacer(
	" ()", "", "()", "", "( ", "(", " )", ")", "(;", "(", "(,", "(", "(:", "(", ";)", ")", ",)", ")",
	" ,", ",", " ;", ";", ",,", ",", ";;", ";", ",;", ";", " . ", ". ", "  ", " ")

func tidy(paragraph string) string {
	paragraph = strings.Join(strings.Fields(strings.ReplaceAll(paragraph, "&nbsp;", " ")), " ")
	const rounds = 6
	for range rounds {
		before := len(paragraph)
		if paragraph = holes.Replace(paragraph); len(paragraph) == before {
			break
		}
	}
	return paragraph
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

// Title returns a page's name as MediaWiki spells it: with spaces, a capital first and no section.
func Title(name string) string {
	name, _, _ = strings.Cut(name, "#")
	name = strings.Join(strings.Fields(strings.ReplaceAll(name, "_", " ")), " ")
	if first, size := utf8.DecodeRuneInString(name); unicode.IsLower(first) {
		return string(unicode.ToUpper(first)) + name[size:]
	}
	return name
}

// Anchors returns text that WikiExtractor wrote without its HTML, and the links that its --links option kept.
func Anchors(extracted string) (string, []Link) {
	extracted = html.UnescapeString(extracted)
	if !strings.Contains(extracted, "<a href=") {
		return extracted, nil
	}
	return takeLinks(anchor.ReplaceAllStringFunc(strings.Map(dropLinkSigns, extracted), func(element string) string {
		parts := anchor.FindStringSubmatch(element)
		target, err := url.PathUnescape(parts[1])
		if err != nil || strings.Contains(target, "//") || strings.Contains(target, "#") {
			return parts[2]
		}
		return markLink(target, parts[2])
	}))
}
