"""Fits the two models that ship: `python -m chainanimacy.training.shipped DATA`.

Both are fitted on development parts, which the annotator was not trained on.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from chainanimacy.animacy.recipes import RECIPES
from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.document import Document, LabelledDocument
from chainanimacy.readers.corpora.catalogue import load_corpus
from chainanimacy.resources import MODELS
from chainanimacy.training.animacy import fit_model, held_out_margins, tabulate

_CORPORA = {"paper": ("gum",), "default": ("gum", "litbank", "tales", "stories", "contrast")}
# These mark few inanimate referents, so the annotator's own chains supply the rest.
_MOSTLY_ANIMATE = ("tales", "stories", "contrast")
_FOLDS, _SEED = 5, 0


def with_own_chains(annotator: BuiltinAnnotator, labelled: LabelledDocument) -> LabelledDocument:
    """The annotator's chains, animate where most of their heads head a mention labelled so."""
    given = annotator.annotate(labelled.given_chains())
    heads = {
        given.words[mention.head].start
        for chain, animate in zip(given.chains or (), labelled.animate, strict=True)
        for mention in chain
        if animate
    }
    found = annotator.annotate(Document(given.text, given.source))
    animate_chains = [
        2 * sum(found.words[mention.head].start in heads for mention in chain) > len(chain)
        for chain in found.chains or ()
    ]
    return LabelledDocument(found, animate_chains)


def development_documents(
    annotator: BuiltinAnnotator, corpus: str, data: Path
) -> Iterator[LabelledDocument]:
    """A corpus's development part, annotated."""
    for labelled in load_corpus(corpus, data, "dev"):
        if corpus in _MOSTLY_ANIMATE:
            yield with_own_chains(annotator, labelled)
        else:
            yield LabelledDocument(annotator.annotate(labelled.given_chains()), labelled.animate)


def fit_shipped_models(data: Path) -> None:
    """Overwrite the package's models."""
    annotator = BuiltinAnnotator()
    documents = {
        name: [*development_documents(annotator, name, data)] for name in _CORPORA["default"]
    }
    for name, corpora in _CORPORA.items():
        recipe = RECIPES[name]
        tables = [tabulate(recipe, x) for corpus in corpora for x in documents[corpus] if x.animate]
        model = fit_model(recipe, tables, held_out_margins(recipe, tables, _FOLDS, _SEED))
        (MODELS / name).mkdir(parents=True, exist_ok=True)
        model.save(MODELS / name)


if __name__ == "__main__":
    fit_shipped_models(Path(sys.argv[1]))
