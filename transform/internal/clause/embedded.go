package clause

import (
	_ "embed" // for File
	"sync"
)

// File is the embedded model. NOTICE names its training data.
//
//go:embed english.model
var File []byte

// Embedded returns the model that ships with csd.
var Embedded = sync.OnceValue(func() *Model {
	m, err := Unmarshal(File)
	if err != nil {
		panic("the embedded clause model: " + err.Error())
	}
	return m
})
