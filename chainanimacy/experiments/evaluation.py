"""The figures that `evaluate` prints: given chains, raw text, speakers and the parse."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from chainanimacy.analysis import Analysis
from chainanimacy.annotators.builtin.scan import scan
from chainanimacy.document import Document, LabelledDocument, Progress
from chainanimacy.experiments.coreference import best_matches, conll_scores, span_sets
from chainanimacy.lexicon.pronouns import FIRST_SINGULAR
from chainanimacy.names.uses import NARRATION, voice_at
from chainanimacy.pipeline import Detector
from chainanimacy.prose.tokens import Tokens, plain_form
from chainanimacy.training.scores import class_scores

_TALE_TYPES = {"thing": "things that act", "animal": "living animals", "prop": "props"}

Pairs = Sequence[tuple[LabelledDocument, Analysis]]


class Figure(NamedTuple):
    """One measure, and how many items it was taken over."""

    setting: str
    measure: str
    value: float
    items: int


def evaluate(
    detector: Detector, documents: Sequence[LabelledDocument], progress: Progress
) -> list[Figure]:
    """Every figure that the corpus's labels allow."""
    given, raw = [], []
    for done, gold in enumerate(documents, 1):
        given.append((gold, detector.analyze(gold.given_chains())))
        raw.append((gold, detector.analyze(Document(gold.document.text, gold.document.source))))
        progress(done, len(documents))
    figures = [*given_chain_figures(given), *raw_text_figures(raw)]
    for setting, pairs in (("given chains", given), ("raw text", raw)):
        figures += [*tale_figures(setting, pairs), *speaker_figures(setting, pairs)]
    figures += parse_figures(detector, [gold.document for gold in documents])
    return sorted(figures, key=lambda figure: figure.setting)


def given_chain_figures(pairs: Pairs) -> Iterator[Figure]:
    """Scores of the animate class. A mention's gold label is its chain's."""
    chains = [
        (animate, chain)
        for gold, result in pairs
        for animate, chain in zip(gold.animate, result.chains, strict=True)
    ]
    levels = {
        "chain": [(animate, chain.animate) for animate, chain in chains],
        "mention": [(animate, m.animate) for animate, chain in chains for m in chain.mentions],
    }
    for level, labels in levels.items():
        scores = class_scores(*np.array(labels).T)
        for name in ("precision", "recall", "F1"):
            yield Figure("given chains", f"{level} {name}", scores[name.lower()], len(labels))
    squared_error = sum((chain.score - animate) ** 2 for animate, chain in chains)
    yield Figure("given chains", "Brier score", squared_error / len(chains), len(chains))


def raw_text_figures(pairs: Pairs) -> Iterator[Figure]:
    """The product's animate chains against the corpus's, singletons included."""
    keys, responses = [], []
    for gold, result in pairs:
        labelled = zip(gold.document.chains or (), gold.animate, strict=True)
        keys.append(span_sets(result.text, (chain for chain, animate in labelled if animate)))
        responses.append(span_sets(result.text, (c.mentions for c in result.chains if c.animate)))
    names = {"muc": "MUC F1", "b_cubed": "B³ F1", "ceaf_e": "CEAF-e F1", "conll": "CoNLL F1"}
    for metric, value in conll_scores(keys, responses).items():
        yield Figure("raw text", names[metric], value, sum(map(len, keys)))


def _span_sets(gold: LabelledDocument, result: Analysis) -> tuple[list, list]:
    found = (chain.mentions for chain in result.chains)
    return span_sets(result.text, gold.document.chains or ()), span_sets(result.text, found)


def tale_figures(setting: str, pairs: Pairs) -> Iterator[Figure]:
    """The share of things, animals and props whose best-matching chain is animate.

    One that is not found at all counts as inanimate, as it would for a user.
    """
    if not any("prop" in gold.types for gold, _ in pairs):
        return
    outcomes = [
        (kind, match is not None and result.chains[match].animate)
        for gold, result in pairs
        for kind, match in zip(gold.types, best_matches(*_span_sets(gold, result)), strict=True)
    ]
    for kind, name in _TALE_TYPES.items():
        if animate := [outcome for found, outcome in outcomes if found == kind]:
            yield Figure(
                setting, f"{name}, share animate", sum(animate) / len(animate), len(animate)
            )


def speaker_figures(setting: str, pairs: Pairs) -> Iterator[Figure]:
    """A speaker is right when its chain has more of the true speaker's mentions than of another's.

    Quoted forms of "I" are left out of the chain, since they are the speaker's by definition. A
    quotation that was not found counts as wrong.
    """
    right = []
    for gold, result in pairs:
        key, response = _span_sets(gold, result)
        selves = {
            (start, end)
            for chain in response
            for start, end in chain
            if result.text[start:end].lower() in FIRST_SINGULAR
            and voice_at(result.quotations, start) != NARRATION
        }
        referents = best_matches([chain - selves for chain in response], key)
        for true in gold.document.quotations:
            found = voice_at(result.quotations, (true.start + true.end) // 2)
            speaker = None if found == NARRATION else result.quotations[found].speaker
            if true.speaker is not None:
                right.append(speaker is not None and referents[speaker] == true.speaker)
    if right:
        yield Figure(setting, "speaker accuracy", sum(right) / len(right), len(right))


def parse_figures(detector: Detector, documents: Sequence[Document]) -> Iterator[Figure]:
    """The built-in parse of the corpus's tokens. It finds the sentences itself.

    As in CoNLL 2018, punctuation counts and a relation's subtype does not.
    """
    rows = []
    for document in documents:
        if words := document.words:
            gaps = (document.text[a.end : b.start] for a, b in pairwise(words))
            tokens = Tokens(
                [word.start for word in words],
                [word.end for word in words],
                [plain_form(word.form) or word.form for word in words],
                [0, *(index for index, gap in enumerate(gaps, 1) if "\n" in gap)],
            )
            parsed = scan(detector.builtin.graphs, tokens, [], detector.builtin.threads).words
            for true, word in zip(words, parsed, strict=True):
                attached = true.head == word.head
                related = true.relation.partition(":")[0] == word.relation.partition(":")[0]
                rows.append((true.tag == word.tag, attached, attached and related))
    for name, column in zip(("UPOS accuracy", "UAS", "LAS"), zip(*rows, strict=True), strict=False):
        yield Figure("corpus's tokens", name, sum(column) / len(column), len(column))
