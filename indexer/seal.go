package indexer

// The JSON files of an index carry their format version and their own checksum:
// the SHA-256 of the file with the value of "checksum" left empty.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"

	"github.com/csd/csd/internal/store"
	"github.com/csd/csd/internal/store/mapped"
)

// FormatVersion is the version of the index format that this package writes.
const FormatVersion = store.Version

func checksumField(value string) []byte { return []byte(`"checksum": "` + value + `"`) }

// seal encodes a value whose checksum is empty and comes before any text of the user's.
func seal(value any) (data []byte, sum string, err error) {
	if data, err = json.MarshalIndent(value, "", "  "); err != nil {
		return nil, "", err
	}
	data = append(data, '\n')
	sum = store.Checksum(data)
	return bytes.Replace(data, checksumField(""), checksumField(sum), 1), sum, nil
}

func readSealed(path string, value any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return unseal(path, data, value)
}

// usualHead is how seal starts a file. Reading it spares a large manifest a second parsing.
var usualHead = regexp.MustCompile(`\A\{\s*"version": \d+,\s*"checksum": "[0-9a-f]*"`)

func unseal(path string, data []byte, value any) error {
	var head struct {
		Version  int    `json:"version"`
		Checksum string `json:"checksum"`
	}
	start := data
	if found := usualHead.Find(data[:min(len(data), 200)]); found != nil {
		start = append(slices.Clip(found), '}')
	}
	err := json.Unmarshal(start, &head)
	if head.Version > FormatVersion {
		return fmt.Errorf("%s was %w: it has format version %d, and this csd reads up to version %d",
			path, ErrNewerFormat, head.Version, FormatVersion)
	}
	if err != nil {
		return mapped.Damaged(path, "%v", err)
	}
	if store.Checksum(bytes.Replace(data, checksumField(head.Checksum), checksumField(""), 1)) != head.Checksum {
		return mapped.Damaged(path, "wrong checksum")
	}
	if err := json.Unmarshal(data, value); err != nil {
		return mapped.Damaged(path, "%v", err)
	}
	return nil
}
