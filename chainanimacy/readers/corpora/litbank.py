"""LitBank, by fold 0. A chain is animate when its entity type is PER."""

from collections import Counter, defaultdict
from pathlib import Path

from chainanimacy.document import Document, LabelledDocument, Mention, Quotation, Span
from chainanimacy.readers.typesetting import typeset


def read_litbank(data: Path, split: str) -> list[LabelledDocument]:
    """The train, dev or test part, with quotations and their speakers."""
    folder = data / "litbank"
    names = (folder / "splits" / "0" / f"{split}.ids").read_text(encoding="utf-8").split()
    return [_read(folder, Path(name).stem) for name in names]


def _rows(path: Path) -> dict[str, list[list[str]]]:
    rows = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        kind, *fields = line.split("\t")
        rows[kind].append(fields)
    return rows


def _extent(spans: list[list[Span]], bounds: list[str]) -> Span:
    first_sentence, first, last_sentence, last = map(int, bounds)
    return spans[first_sentence][first][0], spans[last_sentence][last][1]


def _entities(rows: dict[str, list[list[str]]]) -> dict[str, str]:
    """Each mention's entity. A predicate or an appositive takes its subject's."""
    entity = {row[0]: row[0] for row in rows["MENTION"]} | {row[0]: row[1] for row in rows["COREF"]}
    in_chain = {row[0] for row in rows["COREF"]}
    for attribute, subject in rows["COP"] + rows["APPOS"]:
        if attribute in entity and subject in entity:
            old, new = entity[attribute], entity[subject]
            if attribute in in_chain and subject not in in_chain:
                old, new = new, old
            entity = {key: new if value == old else value for key, value in entity.items()}
    return entity


def _read(folder: Path, name: str) -> LabelledDocument:
    lines = (folder / "coref" / "tsv" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    text, spans = typeset(line.split(" ") for line in lines)
    rows = _rows(folder / "coref" / "tsv" / f"{name}.ann")
    entity = _entities(rows)
    chains: dict[str, list[Mention]] = defaultdict(list)
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for row in sorted(rows["MENTION"], key=lambda row: _extent(spans, row[1:5])):
        chains[entity[row[0]]].append(Mention(*_extent(spans, row[1:5])))
        votes[entity[row[0]]][row[6]] += 1
    types = [votes[key].most_common(1)[0][0] for key in chains]

    speech = _rows(folder / "quotations" / "tsv" / f"{name}.ann")
    position = {key: index for index, key in enumerate(chains)}
    chain_of = {label: position.get(entity.get(mention, "")) for mention, label in rows["COREF"]}
    speakers = {quote: chain_of.get(label) for quote, label in speech["ATTRIB"]}
    quotations = [
        Quotation(*_extent(spans, row[1:5]), speakers.get(row[0])) for row in speech["QUOTE"]
    ]
    quotations.sort(key=lambda quotation: quotation.start)
    document = Document(text, name, list(chains.values()), quotations=quotations)
    return LabelledDocument(document, [kind == "PER" for kind in types], types)
