"""Fits the weights with which the annotator chooses among whole chains.

The network is too sure of its training texts, so they are fitted on development parts.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from chainanimacy.annotators.builtin.choice import NEW, Chooser, Decision
from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.annotators.builtin.scan import Scan, scan
from chainanimacy.document import Document, LabelledDocument, Mention
from chainanimacy.prose.layout import find_layout
from chainanimacy.prose.tokens import tokenise

_ROUNDS = 2
_PENALTY = 2.0
_INANIMATE_WEIGHT = 0.1

Case = tuple[list[list[float]], list[bool], float]  # the options' rows, the right ones, a weight
Scanned = tuple[LabelledDocument, Scan]


class _Recorder(Chooser):
    """Chooses as usual, and notes which options were right."""

    def __init__(
        self, chooser: Chooser, gold: LabelledDocument, cases: dict[str, list[Case]]
    ) -> None:
        super().__init__(chooser.weights)
        self._animate, self._cases = gold.animate, cases
        chains = enumerate(gold.document.chains or ())
        self._truth: dict[tuple[int, int], int | None] = {
            (mention.start, mention.end): index for index, chain in chains for mention in chain
        }
        self._truth |= {(said.start, said.end): said.speaker for said in gold.document.quotations}

    def _referent(self, mentions: Sequence[Mention]) -> int | None:
        found = (self._truth.get((mention.start, mention.end)) for mention in mentions)
        counts = Counter(referent for referent in found if referent is not None)
        return counts.most_common(1)[0][0] if counts else None

    def choose(self, decision: Decision) -> int:
        true, options = self._truth.get((decision.start, decision.end)), list(decision.chances)
        if true is not None and len(options) > 1:
            right = [x != NEW and self._referent(decision.members(x)) == true for x in options]
            right = right if any(right) else [option == NEW for option in options]
            weight = 1.0 if self._animate[true] else _INANIMATE_WEIGHT
            if any(right):
                self._cases[decision.kind].append(([*map(decision.row, options)], right, weight))
        return super().choose(decision)


def _fit_kind(cases: Sequence[Case]) -> list[float]:
    """A conditional logit, drawn towards going by the linker's chance alone."""
    rows = np.array([row for case in cases for row in case[0]], float)
    right = np.concatenate([case[1] for case in cases])
    owner = np.repeat(np.arange(len(cases)), [len(case[1]) for case in cases])
    importance, prior = np.array([case[2] for case in cases]), np.eye(rows.shape[1])[0]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp((rows @ weights).clip(-60, 60))
        total, wanted = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = importance[owner] * odds * (1 / total[owner] - right / wanted[owner])
        drift = weights - prior
        value = importance @ np.log(total / wanted) + _PENALTY * drift @ drift / 2
        return value, slope @ rows + _PENALTY * drift

    return minimize(loss, prior, jac=True, method="L-BFGS-B").x.round(3).tolist()


def fit_chooser(annotator: BuiltinAnnotator, scanned: Sequence[Scanned]) -> None:
    """Give the annotator a new chooser. Each round learns from the chains that the last built."""
    chooser = Chooser({})
    for _ in range(_ROUNDS):
        cases: dict[str, list[Case]] = defaultdict(list)
        for gold, found in scanned:
            annotator.chooser = _Recorder(chooser, gold, cases)
            annotator.decode(Document(gold.document.text), found)
        chooser = Chooser({kind: _fit_kind(cases[kind]) for kind in sorted(cases)})
    annotator.chooser = chooser


def _has_turns(gold: LabelledDocument) -> bool:
    return bool(gold.document.quotations) and "\n\n" in gold.document.text


def _without_paragraphs(gold: LabelledDocument) -> LabelledDocument:
    """Some texts come as one block, where only the marks show that another is speaking."""
    text = gold.document.text.replace("\n", " ")
    return replace(gold, document=replace(gold.document, text=text))


def add_choices(exported: Path, documents: Sequence[LabelledDocument]) -> None:
    """Fit the weights for an exported annotator, and put them in its manifest."""
    annotator, scanned = BuiltinAnnotator(exported), []
    for gold in (*documents, *map(_without_paragraphs, filter(_has_turns, documents))):
        tokens = tokenise(gold.document.text, find_layout(gold.document.text).paragraphs)
        scanned.append((gold, scan(annotator.graphs, tokens, None, annotator.threads)))
    fit_chooser(annotator, scanned)
    path = exported / "manifest.json"
    manifest = json.loads(path.read_text(encoding="utf-8")) | {"choices": annotator.chooser.weights}
    path.write_text(json.dumps(manifest) + "\n", encoding="utf-8")
