// Package disk writes files so that they survive a crash whole or not at all.
package disk

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const temporaryPrefix = ".tmp-"

// TemporaryName returns a fresh path in dir.
func TemporaryName(dir string) string { return filepath.Join(dir, temporaryPrefix+rand.Text()) }

// IsTemporary reports whether TemporaryName made up a file's name.
func IsTemporary(name string) bool { return strings.HasPrefix(name, temporaryPrefix) }

// Create writes a new file and syncs it.
func Create(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 64<<10)
	if err = write(buffered); err == nil {
		err = buffered.Flush()
	}
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// Bytes returns a function for Create that writes data.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Replace gives a file new content in one step.
func Replace(path string, data []byte) error {
	temporary := TemporaryName(filepath.Dir(path))
	defer os.Remove(temporary)
	if err := Create(temporary, Bytes(data)); err != nil {
		return err
	}
	if err := os.Rename(temporary, path); err != nil {
		return err
	}
	return SyncFolders(filepath.Dir(path))
}

// SyncFolders makes the names in some folders durable.
func SyncFolders(dirs ...string) error {
	if runtime.GOOS == "windows" {
		return nil // it has no such call
	}
	for _, dir := range dirs {
		folder, err := os.Open(dir)
		if err != nil {
			return err
		}
		if err := errors.Join(folder.Sync(), folder.Close()); err != nil {
			return err
		}
	}
	return nil
}

// Remove takes a file or folder from its name in one step, and then deletes it.
func Remove(path string) error {
	temporary := TemporaryName(filepath.Dir(path))
	if err := os.Rename(path, temporary); err != nil {
		return err
	}
	return os.RemoveAll(temporary)
}
