.PHONY: bench-transform bench-build

bench: bench-transform bench-build

# transform on one core and on two: rows/s and peak memory.
bench-transform:
	CSD_REQUIRE_ALL=1 go test ./cmd/csd -run '^$$' -benchtime 1x -bench '^BenchmarkTransformCores$$'

# build: ten times the rows, a rebuild after one edit, and the share of each stage.
bench-build:
	CSD_REQUIRE_ALL=1 go test ./cmd/csd -run '^$$' -benchtime 1x -bench '^BenchmarkBuild(Tenfold|Again|Stages)$$'
