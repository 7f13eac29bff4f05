"""The classifiers that ship, and each as a labeller of mentions for the cross-corpus grid."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from chainanimacy.animacy.nouns.neighbours import NeighbourClassifier
from chainanimacy.animacy.nouns.rules import RuleClassifier
from chainanimacy.animacy.nouns.uses import noun_uses
from chainanimacy.document import Document, Mention
from chainanimacy.errors import ModelError
from chainanimacy.lexicon.pronouns import DEICTIC, GENDERED

METHODS = ("rules", "rules-wsd", "knn", "knn-wsd")


@cache
def shipped_classifier(method: str) -> RuleClassifier | NeighbourClassifier:
    """One of `METHODS`, ready to predict."""
    if method not in METHODS:
        raise ModelError(f"there is no noun classifier {method!r}; choose {', '.join(METHODS)}")
    wsd = method.endswith("-wsd")
    if method.startswith("rules"):
        return RuleClassifier(wsd=wsd)
    return NeighbourClassifier.pretrained(wsd)


def label_mentions(method: str, document: Document) -> NDArray[np.bool_]:
    """A label for each mention of an annotated document, chain by chain.

    The classifier takes common nouns. The paper leaves names to a named-entity recogniser, so
    they are animate when typed as people, and pronouns when they can only stand for people.
    """
    uses = noun_uses(document.words)
    nouns = dict(zip(uses, shipped_classifier(method).predict([*uses.values()]), strict=True))

    def label(mention: Mention) -> bool:
        head = document.words[mention.head]
        if head.tag == "PROPN":
            return mention.entity_type == "person"
        return nouns.get(mention.head, head.lower in GENDERED or head.lower in DEICTIC)

    return np.array([label(mention) for mention in document.mentions()], bool)


NOUN_BASELINES: dict[str, Callable[[Document], NDArray[np.bool_]]] = {
    f"noun-{method}": partial(label_mentions, method) for method in ("rules", "knn")
}
