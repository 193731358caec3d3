.PHONY: model-segmenter eval-segmenter

models: model-segmenter
model-segmenter: build
	$(CSD) train segmenter $(DATA)/ud-ewt/train.conllu.gz $(DATA)/ud-gum/train.conllu.gz \
		$(foreach text,plants biographies general,--text $(DATA)/wikipedia/$(text).txt.gz) \
		-o transform/internal/segment/english.model

eval: eval-segmenter
eval-segmenter: build
	$(CSD) eval segmenter $(DATA)/ud-ewt/test.conllu.gz
	$(CSD) eval segmenter $(DATA)/ud-gum/test.conllu.gz
