// Package compat has only tests. They build the last release from git history,
// and hold today's code to what its users rely on: the exported API, flags, JSON
// fields and routes, and the files that it stored.
package compat
