"""Label names with spaCy's en_core_web_trf, as training data for `csd train names`.

Each line of the output is {"text": passage, "names": [[start, end, kind], ...]}, with offsets in code points.
A run that is started again goes on after the last whole line.
"""

import argparse
import gzip
import itertools
import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import spacy
import torch
from spacy.language import Language

PASSAGE_WORDS = 70
SHORT_SENTENCE = 22
CHUNK = 256  # passages between checkpoints
BATCH_WORDS = 300
SENTENCE_END = re.compile(r'(?<=[a-z0-9)]{3}[.!?]) +(?=["A-Z])')
CAPITALIZED = re.compile(r'(?<=[^.!?] )["(]?([A-Z][\w&]+)')
TAGGED = re.compile(r"\S+_\S+( \S+_\S+)*")
FALSE_SPACE = re.compile(r" (?=[-,.;:!?)%]|n't|['’](?:s|re|ve|ll|m|d)\b)|(?<=[-($]) ")
NUMBERS = {"CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"}


def lines(path: Path) -> Iterator[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        yield from (line.strip() for line in file)


def treebank_passages(path: Path) -> Iterator[str]:
    """Join neighbours, since the teacher gains from context. A line break parts the sentences."""
    passage: list[str] = []
    for line in lines(path):
        full = sum(len(sentence.split()) for sentence in passage) >= PASSAGE_WORDS
        if passage and (full or line.startswith("# newdoc")):
            yield "\n".join(passage)
            passage = []
        if line.startswith("# text = "):
            passage.append(line.removeprefix("# text = "))
    yield "\n".join(passage)


def plain(line: str) -> str:
    """Return a line of word_TAG pairs as it was written, and any other as it is."""
    if not TAGGED.fullmatch(line):
        return line
    return FALSE_SPACE.sub("", " ".join(pair.rpartition("_")[0] for pair in line.split()))


def shuffled_sentences(paths: list[Path]) -> list[str]:
    paragraphs = (plain(line) for path in paths for line in lines(path) if not line.startswith("<"))
    sentences = [s for paragraph in paragraphs for s in SENTENCE_END.split(paragraph) if 3 <= s.count(" ") < 60]
    random.Random(1).shuffle(sentences)
    return sentences


def plain_openings(sentences: list[str]) -> Iterator[str]:
    """Yield short sentences whose first word is new and mostly written small, as in "Spinach has none"."""
    counts = Counter(word for sentence in sentences for word in sentence.split()[1:])
    seen: set[str] = set()
    for sentence in sentences:
        first = sentence.split()[0]
        if first not in seen and counts[first.lower()] > counts[first] and sentence.count(" ") < SHORT_SENTENCE:
            seen.add(first)
            yield sentence


def novel_sentences(sentences: list[str]) -> Iterator[str]:
    """Yield first the sentences that teach the most frequent new names for their length."""
    names = [set(CAPITALIZED.findall(sentence)) for sentence in sentences]
    frequency = Counter(name for found in names for name in found)
    seen: Counter[str] = Counter()
    for least in (0.12, 0.08, 0.05, 0.03, 0.015):
        for i, sentence in enumerate(sentences):
            gain = sum(min(frequency[name], 4) / 4 * 0.5 ** seen[name] for name in names[i])
            if gain >= least * (sentence.count(" ") + 1):
                seen.update(names[i])
                names[i] = set()
                yield sentence


class ByteLinear(torch.nn.Module):  # type: ignore[misc]
    """A linear layer in 8 bits. Its first input shows which channels are outliers (SmoothQuant, Xiao et al. 2023)."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.linear, self.scale = linear, None

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        if self.scale is None:
            largest = x.abs().flatten(0, 1).amax(0).clamp(min=0.01)
            self.scale = (self.linear.weight.abs().amax(0) / largest).sqrt()
            self.linear.weight.data /= self.scale
            self.linear.qconfig = torch.ao.quantization.per_channel_dynamic_qconfig
            self.linear = torch.ao.nn.quantized.dynamic.Linear.from_float(self.linear)
        return torch.ops.quantized.linear_dynamic(x * self.scale, self.linear._packed_params._packed_params, False)


def load_teacher(sample: list[str]) -> Language:
    torch.set_num_threads(1)
    torch.backends.quantized.engine = "onednn"
    nlp = spacy.load(
        "en_core_web_trf",
        exclude=["tagger", "parser", "attribute_ruler", "lemmatizer"],
        config={"components.transformer.model.with_spans": {"stride": 256, "window": 256}},
    )
    for node in nlp.get_pipe("transformer").model.walk():
        for module in [module for shim in node.shims for module in shim._model.modules()]:
            for name, child in list(module.named_children()):
                if isinstance(child, torch.nn.Linear):
                    setattr(module, name, ByteLinear(child))
    list(nlp.pipe(sample))
    return nlp


def label(nlp: Language, passages: list[str]) -> Iterator[str]:
    passages = sorted(passages, key=len)  # so that batches need little padding
    size = 1 + BATCH_WORDS * len(passages) // sum(len(passage.split()) for passage in passages)
    docs = nlp.pipe((passage.replace("\n", " ") for passage in passages), batch_size=size)
    for passage, doc in zip(passages, docs, strict=True):
        names = [[e.start_char, e.end_char, e.label_] for e in doc.ents if e.label_ not in NUMBERS]
        yield json.dumps({"text": passage, "names": names}, ensure_ascii=False) + "\n"


def write_labels(passages: list[str], path: Path) -> None:
    """Append the labels of the passages that the file lacks."""
    whole = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    done = {json.loads(line)["text"] for line in whole}
    wanted = [passage for passage in passages if passage not in done]
    if not wanted:
        return
    nlp = load_teacher(passages[:8])
    with path.open("a", encoding="utf-8") as out:
        out.truncate(sum(len(line) + 1 for line in whole))
        for start in range(0, len(wanted), CHUNK):
            out.writelines(label(nlp, wanted[start : start + CHUNK]))
            out.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="+", type=Path, help="gzipped: one CoNLL-U file, or text (plain or word_TAG)")
    parser.add_argument("-o", type=Path, required=True)
    parser.add_argument("--passages", type=int, help="stop after so many")
    parser.add_argument("--openings", action="store_true", help="choose sentences that open with a common word")
    args = parser.parse_args()
    if ".conllu" in args.inputs[0].suffixes:
        passages = treebank_passages(args.inputs[0])
    else:
        passages = (plain_openings if args.openings else novel_sentences)(shuffled_sentences(args.inputs))
    write_labels(list(itertools.islice(passages, args.passages)), args.o)


if __name__ == "__main__":
    main()
