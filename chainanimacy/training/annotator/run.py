"""Trains the annotator from the corpora and exports it."""

from pathlib import Path

import torch

from chainanimacy.training.annotator.export import export
from chainanimacy.training.annotator.fit import fit, new_network, read_training_data

CHECKPOINT = "checkpoint.safetensors"


def train_annotator(data: Path, output: Path, epochs: int, seed: int) -> None:
    """Leave the checkpoint and the exported files in `output`."""
    torch.manual_seed(seed)
    corpora = read_training_data(data)
    network = new_network(corpora["gum"] + corpora["ewt"])
    output.mkdir(parents=True, exist_ok=True)
    fit(network, corpora, output / CHECKPOINT, epochs, seed)
    export(network, output / "annotator")
