# Answers: the tables that queries need of WordNet, and the model of what a sentence states.

.PHONY: model-thesaurus

models: model-thesaurus

model-thesaurus:
	go run ./query/internal/thesaurus/generate $(WORDNET) query/internal/thesaurus
