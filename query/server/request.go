package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"github.com/csd/csd/query"
)

// A route answers a request with a value for JSON.
type route func(ctx context.Context, r *request) (any, error)

// A request has the parameters of a call. The first wrong one sticks in err.
type request struct {
	values url.Values
	header http.Header // of the answer
	err    error
}

// number reads a parameter that may be from least to most.
func (r *request) number(name string, missing, least, most int) int {
	if r.values.Get(name) == "" {
		return missing
	}
	n, err := strconv.Atoi(r.values.Get(name))
	if err != nil || n < least || n > most {
		r.refuse("%s must be a number from %d to %d", name, least, most)
	}
	return n
}

func (r *request) flag(name string) bool {
	set, err := strconv.ParseBool(r.values.Get(name))
	if err != nil && r.values.Get(name) != "" {
		r.refuse("%s must be true or false", name)
	}
	return set
}

func (r *request) scope() query.Scope {
	scope, err := query.ParseScope(r.values.Get("scope"))
	if err != nil {
		r.refuse("%v", err)
	}
	return scope
}

func (r *request) refuse(format string, args ...any) {
	if r.err == nil {
		r.err = &failure{status: http.StatusBadRequest, Message: fmt.Sprintf(format, args...)}
	}
}

// A failure is an answer other than 200.
type failure struct {
	status  int
	Message string `json:"error"`
	Column  int    `json:"column,omitzero"`
}

func (f *failure) Error() string { return f.Message }

// limited is answer for a route that does real work.
func (s *Server) limited(work route) http.Handler {
	return s.answer(func(ctx context.Context, r *request) (any, error) {
		ctx, cancel := context.WithTimeout(ctx, s.options.Timeout)
		defer cancel()
		if err := s.gate.enter(ctx); err != nil {
			return nil, err
		}
		defer s.gate.leave()
		return work(ctx, r)
	})
}

// answer writes only after the route has ended, so that a slow client holds
// neither a worker nor an index.
func (s *Server) answer(work route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var value any
		values, err := url.ParseQuery(r.URL.RawQuery)
		if err != nil {
			err = &failure{status: http.StatusBadRequest, Message: "the address is not properly escaped: " + err.Error()}
		} else {
			value, err = work(r.Context(), &request{values: values, header: w.Header()})
		}
		w.Header().Set("Content-Type", "application/json")
		if err != nil {
			failed := s.failureOf(err)
			if value = failed; failed.status == http.StatusServiceUnavailable {
				w.Header().Set("Retry-After", "1")
			}
			w.WriteHeader(failed.status)
		}
		_ = json.NewEncoder(w).Encode(value) // the client has gone
	})
}

func (s *Server) failureOf(err error) *failure {
	if failed, ok := errors.AsType[*failure](err); ok {
		return failed
	}
	if fault, ok := errors.AsType[*query.SyntaxError](err); ok {
		return &failure{http.StatusBadRequest, fault.Error(), fault.Column}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return &failure{status: http.StatusServiceUnavailable, Message: fmt.Sprintf("the request took more than %v", s.options.Timeout)}
	}
	if errors.Is(err, context.Canceled) {
		return &failure{status: http.StatusServiceUnavailable, Message: "the request was cancelled"}
	}
	s.options.Logger.Error("a request failed", "error", err)
	return &failure{status: http.StatusInternalServerError, Message: "the request failed; the server's log has the cause"}
}
