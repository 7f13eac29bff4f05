"""Runs the trained network itself in the engine, so that an export can be checked against it."""

import json
from pathlib import Path

import numpy as np
import torch

from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.annotators.builtin.graphs import Runner
from chainanimacy.document import Document
from chainanimacy.training.annotator.export import LinksGraph, MentionsGraph, WordsGraph
from chainanimacy.training.annotator.heads import Network

_PASSAGE = (
    "A tailor named Josiah Finch lived over the chandler's shop with his niece and a grey cat. "
    "One evening, when the girl had gone to the market, his thimble rolled across the table and "
    'stopped in front of him. "You have worked me for twenty years," it said, "and I want a '
    'holiday." The tailor laid down his needle. "Where will you go?" he asked. The thimble did not '
    "know, so they waited until the niece came home, and she told them about the sea."
)


def _runner(graph: torch.nn.Module) -> Runner:
    def run(*arrays: np.ndarray) -> list[np.ndarray]:
        with torch.no_grad():
            outputs = graph(*map(torch.from_numpy, arrays))
        return [tensor.numpy() for tensor in (outputs if isinstance(outputs, tuple) else [outputs])]

    return run


def unquantised_annotator(network: Network, exported: Path) -> BuiltinAnnotator:
    """The exported annotator, with the network in place of its graphs."""
    annotator = BuiltinAnnotator(exported, threads=1)
    graphs = annotator.graphs
    graphs.words, graphs.mentions, graphs.links = (
        _runner(graph(network).eval()) for graph in (WordsGraph, MentionsGraph, LinksGraph)
    )
    return annotator


def write_reference(network: Network, exported: Path) -> None:
    """Record what the network makes of a passage, since its checkpoint is too large to ship."""
    document = unquantised_annotator(network, exported).annotate(Document(_PASSAGE))
    assert document.context is not None
    reference = {
        "text": _PASSAGE,
        "words": [(word.tag, word.head, word.relation) for word in document.words],
        "chains": [
            [(m.start, m.end, round(float(document.context[m.row, 0]), 2)) for m in chain]
            for chain in document.chains or ()
        ],
    }
    (exported / "reference.json").write_text(json.dumps(reference) + "\n", encoding="utf-8")
