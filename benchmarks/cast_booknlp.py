"""Scores BookNLP's published output for Emma, and ours for the same text, by the same code.

python benchmarks/cast_booknlp.py DATA
"""

import argparse
import csv
import json
import re
from collections import defaultdict
from pathlib import Path

import pandas as pd
from cast_measures import Entry, read_list, score
from cast_novels import entries

import chainanimacy
from chainanimacy.document import Span
from chainanimacy.prose.tokens import tokenise

_REACH = 400  # characters on each side of where a token number points


def booknlp_cast(folder: Path, text: str) -> list[Entry]:
    """BookNLP's characters, most mentioned first."""
    mentions = _mentions(folder / "158_emma.entities", text)
    book = json.loads((folder / "158_emma.book").read_text(encoding="utf-8"))
    cast = []
    for character in sorted(book["characters"], key=lambda character: -character["count"]):
        forms = [form for kind in character["mentions"].values() for form in kind]
        cast.append(Entry(forms[0]["n"], mentions[character["id"]]))
    return cast


def _mentions(path: Path, text: str) -> dict[int, list[Span]]:
    """Its tokens are not published, so each mention is sought near where our own count points."""
    starts = tokenise(text, [(0, len(text))]).starts
    place = {start: index for index, start in enumerate(starts)}
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    mentions, drift = defaultdict(list), 0
    for row in sorted(rows, key=lambda row: int(row["start_token"])):
        number = int(row["start_token"])
        expected = starts[min(max(number + drift, 0), len(starts) - 1)]
        words = r"[\s_]*".join(map(re.escape, row["text"].split()))
        pattern = re.compile(rf"(?<![^\W_]){words}(?![^\W_])")
        if found := list(pattern.finditer(text, max(expected - _REACH, 0), expected + _REACH)):
            match = min(found, key=lambda match: abs(match.start() - expected))
            mentions[int(row["COREF"])].append(match.span())
            drift = place.get(match.start(), number + drift) - number
    return mentions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    ours = chainanimacy.analyze(data / "booknlp-emma" / "158_emma.txt")
    casts = {"BookNLP": booknlp_cast(data / "booknlp-emma", ours.text), "ours": entries(ours)}
    listed = read_list(data / "pdnc" / "Emma")
    rows = {system: score(ours.text, cast, listed) for system, cast in casts.items()}
    print(pd.DataFrame(rows).T.round(3).to_string())


if __name__ == "__main__":
    main()
