.PHONY: lint-spark test-spark

lint: lint-spark

lint-spark:
	ruff check --line-length 100 --select E,F,I,B,UP,ANN cmd/csd-spark
	ruff format --line-length 100 --check cmd/csd-spark
	mypy --strict --ignore-missing-imports cmd/csd-spark

# make test runs this too, if spark-submit is on PATH.
test-spark:
	CSD_REQUIRE_ALL=1 go test ./cmd/csd -count=1 -run TestSpark
