package grammar

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/csd/csd/transform/text"
)

// Quotes has the curly quotation marks too, since phones type them.
const Quotes = `"“”„`

func (p *parser) atom() (Atom, error) {
	rest := p.input[p.at:]
	switch {
	case p.atEndOfAtom():
		return Atom{}, p.fault(p.at, fmt.Sprintf(`"%c" needs a word before it`, p.peek()))
	case p.atQuote():
		return p.phrase()
	case hasPrefixFold(rest, "class:"):
		return p.named(Class, "class:")
	case hasPrefixFold(rest, "entity:"):
		return p.named(Entity, "entity:")
	}
	start := p.at
	word, starred, err := p.starred()
	switch {
	case err != nil:
		return Atom{}, err
	case isSpecial(word):
		return Atom{Kind: Special, Name: word}, nil
	case strings.ContainsAny(word, Quotes):
		return Atom{}, p.fault(start+strings.IndexAny(word, Quotes), "a quote must start its term")
	case starred:
		return p.prefix(word)
	}
	return Atom{Kind: Word, Words: p.unquotedWords(word)}, nil
}

// isSpecial reports whether a word starts as SUSI's do, like :e: or :title:.
func isSpecial(word string) bool {
	return strings.HasPrefix(word, ":") && strings.Index(word[1:], ":") > 0
}

// starred reads to the end of an atom, and takes off the star that may end it.
func (p *parser) starred() (word string, starred bool, err error) {
	start := p.at
	if length := strings.IndexFunc(p.input[start:], EndsAtom); length >= 0 {
		p.at += length
	} else {
		p.at = len(p.input)
	}
	word, starred = strings.CutSuffix(p.input[start:p.at], "*")
	if star := strings.IndexByte(word, '*'); star >= 0 {
		return "", false, p.fault(start+star, `"*" may only end a word`)
	}
	return word, starred, nil
}

func (p *parser) unquotedWords(typed string) []string {
	var words []string
	var buffer [4]text.Token
	for _, token := range text.AppendTokens(buffer[:0], typed) {
		if text.IsStopWord(token.Text) {
			p.query.Ignored = append(p.query.Ignored, token.Text)
		} else if term := text.Term(token.Text); term != "" {
			words = append(words, term)
		}
	}
	return words
}

// prefix keeps the punctuation before the star, so that non-* asks for compounds.
func (p *parser) prefix(typed string) (Atom, error) {
	tokens := text.Tokens(typed)
	for i := len(tokens) - 1; i >= 0; i-- {
		if start := tokens[i].Start; text.Term(tokens[i].Text) != "" {
			stem := strings.TrimSuffix(text.Fold(typed[start:]), ".")
			return Atom{Kind: Prefix, Words: append(p.unquotedWords(typed[:start]), stem)}, nil
		}
	}
	return Atom{}, p.fault(p.at-1, `"*" needs at least one letter before it`)
}

func (p *parser) phrase() (Atom, error) {
	start := p.at
	quoted, err := p.quoted()
	if err != nil {
		return Atom{}, err
	}
	atom := Atom{Kind: Phrase}
	var buffer [4]text.Token
	for _, token := range text.AppendTokens(buffer[:0], quoted) {
		if term := text.Term(token.Text); term != "" {
			atom.Words = append(atom.Words, term)
		}
	}
	if len(atom.Words) == 0 {
		return atom, p.fault(start, "there is no word between the quotes")
	}
	return atom, nil
}

func (p *parser) atQuote() bool { return strings.ContainsRune(Quotes, p.peek()) }

func (p *parser) quoted() (string, error) {
	open := p.at
	start := open + utf8.RuneLen(p.peek())
	length := strings.IndexAny(p.input[start:], Quotes)
	if length < 0 {
		return "", p.fault(open, "this quote is never closed")
	}
	p.at = start + length
	if p.at += utf8.RuneLen(p.peek()); !p.atEndOfAtom() {
		return "", p.fault(p.at, "a closing quote must end its term")
	}
	return p.input[start : start+length], nil
}

func (p *parser) named(kind Kind, label string) (Atom, error) {
	p.at += len(label)
	start := p.at
	var name string
	var starred bool
	var err error
	if p.atQuote() {
		name, err = p.quoted()
	} else {
		name, starred, err = p.starred()
	}
	switch {
	case err != nil:
		return Atom{}, err
	case starred:
		return Atom{}, p.fault(p.at-1, fmt.Sprintf(`%q takes a whole name, with no "*"`, label))
	case strings.TrimSpace(name) == "":
		return Atom{}, p.fault(start, fmt.Sprintf("%q needs a name directly after it", label))
	}
	return Atom{Kind: kind, Name: name}, nil
}
