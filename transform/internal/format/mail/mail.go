// Package mail reads e-mail (RFC 5322, with MIME) and mbox files (RFC 4155).
package mail

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/emersion/go-message"
	_ "github.com/emersion/go-message/charset" // lets package message decode what a part declares
	"github.com/emersion/go-message/mail"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/internal/format/prose"
	"github.com/csd/csd/transform/internal/format/web"
)

// Limits of one mail, with its attachments as they are sent.
const (
	MaxBytes = 64 << 20
	maxDepth = 20
)

var (
	errTooLong = fmt.Errorf("the mail is longer than the limit of %d MB", MaxBytes>>20)
	errDeep    = fmt.Errorf("the mail's parts are nested deeper than the limit of %d", maxDepth)
	errNoMail  = errors.New("this is no mail, which starts with headers that name its sender and subject")
)

// A Mail is a message with its files.
type Mail struct {
	doc.Document
	Attachments []Attachment
}

// An Attachment is a file that came with a mail.
type Attachment struct {
	Name    string
	Content []byte
}

// Read reads one mail. Its subject is its title, its Message-ID its id, and its other headers are fields.
func Read(r io.Reader) (*Mail, error) {
	raw, err := io.ReadAll(io.LimitReader(files.WithoutBOM(r), MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return parse(raw)
}

func parse(raw []byte) (*Mail, error) {
	if len(raw) > MaxBytes {
		return nil, errTooLong
	}
	if !bytes.Contains(raw, []byte("\n")) {
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	if raw = bytes.TrimLeft(raw, " \r\n"); bytes.HasPrefix(raw, []byte(separator)) {
		_, raw, _ = bytes.Cut(raw, []byte("\n"))
	}
	entity, err := message.Read(bytes.NewReader(raw))
	if entity == nil || entity.Header.Len() == 0 {
		return nil, errNoMail
	}
	m := new(Mail)
	m.Record = recordOf(mail.Header{Header: entity.Header})
	if m.Text, err = m.read(entity, err, 0); err != nil {
		return nil, err
	}
	if len(m.Text) > prose.MaxBytes {
		return nil, prose.ErrTooLong
	}
	return m, nil
}

// read returns the text of a part, and keeps its files. undecoded is why its body is as it was sent, if it is.
func (m *Mail) read(part *message.Entity, undecoded error, depth int) (string, error) {
	kind, _, _ := part.Header.ContentType()
	if parts := part.MultipartReader(); parts != nil {
		return m.readParts(parts, kind == "multipart/alternative", depth)
	}
	content, err := io.ReadAll(part.Body)
	if err != nil {
		return "", unsound(err)
	}
	name, _ := (&mail.AttachmentHeader{Header: part.Header}).Filename()
	if kind == "message/rfc822" && files.Extension(name) != ".eml" {
		name += "message.eml"
	}
	switch {
	case name != "":
		m.Attachments = append(m.Attachments, Attachment{Name: name, Content: content})
		return "", nil
	case kind != "text/plain" && kind != "text/html" && kind != "":
		return "", nil
	case message.IsUnknownEncoding(undecoded):
		return "", unsound(undecoded)
	case kind == "text/html":
		d, err := web.HTML(bytes.NewReader(content))
		if err != nil {
			return "", err
		}
		return d.Text, nil
	}
	if err := files.CheckText(string(content)); err != nil {
		return "", errors.New("the mail's text is not in the encoding that its Content-Type declares")
	}
	return unquoted(string(content)), nil
}

// readParts keeps only the first text of alternatives, which is the plainest.
func (m *Mail) readParts(parts message.MultipartReader, areAlternatives bool, depth int) (string, error) {
	if depth == maxDepth {
		return "", errDeep
	}
	var texts []string
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a mail that is cut off
			return strings.Join(texts, "\n\n"), nil
		}
		if part == nil {
			return "", unsound(err)
		}
		text, err := m.read(part, err, depth+1)
		if err != nil {
			return "", err
		}
		if text != "" && (!areAlternatives || len(texts) == 0) {
			texts = append(texts, text)
		}
	}
}

func unsound(err error) error { return fmt.Errorf("this is no sound mail: %w", err) }

// unquoted drops the > before quoted lines, and parts them from the answer.
func unquoted(text string) string {
	var out strings.Builder
	lastDepth := 0
	for line := range strings.Lines(text) {
		rest := line
		if strings.HasPrefix(line, ">") {
			rest = strings.TrimLeft(line, "> ")
		}
		if depth := strings.Count(line[:len(line)-len(rest)], ">"); depth != lastDepth {
			out.WriteByte('\n')
			lastDepth = depth
		}
		out.WriteString(strings.TrimRight(rest, " \r\n"))
		out.WriteByte('\n')
	}
	return strings.TrimSpace(out.String())
}
