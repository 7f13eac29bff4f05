"""The training loop, with a checkpoint after each epoch."""

import json
import logging
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer

from chainanimacy.document import LabelledDocument
from chainanimacy.readers.corpora.catalogue import load_corpus
from chainanimacy.readers.corpora.ewt import read_ewt
from chainanimacy.training.annotator.batches import STEP_PIECES, Planner
from chainanimacy.training.annotator.encoder import PRETRAINED
from chainanimacy.training.annotator.examples import make_example, tag_of
from chainanimacy.training.annotator.heads import Network
from chainanimacy.training.annotator.losses import step_losses

_LOG = logging.getLogger(__name__)
_WEIGHTS = {"tags": 0.3, "sentences": 1.0, "arcs": 0.6, "relations": 0.4, "spans": 0.7,
            "animate-spans": 1.5, "animacy": 1.0, "classes": 0.4, "links": 2.0}  # fmt: skip
_ENCODER_RATE, _HEAD_RATE, _WARM_UP = 2.5e-4, 1e-3, 0.03
_RAREST_LABEL = 10
_CHAIN_CORPORA = ("gum", "litbank", "tales", "novels", "stories", "contrast")


def pretrained_tokenizer() -> Tokenizer:
    """The encoder's subword tokeniser, with no padding or truncation."""
    tokenizer = Tokenizer.from_pretrained(PRETRAINED)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def read_training_data(data: Path) -> dict[str, list[LabelledDocument]]:
    """The training part of each corpus."""
    corpora = {name: load_corpus(name, data, "train") for name in _CHAIN_CORPORA}
    return corpora | {"ewt": read_ewt(data, "train")}


def new_network(documents: Sequence[LabelledDocument]) -> Network:
    """An untrained network for the tags and relations of these documents."""
    words = [word for labelled in documents for word in labelled.document.words]
    counts = Counter(map(tag_of, words)), Counter(word.relation for word in words)
    tags, relations = (sorted(x for x in c if c[x] >= _RAREST_LABEL) for c in counts)
    network = Network(tags, relations)
    network.encoder.load_pretrained()
    return network


def save_network(network: Network, path: Path) -> None:
    """Write a checkpoint, whole or not at all."""
    partial = path.with_suffix(".partial")
    labels = json.dumps([network.tags, network.relations])
    save_file(network.state_dict(), partial, {"labels": labels})
    partial.replace(path)


def load_network(path: Path) -> Network:
    """Read a checkpoint."""
    with safe_open(path, "pt") as checkpoint:
        network = Network(*json.loads(checkpoint.metadata()["labels"]))
    network.load_state_dict(load_file(path))
    return network.eval()


def fit(
    network: Network,
    tokenizer: Tokenizer,
    corpora: dict[str, list[LabelledDocument]],
    checkpoint: Path,
    epochs: int,
    seed: int,
) -> list[float]:
    """Train in place, and return each epoch's mean loss. Epochs already done are skipped."""
    examples = [
        make_example(name, labelled, network.tags, network.relations)
        for name, documents in corpora.items()
        for labelled in documents
    ]
    planner = Planner([x for x in examples if x.tokens], tokenizer, seed)
    trained = {name: value for name, value in network.named_parameters() if value.requires_grad}
    slow = {name for name in trained if name.startswith("encoder.") and "flags" not in name}
    groups = [[trained[n] for n in trained if (n in slow) == wanted] for wanted in (True, False)]
    optimiser = torch.optim.AdamW(
        [{"params": group} for group in groups], betas=(0.9, 0.98), weight_decay=0.02, fused=True
    )
    network.train()
    history = []
    first_epoch = int(network.epochs_done)
    for epoch in range(first_epoch, epochs):
        steps, started = planner.epoch(), time.monotonic()
        totals: Counter[str] = Counter()
        for number, step in enumerate(steps, 1):
            done = (epoch + number / len(steps)) / epochs
            # The optimiser starts afresh after a resumption, so it warms up again.
            warmth = (done - first_epoch / epochs) / _WARM_UP
            scale = min(warmth, (1 - done) / (1 - _WARM_UP))
            for group, peak in zip(
                optimiser.param_groups, (_ENCODER_RATE, _HEAD_RATE), strict=True
            ):
                group["lr"] = peak * scale
            losses = step_losses(network, step)
            total = torch.stack([_WEIGHTS[task] * loss for task, loss in losses.items()]).sum()
            (total / STEP_PIECES).backward()
            torch.nn.utils.clip_grad_norm_(trained.values(), 1.0, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            totals.update({task: loss.item() for task, loss in losses.items()})
            if number % 100 == 0 or number == len(steps):
                means = " ".join(f"{task} {totals[task] / number:.1f}" for task in _WEIGHTS)
                seconds = time.monotonic() - started
                _LOG.info(
                    "epoch %d, %d/%d, %.0f s: %s", epoch + 1, number, len(steps), seconds, means
                )
        history.append(sum(totals.values()) / len(steps))
        network.epochs_done += 1
        save_network(network, checkpoint)
    network.eval()
    return history
