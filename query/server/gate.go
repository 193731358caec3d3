package server

import (
	"context"
	"net/http"
)

// mostWaiting is how many requests may wait for a worker.
const mostWaiting = 256

// A gate lets a few requests work, and a few more wait.
type gate struct{ admitted, working chan struct{} }

func newGate(workers int) *gate {
	return &gate{make(chan struct{}, workers+mostWaiting), make(chan struct{}, workers)}
}

// enter waits for a turn, which leave ends.
func (g *gate) enter(ctx context.Context) error {
	select {
	case g.admitted <- struct{}{}:
	default:
		return &failure{status: http.StatusServiceUnavailable, Message: "the server is busy; try again"}
	}
	select {
	case g.working <- struct{}{}:
		return nil
	case <-ctx.Done():
		<-g.admitted
		return ctx.Err()
	}
}

func (g *gate) leave() {
	<-g.working
	<-g.admitted
}
