// Package sealed lets an exported type carry an internal one from one of our
// packages to another, without a trace in the exported API:
//
//	type stages = sealed.Box[pipeline.Stages]
//	type Transformer struct{ stages }
//
//	sealed.Open[pipeline.Stages](transformer)
package sealed

// A Box is meant to be embedded under an unexported alias.
type Box[T any] struct{ content T }

// Seal returns a Box of the content.
func Seal[T any](content T) Box[T] { return Box[T]{content} }

func (b Box[T]) open() T { return b.content }

// Open returns the content of a Box, or of what embeds one.
func Open[T any](box interface{ open() T }) T { return box.open() }
