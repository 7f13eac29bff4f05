"""Scores the default cast of each PDNC novel.

python benchmarks/cast_novels.py DATA [--half dev|test|all]
"""

import argparse
from pathlib import Path

import pandas as pd
from cast_measures import Entry, read_list, score

import chainanimacy
from chainanimacy.analysis import Analysis

# Every other document by name, starting with the first, is for development.
HALVES = {"dev": slice(0, None, 2), "test": slice(1, None, 2), "all": slice(None)}


def entries(analysis: Analysis) -> list[Entry]:
    """Our cast, as the measures take it."""
    return [
        Entry(character.name, [(m.start, m.end) for m in analysis.chains[character.chain].mentions])
        for character in analysis.characters
    ]


def arguments(description: str | None) -> argparse.Namespace:
    """The folder of corpora, and the half to score."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=HALVES, default="test")
    return parser.parse_args()


def main() -> None:
    options, rows = arguments(__doc__), {}
    for novel in sorted((options.data / "pdnc").iterdir())[HALVES[options.half]]:
        analysis = chainanimacy.analyze(novel / "novel_text.txt")
        rows[novel.name] = score(analysis.text, entries(analysis), read_list(novel))
    table = pd.DataFrame(rows).T
    print(pd.concat([table, table.agg(["mean", "median"])]).round(3).to_string())


if __name__ == "__main__":
    main()
