"""Scores any system's cast of a novel against the Project Dialogism Novel Corpus's list."""

import ast
import csv
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from scorch.scores import b_cubed

from chainanimacy.characters.lookup import name_key
from chainanimacy.document import Span

# The corpus also lists descriptions, such as "The Waiter" and "Dan'S Friend".
_DESCRIPTION = re.compile(r"^(?:The|An?|His|Her|One|Another) |'[Ss] ")
_LONGEST_MENTION = 300  # characters


class Listed(NamedTuple):
    """A character in the corpus's list."""

    name: str
    aliases: set[str]
    rank: str


class Entry(NamedTuple):
    """A character in a system's cast."""

    name: str
    mentions: list[Span]


def read_list(novel: Path) -> list[Listed]:
    """A novel's characters, without the placeholders."""
    with (novel / "character_info.csv").open(encoding="utf-8") as file:
        return [
            Listed(name, {name, *ast.literal_eval(row["Aliases"])}, row["Category"])
            for row in csv.DictReader(file)
            if not (name := row["Main Name"]).startswith("_")
        ]


def find_uses(text: str, listed: list[Listed]) -> dict[Span, int]:
    """Each capitalised use of a name that one listed character bears. The longest name wins."""
    bearers: dict[str, set[int]] = defaultdict(set)
    for index, character in enumerate(listed):
        for alias in character.aliases:
            if not _DESCRIPTION.search(alias):
                bearers[alias.lower()].add(index)
    names = (r"\s+".join(map(re.escape, x.split())) for x in sorted(bearers, key=len, reverse=True))
    pattern = re.compile(rf"(?<![^\W_])(?=[A-Z])(?i:{'|'.join(names)})(?![^\W_])")
    found = ((m.span(), bearers[" ".join(m[0].lower().split())]) for m in pattern.finditer(text))
    return {span: min(own) for span, own in found if len(own) == 1}


def assign(uses: dict[Span, int], cast: list[Entry]) -> dict[Span, int]:
    """The entry of each use: that of the shortest mention that holds its last letter."""
    mentions = sorted((*span, i) for i, entry in enumerate(cast) for span in entry.mentions)
    starts = [start for start, _, _ in mentions]
    assigned = {}
    for start, end in uses:
        near = mentions[
            bisect_right(starts, start - _LONGEST_MENTION) : bisect_right(starts, end - 1)
        ]
        if holding := [(stop - first, index) for first, stop, index in near if stop >= end]:
            assigned[start, end] = min(holding)[1]
    return assigned


def identities(
    uses: dict[Span, int], assigned: dict[Span, int], cast: list[Entry], listed: list[Listed]
) -> list[int | None]:
    """Whom each entry stands for: the bearer of most of its names, or else of its own name."""
    votes: dict[int, Counter[int]] = defaultdict(Counter)
    for span, entry in assigned.items():
        votes[entry][uses[span]] += 1
    by_name = {name_key(alias): i for i, own in enumerate(listed) for alias in own.aliases}
    return [
        votes[index].most_common(1)[0][0] if index in votes else by_name.get(name_key(entry.name))
        for index, entry in enumerate(cast)
    ]


def score(text: str, cast: list[Entry], listed: list[Listed]) -> dict[str, float]:
    """The four measures of a cast, which is in order of rank."""
    uses = find_uses(text, listed)
    assigned = assign(uses, cast)
    found = identities(uses, assigned, cast, listed)
    important = [index for index, own in enumerate(listed) if own.rank != "minor"]
    return {
        "names_b3": b_cubed(_clusters(uses), _clusters(assigned))[2],
        "own_entry": sum(index in found for index in important) / len(important),
        "first_ten": len(set(found[:10]) - {None}) / len(found[:10]),
        "length_ratio": len(cast) / len(listed),
    }


def _clusters(owners: dict[Span, int]) -> list[set[Span]]:
    clusters = defaultdict(set)
    for span, owner in owners.items():
        clusters[owner].add(span)
    return list(clusters.values())
