"""Trains the annotator from the corpora and exports it."""

from pathlib import Path

import torch

from chainanimacy.readers.corpora.catalogue import load_corpus
from chainanimacy.training.annotator.agreement import write_reference
from chainanimacy.training.annotator.choices import add_choices
from chainanimacy.training.annotator.export import export
from chainanimacy.training.annotator.fit import (
    fit,
    load_network,
    new_network,
    pretrained_tokenizer,
    read_training_data,
)

CHECKPOINT = "checkpoint.safetensors"
_HELD_OUT = ("gum", "litbank", "tales", "stories")


def train_annotator(data: Path, output: Path, epochs: int, seed: int) -> None:
    """Leave the checkpoint and the exported files in `output`. A checkpoint there is resumed."""
    torch.manual_seed(seed)
    corpora = read_training_data(data)
    if (output / CHECKPOINT).exists():
        network = load_network(output / CHECKPOINT)
    else:
        network = new_network(corpora["gum"] + corpora["ewt"])
    output.mkdir(parents=True, exist_ok=True)
    tokenizer = pretrained_tokenizer()
    fit(network, tokenizer, corpora, output / CHECKPOINT, epochs, seed)
    export(network, tokenizer, output / "annotator")
    held_out = [x for name in _HELD_OUT for x in load_corpus(name, data, "dev")]
    add_choices(output / "annotator", held_out)
    write_reference(network, output / "annotator")
