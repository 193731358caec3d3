package server

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/csd/csd/query/internal/sample"
	"github.com/csd/csd/transform/rows"
)

// A logbook is a log that can be read while it is written.
type logbook struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (l *logbook) Write(p []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.Write(p)
}

func (l *logbook) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}

func start(t *testing.T, dir string, options Options) (*Server, *logbook) {
	t.Helper()
	log := new(logbook)
	options.Logger = slog.New(slog.NewTextHandler(log, nil))
	s, err := New(dir, options)
	sample.Check(t, err)
	t.Cleanup(func() { sample.Check(t, s.Close()) })
	return s, log
}

func besideBaseline(t *testing.T, corpus []*rows.Sentence) *Server {
	s, _ := start(t, sample.Folder(t, corpus), Options{Base: sample.Folder(t, sample.Whole(corpus))})
	return s
}

func gardenFolder(t *testing.T) string { return sample.Folder(t, sample.Sentences(sample.Garden...)) }

func get(t *testing.T, handler http.Handler, address string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://localhost"+address, nil))
	return answer
}

func getJSON[T any](t *testing.T, handler http.Handler, address string) (value T) {
	t.Helper()
	answer := get(t, handler, address)
	if err := json.Unmarshal(answer.Body.Bytes(), &value); err != nil || answer.Code != http.StatusOK {
		t.Fatalf("%s gives %d %s", address, answer.Code, answer.Body)
	}
	return value
}
