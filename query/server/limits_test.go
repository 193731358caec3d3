package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/csd/csd/query/internal/sample"
)

func TestRequestsPastTheQueueAreRefusedAndTheRestTimeOut(t *testing.T) {
	dir := gardenFolder(t)
	synctest.Test(t, func(t *testing.T) {
		const workers, extra = 2, 5
		s, _ := start(t, dir, Options{Workers: workers, Timeout: time.Second})
		var working atomic.Int64
		endless := s.limited(func(ctx context.Context, _ *request) (any, error) {
			working.Add(1)
			<-ctx.Done()
			return nil, ctx.Err()
		})
		answers := make(chan *httptest.ResponseRecorder, workers+mostWaiting+extra)
		for range cap(answers) {
			go func() { answers <- get(t, endless, "/") }()
		}
		if synctest.Wait(); working.Load() != workers || len(answers) != extra {
			t.Fatalf("%d requests work and %d are refused", working.Load(), len(answers))
		}
		getJSON[health](t, s, "/api/health")
		for i := range cap(answers) {
			answer, cause := <-answers, map[bool]string{true: "busy", false: "more than 1s"}[i < extra]
			if answer.Code != http.StatusServiceUnavailable || answer.Header().Get("Retry-After") == "" || !strings.Contains(answer.Body.String(), cause) {
				t.Fatalf("answer %d is %d %s, want %s", i, answer.Code, answer.Body, cause)
			}
		}
		getJSON[any](t, s, "/api/search?q=leaves")
	})
}

// serve runs Serve on a free port of the loopback interface.
func serve(ctx context.Context, t *testing.T, s *Server) (address string, ended <-chan error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	sample.Check(t, err)
	result := make(chan error, 1)
	go func() { result <- s.Serve(ctx, listener) }()
	return "http://" + listener.Addr().String(), result
}

func fetch(ctx context.Context, client *http.Client, address string) (http.Header, []byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = &failure{Message: response.Status + " " + string(body)}
	}
	return response.Header, body, err
}

func TestAClientThatLeavesStopsItsQuery(t *testing.T) {
	s, _ := start(t, gardenFolder(t), Options{Timeout: time.Hour})
	ctx, leave := context.WithCancel(t.Context())
	stopped := make(chan error)
	s.routes.Handle("GET /slow", s.limited(func(ctx context.Context, r *request) (any, error) {
		leave()
		<-ctx.Done()
		_, err := s.search(ctx, r)
		stopped <- err
		return nil, err
	}))
	address, _ := serve(t.Context(), t, s)
	_, _, err := fetch(ctx, &http.Client{Transport: &http.Transport{}}, address+"/slow?q=leaves")
	if queryErr := <-stopped; err == nil || queryErr == nil {
		t.Errorf("the client gets %v, and its query %v", err, queryErr)
	}
}

func TestShutdownLetsARunningRequestFinish(t *testing.T) {
	s, _ := start(t, gardenFolder(t), Options{})
	ctx, shutDown := context.WithCancel(t.Context())
	s.routes.Handle("GET /slow", s.limited(func(ctx context.Context, r *request) (any, error) {
		shutDown()
		time.Sleep(50 * time.Millisecond)
		return s.search(ctx, r)
	}))
	address, ended := serve(ctx, t, s)
	_, body, err := fetch(t.Context(), &http.Client{Transport: &http.Transport{}}, address+"/slow?q=toxic")
	if err != nil || !strings.Contains(string(body), `"total":1`) {
		t.Errorf("the request gives %s, %v", body, err)
	}
	sample.Check(t, <-ended)
	sample.Check(t, s.Close())
	if answer := get(t, s, "/api/search?q=toxic"); answer.Code != http.StatusServiceUnavailable {
		t.Errorf("a closed server gives %d %s", answer.Code, answer.Body)
	}
}
