package server_test

import (
	"log"
	"net/http"

	"github.com/csd/csd/query/server"
)

// The page and the API can be mounted under any path of another program.
func Example() {
	handler, err := server.New("idx", server.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer handler.Close()
	http.Handle("/search/", http.StripPrefix("/search", handler))
	log.Print(http.ListenAndServe("127.0.0.1:8080", nil))
}
