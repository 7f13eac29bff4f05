"""Wires the stages together."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

from chainanimacy.analysis import Analysis, Chain, LabelledMention
from chainanimacy.animacy.model import AnimacyModel, Labels
from chainanimacy.animacy.recipes import RECIPES
from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.characters.cast import find_cast
from chainanimacy.characters.cast_file import CastEdits, read_cast_file
from chainanimacy.characters.naming import chain_name
from chainanimacy.characters.network import find_links
from chainanimacy.document import Document, Progress, Span
from chainanimacy.errors import InputError, ModelError
from chainanimacy.readers.files import read_documents
from chainanimacy.readers.size import MAX_MEGABYTES
from chainanimacy.readers.text import from_text
from chainanimacy.resources import ANNOTATOR, MODELS, collector_paused
from chainanimacy.syntax import semantic_roles

FilePath = str | PathLike[str]


class Detector:
    """Loads the models once, to analyse many stories.

    `engine` is "builtin", "stanza" or a `stanza.Pipeline`. `model` is "default", "paper" or a
    folder that `chainanimacy train` wrote. `threads` defaults to all the cores.
    """

    def __init__(
        self, engine: Any = "builtin", model: FilePath = "default", *, threads: int | None = None
    ) -> None:
        if isinstance(engine, str) and engine not in ("builtin", "stanza"):
            raise ModelError(f"there is no engine {engine!r}; choose builtin or stanza")
        folder = MODELS / model if isinstance(model, str) and model in RECIPES else Path(model)
        self.model = AnimacyModel.load(folder)
        # A trained model keeps the annotator that it was fitted on, so upgrades cannot break it.
        own = folder / "annotator"
        self.builtin = BuiltinAnnotator(own if own.is_dir() else ANNOTATOR, threads)
        self._annotate: Callable[[Document, Progress | None], Document] = self.builtin.annotate
        if engine != "builtin":
            from chainanimacy.annotators.stanza.engine import StanzaAnnotator

            pipeline = None if engine == "stanza" else engine
            self._annotate = StanzaAnnotator(self.builtin, pipeline).annotate

    def analyze(
        self,
        story: Any,
        chains: Iterable[Iterable[Span]] | None = None,
        *,
        cast: FilePath | None = None,
        everyone: bool = False,
        max_megabytes: float = MAX_MEGABYTES,
        progress: Progress | None = None,
    ) -> Analysis:
        """Analyse a string, a `stanza.Document`, or the `Path` of a file that holds one story.

        `chains` are your own chains of (start, end) offsets in a string. `cast` is a cast file to
        obey. `everyone` keeps generic and passing references in the cast.
        """
        edits = read_cast_file(Path(cast)) if cast else None
        document = _as_document(story, chains, max_megabytes)
        return self.conclude(self.annotate(document, progress), edits, everyone)

    def analyze_file(
        self,
        path: FilePath,
        *,
        encoding: str | None = None,
        max_megabytes: float = MAX_MEGABYTES,
        cast: FilePath | None = None,
        everyone: bool = False,
        progress: Progress | None = None,
    ) -> Iterator[Analysis]:
        """Analyse each document in a file of any format that the command reads."""
        for document in read_documents(Path(path), encoding, max_megabytes):
            yield self.analyze(document, cast=cast, everyone=everyone, progress=progress)

    def annotate(self, document: Document, progress: Progress | None = None) -> Document:
        """The engine's stage alone."""
        return self._annotate(document, progress)

    @collector_paused()
    def conclude(
        self, document: Document, edits: CastEdits | None = None, everyone: bool = False
    ) -> Analysis:
        """Label an annotated document, and find its cast."""
        if edits:
            document = edits.regroup(document)
        roles = semantic_roles(document.words)
        chains = _labelled_chains(document, self.model.label(document, roles))
        characters = find_cast(document, roles, chains, everyone, edits)
        return Analysis(
            *(document.source, document.text, chains, characters),
            *(document.quotations, document.chapters, find_links(document, characters)),
            words=document.words,
        )


def _as_document(story: Any, chains: Iterable[Iterable[Span]] | None, limit: float) -> Document:
    if isinstance(story, str):
        return from_text(story, chains, max_megabytes=limit)
    if chains is not None:
        raise InputError("chains can only be given with a string, whose characters they count")
    if isinstance(story, Document):
        return story
    if isinstance(story, PathLike):
        documents = list(islice(read_documents(Path(story), None, limit), 2))
        if len(documents) != 1:
            raise InputError(f"{story}: does not hold exactly one story; use Detector.analyze_file")
        return documents[0]
    if any(kind.__module__.startswith("stanza.") for kind in type(story).__mro__):
        from chainanimacy.readers.stanza_document import from_stanza

        return from_stanza(story)
    raise InputError(
        f"cannot analyse {type(story).__name__}; give a str, a Path or a stanza.Document"
    )


def _labelled_chains(document: Document, labels: Labels) -> list[Chain]:
    verdicts, text = zip(labels.mentions, labels.reasons, strict=True), document.text
    return [
        Chain(
            index,
            chain_name(document, mentions),
            labels.chains[index],
            labels.scores[index],
            [
                LabelledMention(m.start, m.end, text[m.start : m.end], *next(verdicts), m.pieces)
                for m in mentions
            ],
        )
        for index, mentions in enumerate(document.chains or ())
    ]


@cache
def _default_detector() -> Detector:
    return Detector()


def analyze(story: Any, chains: Iterable[Iterable[Span]] | None = None, **options: Any) -> Analysis:
    """Analyse one story with the default models. See `Detector.analyze`."""
    return _default_detector().analyze(story, chains, **options)
