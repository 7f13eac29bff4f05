"""The documents of several corpora, checked for what would spoil a fit or a score."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from chainanimacy.document import LabelledDocument, Progress
from chainanimacy.errors import CorpusError
from chainanimacy.readers.corpora.catalogue import READERS, load_corpus
from chainanimacy.training.animacy import absent_class
from chainanimacy.training.cache import AnnotationCache

ALL = "all"

Corpora = dict[str, list[LabelledDocument]]
# Given the name of a stage of the work, opens something to report its progress to.
Stages = Callable[[str], AbstractContextManager[Progress | None]]


def silently(stage: str) -> AbstractContextManager[None]:
    """Stages that show nothing."""
    return nullcontext()


def read_corpora(corpora: Sequence[str | Path], data: Path | None, with_test: bool) -> Corpora:
    """The documents that the annotator was not trained on, under a short name for each corpus.

    Without `with_test`, a corpus that has a development part gives that alone.
    """
    given = list(dict.fromkeys(map(str, corpora)))
    loaded: Corpora = {}
    for corpus, name in zip(given, _short_names(given), strict=True):
        documents = load_corpus(corpus, data, "dev")
        if with_test or not documents:
            documents += load_corpus(corpus, data, "test")
        loaded[name] = [document for document in documents if document.animate]
        if not loaded[name]:
            where = " outside its training part" if corpus in READERS else ""
            raise CorpusError(f"{corpus}: has no labelled chains{where}; give another corpus")
    _refuse_copies(loaded)
    return loaded


def _short_names(corpora: Sequence[str]) -> list[str]:
    stems = [corpus if corpus in READERS else Path(corpus).resolve().stem for corpus in corpora]
    uses = Counter([*stems, ALL])
    return [
        stem if uses[stem] == 1 else f"./{ALL}" if corpus == ALL else corpus
        for corpus, stem in zip(corpora, stems, strict=True)
    ]


def _refuse_copies(corpora: Corpora) -> None:
    """Two copies of a story could fall on both sides of a fold."""
    seen: dict[str, str] = {}
    for name, documents in corpora.items():
        for labelled in documents:
            text = "".join(labelled.document.text.split())
            place = f"{labelled.document.source} (in {name})"
            if text in seen:
                raise CorpusError(f"{place} has the same text as {seen[text]}; keep only one")
            seen[text] = place


def check_trainable(name: str, documents: Sequence[LabelledDocument], folds: int) -> None:
    """Refuse documents that cannot be cross-validated."""
    labels = [animate for document in documents for animate in document.animate]
    if len(set(labels)) < 2:
        raise CorpusError(
            f"{name}: has only one class, with no {absent_class(labels)} chain; label both kinds"
        )
    if len(documents) < folds:
        lower = f", or give --folds {len(documents)}" if len(documents) > 1 else ""
        raise CorpusError(
            f"{name}: too few documents ({len(documents)}) for {folds} folds; add more{lower}"
        )


def annotate_given(
    cache: AnnotationCache, documents: Sequence[LabelledDocument], stages: Stages
) -> list[LabelledDocument]:
    """Annotate the text and the chains alone: a corpus's parse and entity types are never input."""
    with stages("Annotating") as progress:
        annotated = cache.annotate([gold.given_chains() for gold in documents], progress)
    return [LabelledDocument(d, gold.animate) for d, gold in zip(annotated, documents, strict=True)]
