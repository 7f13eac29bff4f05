"""Loads the annotator's files: ONNX graphs, a tokeniser and a JSON manifest. None holds code."""

import json
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from chainanimacy.errors import ModelError

FORMAT = 1
GRAPHS = ("words", "mentions", "links")

Runner = Callable[..., list[np.ndarray]]


class Graph:
    """One graph. A call uses one thread, so its result never depends on what runs beside it."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it keeps a plan for every input length
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self._inputs = [given.name for given in self._session.get_inputs()]

    def __call__(self, *arrays: np.ndarray) -> list[np.ndarray]:
        return self._session.run(None, dict(zip(self._inputs, arrays, strict=True)))


class Graphs:
    """A trained annotator."""

    def __init__(self, folder: Path) -> None:
        try:
            self._load(folder)
        except Exception as error:  # onnxruntime and tokenizers raise nothing narrower
            cause = str(error).partition("\n")[0]
            raise ModelError(
                f"{folder}: cannot be loaded ({cause}); retrain or reinstall"
            ) from error

    def _load(self, folder: Path) -> None:
        manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
        if manifest["format"] != FORMAT:
            raise ValueError(f"its format is {manifest['format']}, and this version reads {FORMAT}")
        self.tags: list[list[str]] = [pair.split(" ") for pair in manifest["tags"]]
        common = {"PROPN NNP": "NOUN NN", "PROPN NNPS": "NOUN NNS"}
        names = manifest["tags"]
        self.common_tags = np.array([names.index(common.get(name, name)) for name in names])
        self.relations: list[str] = manifest["relations"]
        self.choices: dict[str, list[float]] = manifest["choices"]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        graphs: list[Runner] = [Graph(folder / f"{name}.onnx") for name in GRAPHS]
        self.words, self.mentions, self.links = graphs
