package parser

import (
	_ "embed"
	"sync"
)

// File is the embedded model. NOTICE names its training data.
//
//go:embed english.model
var File []byte

// Embedded returns the model that ships with csd.
var Embedded = sync.OnceValue(func() *Model {
	m, err := Load(File)
	if err != nil {
		panic("the embedded parser: " + err.Error())
	}
	return m
})
