package store

import (
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/csd/csd/internal/store/disk"
	"github.com/csd/csd/internal/store/mapped"
	"github.com/csd/csd/internal/store/table"
	"github.com/csd/csd/internal/store/zap"
)

// The files that a shard has besides bleve's. A catalog has just these.
const (
	TablesFile = "tables.bin"
	BlocksFile = "blocks.crc" // the block checksums of the segment, if any, and then of the tables
)

// The files of a shard and of a catalog, below their folders.
var (
	ShardFiles   = []string{zap.SegmentFile, TablesFile, BlocksFile, zap.RootFile, zap.MetaFile}
	CatalogFiles = []string{TablesFile, BlocksFile}
)

// Write makes the ShardFiles in a new folder. The same sentences give the same bytes.
func (w *Writer) Write(folder string) error {
	store := filepath.Join(folder, zap.StoreFolder)
	if err := os.MkdirAll(store, 0o777); err != nil {
		return err
	}
	starts := append(slices.Clip(w.starts), uint32(len(w.lengths)))
	var fields []zap.Field
	for field := range FieldCount {
		fields = append(fields, zap.Field{Name: field.String(), Terms: w.fields[field].sorted()})
	}
	err := writeMapped(folder,
		mappedFile{zap.SegmentFile, func(out io.Writer) error { return zap.WriteSegment(out, starts, fields) }},
		mappedFile{TablesFile, func(out io.Writer) error { return w.writeTables(out, starts) }})
	if err == nil {
		err = zap.WriteShell(folder, fieldNames[:])
	}
	if err != nil {
		return err
	}
	return disk.SyncFolders(store)
}

type mappedFile struct {
	name  string
	write func(io.Writer) error
}

// writeMapped writes files, and then their BlocksFile.
func writeMapped(folder string, files ...mappedFile) error {
	var sums []byte
	for _, file := range files {
		var summer mapped.Summer
		write := func(out io.Writer) error { return file.write(io.MultiWriter(out, &summer)) }
		if err := disk.Create(filepath.Join(folder, file.name), write); err != nil {
			return err
		}
		sums = append(sums, summer.Sums()...)
	}
	return disk.Create(filepath.Join(folder, BlocksFile), disk.Bytes(sums))
}

func (w *Writer) writeTables(out io.Writer, starts []uint32) (err error) {
	arrays, packed := make([]any, arrayCount), make([]any, arrayCount)
	ids := w.entities.store(arrays, packed)
	putStrings(packed, redirectsArray, w.redirects)
	if arrays[packedArray], err = table.Pack(packed); err != nil {
		return err
	}
	w.records.store(arrays)
	pieces, pieceRanks := w.vocabulary.rank()
	putStrings(arrays, piecesArray, pieces)
	putStrings(arrays, sentencesArray, w.pack(pieceRanks, w.nodes.store(arrays), ids))

	arrays[startsArray], arrays[lengthsArray] = starts, w.lengths
	arrays[sentenceBitsArray], arrays[sentenceRanksArray] = sentenceBits(starts)
	slots, lists := renumberEntities(w.entitySlots, w.entityLists, ids)
	arrays[entitySlotsArray], arrays[entityListsArray] = slots, lists
	if n, fits := narrowed(slots, lists); fits {
		arrays[entitySlotsArray], arrays[entityListsArray], arrays[entityBasesArray] = n.slots, n.lists, n.bases
	}
	return table.Write(out, arrays)
}

func renumberEntities(oldSlots, oldLists, ids []uint32) (slots, lists []uint32) {
	slots, lists = slices.Clone(oldSlots), slices.Clone(oldLists)
	for document, slot := range slots {
		if slot < severalEntities {
			slots[document] = ids[slot]
		}
	}
	for rest := lists; len(rest) > 0; rest = rest[1+rest[0]:] {
		list := rest[1 : 1+rest[0]]
		for i, old := range list {
			list[i] = ids[old]
		}
		slices.Sort(list)
	}
	return slots, lists
}

func putStrings(arrays []any, array int, list table.Strings) {
	arrays[array], arrays[array+1] = list.Ends, list.Data
}
