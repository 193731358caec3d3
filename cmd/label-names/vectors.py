"""Write the word vectors of a spaCy model in word2vec's binary format, for `csd train names`.

Words are in lower case. A vector has length 1, and is followed by four numbers that say how
common the word is in lower case, with a capital, in capitals, and in its commonest spelling.
"""

import argparse
import math
from pathlib import Path

import numpy
import spacy

# A word that is never written with a capital is only context, for which the common ones suffice.
CONTEXT_WORDS = 30_000


def commonness(rank: int | None) -> float:
    return 0 if rank is None else 0.05 + 0.03 * math.log(1e6 / (rank + 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="en_core_web_lg, or the folder of a model")
    parser.add_argument("-o", type=Path, required=True)
    args = parser.parse_args()
    vocab = spacy.load(args.model).vocab
    ranks = {vocab.strings[key]: rank for rank, key in enumerate(vocab.vectors.key2row)}  # the commonest first
    chosen: dict[str, str] = {}
    for word, rank in ranks.items():
        is_name_like = word[0].isupper() and word.replace(".", "").replace("&", "").replace("'", "").isalpha()
        if (rank < CONTEXT_WORDS or is_name_like) and word.split() == [word]:
            chosen.setdefault(word.lower(), word)
    with args.o.open("wb") as out:
        out.write(f"{len(chosen)} {vocab.vectors_length + 4}\n".encode())
        for lower, word in chosen.items():
            vector = vocab.get_vector(word)
            cases = [commonness(ranks.get(form)) for form in (lower, lower.title(), lower.upper(), word)]
            values = numpy.append(vector / max(numpy.linalg.norm(vector), 1e-6), cases)
            out.write(lower.encode() + b" " + values.astype("<f4").tobytes() + b"\n")


if __name__ == "__main__":
    main()
