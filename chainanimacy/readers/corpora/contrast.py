"""The project's contrast pairs: short stories in which one noun is once an actor, once a prop."""

import re
import zlib

from chainanimacy.document import Document, LabelledDocument, Mention, Quotation
from chainanimacy.prose.layout import blocks
from chainanimacy.prose.quotations import find_quotations
from chainanimacy.prose.tokens import tokenise
from chainanimacy.readers.corpora.tales import PROP
from chainanimacy.resources import CORPORA

_MARKUP = re.compile(r"(\[)|\|([\w-]+)(?::(\w+))?\]|\{([\w-]+)\}|([^\[|{]+)")
_ONE_DEV_PAIR_IN = 4


def read_contrast(split: str) -> list[LabelledDocument]:
    """The train or dev part. A pair stays together, and those in dev/ are all development data."""
    documents, is_dev = [], False
    for path in sorted((CORPORA / "contrast").rglob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("#"):
                is_dev = (
                    path.parent.name == "dev" or not zlib.crc32(line.encode()) % _ONE_DEV_PAIR_IN
                )
            elif line and is_dev == (split == "dev"):
                documents.append(parse_marked_story(line, f"{path.stem}:{number}"))
    return documents


def parse_marked_story(line: str, source: str) -> LabelledDocument:
    """Read `[words|id:kind]` as a mention, and `{id}` as the speaker of the next quotation."""
    text, opened = "", []
    chains: dict[str, list[Mention]] = {}
    kinds: dict[str, str] = {}
    speakers: dict[int, str] = {}
    for bracket, entity, kind, speaker, words in _MARKUP.findall(line.replace(" ¶ ", "\n\n")):
        if bracket:
            opened.append(len(text))
        elif entity:
            chains.setdefault(entity, []).append(Mention(opened.pop(), len(text)))
            if kind:
                kinds[entity] = kind
        elif speaker:
            speakers[len(text)] = speaker
        text += words
    tokens = tokenise(text, blocks(text))
    position = {entity: index for index, entity in enumerate(chains)}
    quotations = [
        Quotation(tokens.starts[first], tokens.ends[stop - 1], position.get(speakers[start]))
        for first, stop in find_quotations(tokens)
        if (start := tokens.starts[first]) in speakers
    ]
    document = Document(text, source, list(chains.values()), quotations=quotations)
    types = [kinds[entity] for entity in chains]
    return LabelledDocument(document, [kind != PROP for kind in types], types)
