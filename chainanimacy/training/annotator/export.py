"""Exports a trained network as three int8 ONNX graphs, a tokeniser and a manifest."""

import hashlib
import json
import tempfile
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn

from chainanimacy.annotators.builtin.graphs import FORMAT, GRAPHS
from chainanimacy.annotators.builtin.pairs import FEATURE_SIZES
from chainanimacy.annotators.builtin.windows import FLAGS
from chainanimacy.training.annotator.encoder import WIDTH
from chainanimacy.training.annotator.heads import NODE_WIDTH, Network


class _Graph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network


class WordsGraph(_Graph):
    """One window's subwords in, its words' states and scores out."""

    def forward(self, pieces: Tensor, flags: Tensor, word_pieces: Tensor) -> tuple[Tensor, ...]:
        words = self.network.encoder(pieces, flags, None)[word_pieces]
        scores = self.network.word_head(words)
        return words, scores.tags.argmax(1), scores.sentence_starts, scores.arcs, scores.spans


class MentionsGraph(_Graph):
    """Labels the arcs and describes the spans that were chosen in one window."""

    def forward(
        self, words: Tensor, heads: Tensor, firsts: Tensor, lasts: Tensor
    ) -> tuple[Tensor, ...]:
        scores = self.network.mention_head(words, firsts, lasts)
        return (
            self.network.relation_head(words, heads),
            scores.states,
            torch.cat([scores.animate[:, None], scores.context], 1),
            scores.entity_types.argmax(1),
            scores.kinds.argmax(1),
            scores.pronouns.argmax(1),
        )


class LinksGraph(_Graph):
    """Scores pairs of nodes."""

    def forward(self, states: Tensor, node: Tensor, other: Tensor, features: Tensor) -> Tensor:
        return self.network.linker(states, node, other, features)


def _trace(graph: _Graph, inputs: dict[str, Tensor], path: Path) -> None:
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            graph.eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            dynamic_axes={name: {0: f"{name}_count"} for name in inputs},
            opset_version=20,
            dynamo=False,
        )


def export(network: Network, tokenizer: Tokenizer, folder: Path) -> None:
    """Write the files that `Graphs` loads."""
    indices = torch.arange(3)
    features = torch.zeros(3, len(FEATURE_SIZES), dtype=torch.long)
    graphs = [
        (WordsGraph, {"pieces": torch.arange(5), "flags": torch.zeros(5, len(FLAGS)),
                      "word_pieces": indices}),
        (MentionsGraph, {"words": torch.zeros(3, WIDTH), "heads": indices, "firsts": indices[:2],
                         "lasts": indices[1:]}),
        (LinksGraph, {"states": torch.zeros(4, NODE_WIDTH), "node": indices, "other": indices * 0,
                      "features": features}),
    ]  # fmt: skip
    folder.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256()
    with tempfile.TemporaryDirectory() as scratch:
        for name, (graph, inputs) in zip(GRAPHS, graphs, strict=True):
            full, small = Path(scratch) / f"{name}.onnx", folder / f"{name}.onnx"
            _trace(graph(network), inputs, full)
            # Seven-bit weights cannot overflow on processors without VNNI.
            quantize_dynamic(full, small, per_channel=True, reduce_range=True)
            digest.update(small.read_bytes())
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    manifest = {
        "format": FORMAT,
        "version": digest.hexdigest()[:12],
        "tags": network.tags,
        "relations": network.relations,
        "choices": {},  # fitted later, on the exported graphs
    }
    (folder / "manifest.json").write_text(json.dumps(manifest) + "\n", encoding="utf-8")
