# Single searches on the Wikipedia sample, multiplied. A copy takes 160 MB of disk.
SCALE_COPIES ?= 64
SCALE_RELEASE ?= 82fd0a2
SCALE_INPUTS := $(foreach name,plants biographies general,$(DATA)/wikipedia/$(name).txt.gz)
SCALE_OUT := out/bench-scale
SCALE := go run ./cmd/bench-scale -csd $(CSD) -sample out/wikipedia -work $(SCALE_OUT) -copies $(SCALE_COPIES)

.PHONY: bench-release bench-scale bench-distinct scale-sample kills check-vocabulary
bench: bench-release bench-scale bench-distinct

# It prints the sample's size, too.
scale-sample: build
	$(CSD) build $(SCALE_INPUTS) -o out/wikipedia

$(SCALE_OUT)/csd-release:
	mkdir -p $(SCALE_OUT)/source
	git archive $(SCALE_RELEASE) | tar -x -C $(SCALE_OUT)/source
	go build -C $(SCALE_OUT)/source -buildvcs=false -o ../csd-release ./cmd/csd
	rm -r $(SCALE_OUT)/source

# The CPU time of a whole build, beside the release's.
bench-release: build $(SCALE_OUT)/csd-release
	$(SCALE) -build -release $(SCALE_OUT)/csd-release $(SCALE_INPUTS)

# Copies with other titles, beside the release.
bench-scale: scale-sample $(SCALE_OUT)/csd-release
	$(SCALE) -release $(SCALE_OUT)/csd-release $(SCALE_INPUTS)

# Copies with other text, words and names.
bench-distinct: scale-sample
	$(SCALE) -distinct

# Every word of the sample is in the same sentences, whether they are split or not.
check-vocabulary: scale-sample
	$(CSD) build $(SCALE_INPUTS) --method none -o out/wikipedia-baseline
	go test ./query -count 1 -run '^TestWholeVocabulary' -v \
		-index $(abspath out/wikipedia) -baseline $(abspath out/wikipedia-baseline)

# Kills builds and rollbacks at random moments. `make test` runs a tenth of them.
kills:
	go test ./cmd/csd -count 1 -run '^TestKillAtAnyMoment' -v -kills 200
