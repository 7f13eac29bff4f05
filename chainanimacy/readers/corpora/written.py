"""The corpora that were written for the project, with their labels marked in the text."""

import re
import zlib

from chainanimacy.document import Document, LabelledDocument, Mention, Quotation
from chainanimacy.prose.layout import blocks
from chainanimacy.prose.quotations import find_quotations
from chainanimacy.prose.tokens import tokenise
from chainanimacy.readers.corpora.standoff import PROP
from chainanimacy.resources import CORPORA

_MARKUP = re.compile(r"(\[)|\|([\w-]+)(?::(\w+))?\]|\{([\w-]+)\}|([^\[|{]+)")
_ONE_DEV_HEADING_IN = 4


def read_written(corpus: str, split: str) -> list[LabelledDocument]:
    """The train or dev part. The stories under a heading stay together, and dev/ is all dev."""
    documents, is_dev = [], False
    for path in sorted((CORPORA / corpus).rglob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("#"):
                is_dev = (
                    path.parent.name == "dev" or not zlib.crc32(line.encode()) % _ONE_DEV_HEADING_IN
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
