"""Trains the annotator from the corpora and exports it."""

from pathlib import Path

import torch

from chainanimacy.training.annotator.fit import fit, new_network, read_training_data


def train_annotator(data: Path, output: Path, epochs: int, seed: int) -> None:
    """Leave the checkpoint and the exported files in `output`."""
    torch.manual_seed(seed)
    corpora = read_training_data(data)
    network = new_network(corpora["gum"] + corpora["ewt"])
    output.mkdir(parents=True, exist_ok=True)
    fit(network, corpora, output / "checkpoint.safetensors", epochs, seed)

    from chainanimacy.training.annotator.export import export

    export(network, output / "annotator")
