"""GUM. A chain is animate when its entity type is person or animal."""

import re
from pathlib import Path

from chainanimacy.document import LabelledDocument
from chainanimacy.readers.conllu import read_conllu

ANIMATE_TYPES = frozenset({"person", "animal"})


def read_gum(data: Path, split: str) -> list[LabelledDocument]:
    """The train, dev or test part, with the corpus's own parse."""
    listing = (data / "gum" / "splits.md").read_text(encoding="utf-8")
    part = listing.partition(f"## {split}\n")[2].partition("## ")[0]
    paths = [data / "gum" / "dep" / f"{name}.conllu" for name in re.findall(r"GUM_\w+", part)]
    return [
        LabelledDocument(read.document, [kind in ANIMATE_TYPES for kind in read.types], read.types)
        for path in paths
        if "_reddit_" not in path.name  # Reddit's text is not distributed
        for read in read_conllu(path.read_text(encoding="utf-8"), path.stem)
    ]
