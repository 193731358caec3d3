// Package pdf keeps the text layer of a PDF. It runs PDFium, the reader of Chrome, as
// WebAssembly: that needs no cgo, sees no file but the one, and has a limit on its memory.
package pdf

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/klippa-app/go-pdfium"
	faults "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/lazy"
	"github.com/csd/csd/transform/internal/format/prose"
)

const (
	maxMemoryBytes = 256 << 20
	maxPageTime    = time.Minute
	wasmPageBytes  = 64 << 10
)

var (
	errEncrypted = errors.New("this PDF is encrypted; save it without a password, as `qpdf --decrypt` does")
	errBroken    = errors.New("this is no sound PDF")
	errScanned   = errors.New("this PDF has no text layer, as if scanned; `ocrmypdf` adds one")
	errSlow      = fmt.Errorf("a page of this PDF takes longer than the limit of %v", maxPageTime)
	errMemory    = fmt.Errorf("this PDF is broken, or unpacks to more than the limit of %d MB", maxMemoryBytes>>20)
)

// engine takes a few seconds to compile, so only the first PDF starts it.
var engine = sync.OnceValues(func() (pdfium.Pool, error) {
	runtime := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(maxMemoryBytes / wasmPageBytes).
		WithCloseOnContextDone(true)
	return webassembly.Init(webassembly.Config{
		MaxTotal: -1, RuntimeConfig: runtime, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
	})
})

// Read returns the text of a PDF with its line ends and pages. If most pages are pictures,
// it returns the text of the others together with an error.
func Read(file *io.SectionReader) (*doc.Document, error) {
	if file.Size() == 0 {
		return nil, errBroken
	}
	pool, err := engine()
	if err != nil {
		return nil, err
	}
	instance, err := pool.GetInstance(maxPageTime)
	if err != nil {
		return nil, err
	}
	var isLate atomic.Bool
	r := reader{Pdfium: instance}
	r.watch = time.AfterFunc(maxPageTime, func() {
		isLate.Store(true)
		_ = instance.Kill()
	})
	d, err := r.read(file)
	if r.watch.Stop(); isLate.Load() {
		return nil, errSlow
	}
	_ = instance.Close() // it fails only if reading did
	return d, err
}

type reader struct {
	pdfium.Pdfium
	document references.FPDF_DOCUMENT
	watch    *time.Timer
}

func (r *reader) read(file *io.SectionReader) (*doc.Document, error) {
	opened, err := r.OpenDocument(&requests.OpenDocument{FileReader: file, FileReaderSize: file.Size()})
	if err != nil {
		return nil, explain(err)
	}
	r.document = opened.Document
	count, err := r.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: r.document})
	if err != nil {
		return nil, explain(err)
	}
	var pages []page
	size, pictures := 0, 0
	for index := range count.PageCount {
		r.watch.Reset(maxPageTime)
		p, err := r.page(index)
		if err != nil {
			return nil, fmt.Errorf("page %d: %w", index+1, explain(err))
		}
		if pages, size = append(pages, p), size+p.size()+1; size > prose.MaxBytes {
			return nil, prose.ErrTooLong
		}
		if p.isPicture {
			pictures++
		}
	}
	d := join(pages)
	d.Record = r.record()
	switch {
	case d.Text == "":
		return nil, errScanned
	case pictures*2 > len(pages):
		return d, fmt.Errorf("%d of this PDF's %d pages have no text layer, as if scanned; `ocrmypdf --skip-text` adds one",
			pictures, len(pages))
	}
	return d, nil
}

func explain(err error) error {
	switch {
	case errors.Is(err, faults.ErrPassword), errors.Is(err, faults.ErrSecurity):
		return errEncrypted
	case errors.Is(err, prose.ErrTooLong):
		return err
	case strings.Contains(err.Error(), "wasm error"): // PDFium stops dead when memory runs out
		return errMemory
	}
	return errBroken
}

var (
	// Programs that know no title write the file's name, or a stand-in.
	noTitle  = lazy.Regexp(`(?i)^(untitled|microsoft \w+ - .*|.*\.[a-z]{2,4})$`)
	datePart = lazy.Regexp(`^(?:D:)?(\d{4})(\d\d)(\d\d)`)
)

func (r *reader) record() (record doc.Record) {
	if title := r.property("Title"); !noTitle().MatchString(title) {
		record.Title = title
	}
	record.Fields = []doc.Field{{Name: "author", Value: r.property("Author")}}
	if date := datePart().FindStringSubmatch(r.property("CreationDate")); date != nil {
		record.Fields = append(record.Fields, doc.Field{Name: "date", Value: strings.Join(date[1:], "-")})
	}
	return record
}

func (r *reader) property(name string) string {
	found, err := r.FPDF_GetMetaText(&requests.FPDF_GetMetaText{Document: r.document, Tag: name})
	if err != nil {
		return ""
	}
	return strings.TrimSpace(found.Value)
}
