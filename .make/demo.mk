.PHONY: demo

# Builds a baseline and a decomposed index from a small text, and compares them.
demo: build
	$(CSD) build fixtures/garden.txt --method none -o out/demo/baseline
	$(CSD) build fixtures/garden.txt -o out/demo/decomposed
	$(CSD) search out/demo/decomposed "plant edible leaves"
	$(CSD) compare out/demo/baseline out/demo/decomposed --query "plant edible leaves"
