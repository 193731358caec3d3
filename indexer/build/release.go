package build

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"sync"
)

// release is part of each shard's name, since any change of code may change a
// shard. Code that has no version of its own is known by its executable.
var release = sync.OnceValue(func() string {
	version := moduleVersion()
	if strings.HasPrefix(version, "v") && !strings.HasSuffix(version, "+dirty") {
		return version
	}
	sum := crc32.NewIEEE()
	path, _ := os.Executable()
	if executable, err := os.Open(path); err == nil {
		defer executable.Close()
		_, _ = io.Copy(sum, executable) // a wrong sum only costs the reuse
	}
	return fmt.Sprintf("%s/%x", version, sum.Sum32())
})

func moduleVersion() string {
	const module = "github.com/csd/csd"
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
			if m.Path == module && m.Replace == nil {
				return m.Version
			}
		}
	}
	return ""
}
