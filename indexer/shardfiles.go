package indexer

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/csd/csd/indexer/internal/disk"
	"github.com/csd/csd/indexer/internal/mapped"
	"github.com/csd/csd/indexer/internal/table"
	"github.com/csd/csd/indexer/internal/zap"
)

// The files that a shard has besides bleve's.
const (
	tablesFile = "tables.bin"
	blocksFile = "blocks.crc" // the block checksums of each of mappedFiles in turn
	infoFile   = "shard.json"
)

var (
	mappedFiles = []string{zap.SegmentFile, tablesFile}
	summedFiles = []string{zap.SegmentFile, tablesFile, blocksFile, zap.RootFile, zap.MetaFile}
	shardName   = regexp.MustCompile(`^[0-9a-z_-]{1,128}$`)
)

// A ShardInfo describes a finished shard.
type ShardInfo struct {
	Name      string `json:"name"`
	Sentences int    `json:"sentences"`
	Groups    int    `json:"groups"`
	// Words counts a word once for each of its groups.
	Words int `json:"words"`
	// Files is keyed by path, below the shard's folder.
	Files map[string]FileInfo `json:"files"`
	// Note is whatever the writer wants to know when it finds the shard again.
	Note json.RawMessage `json:"note,omitempty"`
}

// A FileInfo identifies the content of a file.
type FileInfo struct {
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
}

type sealedShardInfo struct {
	Version  int    `json:"version"`
	Checksum string `json:"checksum"`
	ShardInfo
}

func shardPath(dir, name string) string { return filepath.Join(dir, shardsFolder, name) }

func checkShardName(name string) error {
	if !shardName.MatchString(name) {
		return fmt.Errorf("the shard name %q is not 1 to 128 of the signs 0-9, a-z, _ and -", name)
	}
	return nil
}

// FindShard reports whether the index folder dir has a finished shard of that
// name, published or not, whose files all have the right checksums.
func FindShard(dir, name string) (*ShardInfo, bool) {
	info, err := readShardInfo(dir, name)
	if err != nil || len(info.damage(dir)) > 0 {
		return nil, false
	}
	return info, true
}

func readShardInfo(dir, name string) (*ShardInfo, error) {
	if err := checkShardName(name); err != nil {
		return nil, err
	}
	var sealed sealedShardInfo
	if err := readSealed(filepath.Join(shardPath(dir, name), infoFile), &sealed); err != nil {
		return nil, explainMissing(err)
	}
	sealed.Name = name
	return &sealed.ShardInfo, nil
}

// Write writes the shard into the index folder dir, where it appears whole or
// not at all. The same sentences give the same bytes. Write takes no lock: of
// several processes that write one name, the first wins and all get its
// ShardInfo. An empty name stands for a hash of the shard's content.
func (w *ShardWriter) Write(dir, name string, note json.RawMessage) (*ShardInfo, error) {
	if name != "" {
		if err := checkShardName(name); err != nil {
			return nil, err
		}
	}
	temporary := disk.TemporaryName(filepath.Join(dir, shardsFolder))
	defer os.RemoveAll(temporary)
	info := ShardInfo{Name: name, Sentences: w.Len(), Groups: len(w.lengths) - w.Len(), Words: w.words, Note: note}
	if err := w.writeFolder(temporary, &info); err != nil {
		return nil, fmt.Errorf("cannot write a shard: %w", err)
	}

	path := shardPath(dir, info.Name)
	err := os.Rename(temporary, path)
	if err != nil {
		winner, intact := FindShard(dir, info.Name)
		if intact {
			info, err = *winner, nil
		} else if disk.Remove(path) == nil {
			err = os.Rename(temporary, path)
		}
	}
	if err != nil {
		return nil, err
	}
	return &info, disk.SyncFolders(filepath.Dir(path), dir)
}

func (w *ShardWriter) writeFolder(folder string, info *ShardInfo) error {
	store := filepath.Join(folder, zap.StoreFolder)
	if err := os.MkdirAll(store, 0o777); err != nil {
		return err
	}
	if err := w.writeMappedFiles(folder); err != nil {
		return err
	}
	if err := zap.WriteShell(folder, fieldNames[:]); err != nil {
		return err
	}
	info.Files = map[string]FileInfo{}
	for _, name := range summedFiles {
		file, err := describeFile(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		info.Files[name] = file
	}
	if info.Name == "" {
		info.Name = checksum([]byte(info.Files[zap.SegmentFile].SHA256 + info.Files[tablesFile].SHA256))[:32]
	}
	sealed, _, err := seal(sealedShardInfo{Version: FormatVersion, ShardInfo: *info})
	if err != nil {
		return err
	}
	if err := disk.Create(filepath.Join(folder, infoFile), disk.Bytes(sealed)); err != nil {
		return err
	}
	return disk.SyncFolders(store, folder)
}

func (w *ShardWriter) writeMappedFiles(folder string) error {
	starts := append(slices.Clip(w.starts), uint32(len(w.lengths)))
	var fields []zap.Field
	for field := range fieldCount {
		fields = append(fields, zap.Field{Name: fieldNames[field], Terms: w.fields[field].sorted(), Repeats: field == Classes})
	}
	writers := map[string]func(io.Writer) error{
		zap.SegmentFile: func(out io.Writer) error { return zap.WriteSegment(out, starts, fields) },
		tablesFile:      func(out io.Writer) error { return table.Write(out, w.arrays(starts)) },
	}
	var sums []byte
	for _, name := range mappedFiles {
		var summer mapped.Summer
		write := func(out io.Writer) error { return writers[name](io.MultiWriter(out, &summer)) }
		if err := disk.Create(filepath.Join(folder, name), write); err != nil {
			return err
		}
		sums = append(sums, summer.Sums()...)
	}
	return disk.Create(filepath.Join(folder, blocksFile), disk.Bytes(sums))
}

func describeFile(path string) (FileInfo, error) {
	file, err := os.Open(path)
	if err != nil {
		return FileInfo{}, err
	}
	defer file.Close()
	hash := sha256.New()
	size, err := io.Copy(hash, file)
	return FileInfo{size, hex.EncodeToString(hash.Sum(nil))}, err
}

// damage returns an error for each file that is not as described.
func (info *ShardInfo) damage(dir string) (faults []error) {
	for _, name := range summedFiles {
		path, want := filepath.Join(shardPath(dir, info.Name), name), info.Files[name]
		switch got, err := describeFile(path); {
		case err != nil:
			faults = append(faults, explainMissing(err))
		case got.Size != want.Size:
			faults = append(faults, mapped.Damaged(path, "it has %d bytes instead of %d", got.Size, want.Size))
		case got != want:
			faults = append(faults, mapped.Damaged(path, "wrong checksum"))
		}
	}
	return faults
}
