"""Scores the default cast of the project's held-out fables, whose headings list their casts.

python benchmarks/cast_own_fables.py
"""

import re

import chainanimacy
from chainanimacy.experiments.coreference import best_matches, span_sets
from chainanimacy.readers.corpora.written import parse_marked_story
from chainanimacy.resources import CORPORA


def main() -> None:
    lines = (CORPORA / "stories" / "dev" / "fables.txt").read_text(encoding="utf-8").splitlines()
    right = listed = found = 0
    for heading, marked in zip(lines[::2], lines[1::2], strict=True):
        fable = parse_marked_story(marked, heading).document
        # Chains are numbered as their first mentions close.
        ids = list(dict.fromkeys(re.findall(r"\|([\w-]+)", marked)))
        cast = {ids.index(name) for name in heading.partition("(cast:")[2].strip(" )").split()}
        story = chainanimacy.analyze(fable.text)
        entries = (story.chains[character.chain].mentions for character in story.characters)
        chains = span_sets(story.text, entries), span_sets(story.text, fable.chains or ())
        right += len(cast & set(best_matches(*chains)))
        listed, found = listed + len(cast), found + len(story.characters)
    print(f"precision {right / found:.3f}, recall {right / listed:.3f}", end="")
    print(f", F1 {2 * right / (found + listed):.3f}")


if __name__ == "__main__":
    main()
