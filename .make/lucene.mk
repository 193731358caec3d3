# csd beside Lucene. Needs a JDK, and Debian's liblucene8-java or LUCENE_JAR.
LUCENE_JAR ?= $(firstword $(wildcard /usr/share/java/lucene-core-8*.jar))
LUCENE_ROWS ?= $(DATA)/rows/biographies.rows.zst
LUCENE_METHOD ?= rules

LUCENE_OUT := out/bench-lucene
LUCENE_PEER := cmd/bench-lucene/peer

.PHONY: bench-lucene lucene-peer lint-java
bench: bench-lucene
lint: lint-java

bench-lucene: build lucene-peer
	$(CSD) transform $(LUCENE_ROWS) --method $(LUCENE_METHOD) -o $(LUCENE_OUT)/split.rows --docs $(LUCENE_OUT)/split.docs
	go run ./cmd/bench-lucene -csd $(CSD) -classpath $(LUCENE_JAR):$(LUCENE_OUT)/classes \
		-rows $(LUCENE_OUT)/split.rows -docs $(LUCENE_OUT)/split.docs -work $(LUCENE_OUT)

lucene-peer:
	$(if $(LUCENE_JAR),,$(error install liblucene8-java, or set LUCENE_JAR to the core of Lucene 8))
	javac -Xlint:all -Werror -cp $(LUCENE_JAR) -d $(LUCENE_OUT)/classes $(LUCENE_PEER)/*.java

lint-java: lucene-peer
	checkstyle -c $(LUCENE_PEER)/checkstyle.xml $(LUCENE_PEER)/*.java
