"""Write word vectors in word2vec's binary format, for `csd train names`.

Words are in lower case. A vector is that of a spaCy model at length 1, then how common each spelling
of the word is, and then what the teacher takes the word for when it sees nothing else.
"""

import argparse
import json
import math
from pathlib import Path

import numpy
import spacy
from label import write_labels

# A word that is never written with a capital is only context, for which the common ones suffice.
CONTEXT_WORDS = 30_000
ASKED_WORDS = 36_000
QUESTION = "What about {}?"
ANSWERS = ["NONE", "PERSON", "ORG", "GPE", "LOC", "FAC", "NORP", "PRODUCT", "WORK_OF_ART", "EVENT"]
ANSWER_WEIGHT = 0.2


def commonness(rank: int | None) -> float:
    return 0 if rank is None else 0.05 + 0.03 * math.log(1e6 / (rank + 1))


def is_name_like(word: str) -> bool:
    return word[0].isupper() and word.replace(".", "").replace("&", "").replace("'", "").isalpha()


def ask_teacher(words: list[str], path: Path) -> dict[str, str]:
    questions = {QUESTION.format(word): word for word in words}
    write_labels(list(questions), path)
    with path.open(encoding="utf-8") as file:
        kinds = {line["text"]: [kind for _, _, kind in line["names"]] for line in map(json.loads, file)}
    return {word: [*kinds[question], "NONE"][0] for question, word in questions.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="en_core_web_lg, or the folder of a model")
    parser.add_argument("--answers", type=Path, required=True, help="where the teacher's answers are kept")
    parser.add_argument("-o", type=Path, required=True)
    args = parser.parse_args()
    vocab = spacy.load(args.model).vocab
    ranks = {vocab.strings[key]: rank for rank, key in enumerate(vocab.vectors.key2row)}  # the commonest first
    commonest: dict[str, str] = {}
    for word, rank in ranks.items():
        if (rank < CONTEXT_WORDS or is_name_like(word)) and word.split() == [word]:
            commonest.setdefault(word.lower(), word)
    names = [word for lower, word in commonest.items() if ranks[word] < ranks.get(lower, math.inf)]
    answers = ask_teacher(names[:ASKED_WORDS], args.answers)
    with args.o.open("wb") as out:
        out.write(f"{len(commonest)} {vocab.vectors_length + 4 + len(ANSWERS)}\n".encode())
        for lower, word in commonest.items():
            vector = vocab.get_vector(word)
            cases = [commonness(ranks.get(form)) for form in (lower, lower.title(), lower.upper(), word)]
            kinds = [ANSWER_WEIGHT * (answers.get(word) == answer) for answer in ANSWERS]
            values = numpy.append(vector / max(numpy.linalg.norm(vector), 1e-6), cases + kinds)
            out.write(lower.encode() + b" " + values.astype("<f4").tobytes() + b"\n")


if __name__ == "__main__":
    main()
