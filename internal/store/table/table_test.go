package table

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/csd/csd/internal/store/mapped"
)

func TestAFileCutWhileItIsOpenedIsDamaged(t *testing.T) {
	var content bytes.Buffer
	var summer mapped.Summer
	if err := Write(io.MultiWriter(&content, &summer), []any{[]uint32{1, 2}}); err != nil {
		t.Fatal(err)
	}
	for moment, checkedBytes := range map[string]uint64{"before its checksum": 0, "after its checksum": 1} {
		t.Run(moment, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "tables")
			if err := os.WriteFile(path, content.Bytes(), 0o600); err != nil {
				t.Fatal(err)
			}
			file, err := mapped.Open(path, int64(content.Len()), summer.Sums())
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			_, err = file.Slice(0, checkedBytes)
			if err := errors.Join(err, os.Truncate(path, 0)); err != nil {
				t.Fatal(err)
			}
			if _, err := NewReader(file, 1); !errors.Is(err, mapped.ErrDamaged) || !strings.Contains(err.Error(), path) {
				t.Errorf("got %v", err)
			}
		})
	}
}
