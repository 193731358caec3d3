package indexer_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/transform/rows"
)

func Example() {
	const input = "edible 7 1 0\nstalks 7 1 0\ntoxic 7 1 1\nleaves 7 1 1\n"
	dir, err := os.MkdirTemp("", "index")
	exitOn(err)
	defer os.RemoveAll(dir)
	sentences := rows.Read(strings.NewReader(input), "rhubarb.rows", rows.ReadOptions{Transformed: true})
	_, err = indexer.Load(context.Background(), dir, sentences, indexer.LoadOptions{})
	exitOn(err)

	index, err := indexer.Open(dir)
	exitOn(err)
	defer index.Close()
	shard := index.Shards()[0]
	leaves, err := shard.Postings(indexer.Words, "leaves")
	exitOn(err)
	for _, word := range []string{"edible", "toxic"} {
		groups, err := shard.Postings(indexer.Words, word)
		exitOn(err)
		fmt.Println(word, "leaves:", roaring.And(groups, leaves).GetCardinality())
	}
	sentence, err := shard.Sentence(0)
	exitOn(err)
	fmt.Println(sentence.Source, sentence.Doc, sentence.Text, sentence.Groups)
	// Output:
	// edible leaves: 0
	// toxic leaves: 1
	// rhubarb.rows 7 edible stalks toxic leaves [[0 1] [2 3]]
}

func exitOn(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
