//go:build unix

// Command bench-scale multiplies an index, and prints what single searches cost
// on it, each as a process of its own. `make bench-scale` runs it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/csd/csd/cmd/internal/multiply"
)

type benchmark struct {
	csd, release, sample, work string
	inputs                     []string
	timesBuild                 bool
	multiply.Options
}

func main() {
	var b benchmark
	flag.StringVar(&b.csd, "csd", "csd", "the csd `program`")
	flag.StringVar(&b.release, "release", "", "an earlier csd `program` to compare with; it indexes the arguments")
	flag.StringVar(&b.sample, "sample", "", "the `index` that csd built of the arguments")
	flag.StringVar(&b.work, "work", "", "the `folder` for the large indexes; what an earlier run left there is reused")
	flag.IntVar(&b.Copies, "copies", 64, "how many times as large they are")
	flag.BoolVar(&b.IsDistinct, "distinct", false, "give each copy its own text and names, and not only its own titles")
	flag.BoolVar(&b.timesBuild, "build", false, "only time a build of the arguments, beside that of -release")
	flag.Parse()
	if b.inputs = flag.Args(); b.sample == "" || b.work == "" || b.release != "" && len(b.inputs) == 0 {
		flag.Usage()
		os.Exit(2)
	}
	log.SetFlags(0)
	if err := b.run(); err != nil {
		log.Fatal(err)
	}
}

func (b *benchmark) run() error {
	if b.timesBuild {
		return b.compareBuilds()
	}
	ours := engine{b.csd, filepath.Join(b.work, map[bool]string{false: "copies", true: "distinct"}[b.IsDistinct])}
	manifest, err := multiply.Index(context.Background(), b.sample, ours.index, b.Options)
	if err != nil {
		return err
	}
	var catalog int64
	for _, file := range manifest.Catalog.Files {
		catalog += file.Size
	}
	fmt.Printf("%d shards, %d sentences, %.0f MB, of which the catalog has %.0f; copying and publishing took %s\n",
		len(manifest.Shards), manifest.Sentences(), float64(manifest.Bytes())/1e6, float64(catalog)/1e6, cpuSoFar())
	if b.release == "" {
		return report(ours, nil)
	}
	release := engine{b.release, filepath.Join(b.work, "release")}
	if err := b.buildWithRelease(release); err != nil {
		return err
	}
	return report(ours, &release)
}

func cpuSoFar() string {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a wrong argument
	return fmt.Sprintf("%.0f CPU s", time.Duration(usage.Utime.Nano()+usage.Stime.Nano()).Seconds())
}

// buildWithRelease lists the inputs many times, by way of links. The release builds them once and
// lists those shards again. It does the same work for each as if they differed, and finds them in the cache.
func (b *benchmark) buildWithRelease(release engine) error {
	var links []string
	for n := range b.Copies {
		folder := filepath.Join(b.work, "links", fmt.Sprint(n))
		if err := errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o777)); err != nil {
			return err
		}
		for _, input := range b.inputs {
			target, err := filepath.Abs(input)
			links = append(links, filepath.Join(folder, filepath.Base(input)))
			if err = errors.Join(err, os.Symlink(target, links[len(links)-1])); err != nil {
				return err
			}
		}
	}
	_, err := release.build(b.inputs)
	if err == nil {
		_, err = release.build(links)
	}
	return err
}
