import json

import numpy as np
import pytest

from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.document import Document, Mention
from chainanimacy.resources import ANNOTATOR


def test_the_shipped_export_agrees_with_the_trained_network(detector):
    reference = json.loads((ANNOTATOR / "reference.json").read_text(encoding="utf-8"))
    document = detector.annotate(Document(reference["text"]))
    parse = [[word.tag, word.head, word.relation] for word in document.words]
    assert np.mean([a == b for a, b in zip(parse, reference["words"], strict=True)]) > 0.95

    ours = {(m.start, m.end): (chain[0].start, m.row) for chain in document.chains for m in chain}
    agrees = [
        (start, end) in ours
        and ours[start, end][0] == chain[0][0]
        and abs(document.context[ours[start, end][1], 0] - log_odds) < 1
        for chain in reference["chains"]
        for start, end, log_odds in chain
    ]
    assert len(agrees) > 20 and np.mean(agrees) > 0.85


def test_a_network_trains_and_exports(tmp_path, sample_path):
    torch = pytest.importorskip("torch")
    from chainanimacy.annotators.builtin.graphs import Graphs
    from chainanimacy.readers.corpora.written import read_written
    from chainanimacy.training.annotator import agreement, export, fit, heads

    torch.manual_seed(0)
    shipped, stories = Graphs(ANNOTATOR), read_written("contrast", "train")
    network = heads.Network([" ".join(tag) for tag in shipped.tags], shipped.relations)
    corpora = {"tales": stories[:8], "contrast": stories[8:20]}
    losses = fit.fit(network, shipped.tokenizer, corpora, tmp_path / "net.safetensors", 3, seed=0)
    assert losses[-1] < losses[0]

    export.export(fit.load_network(tmp_path / "net.safetensors"), shipped.tokenizer, tmp_path)
    text = sample_path.read_text(encoding="utf-8")
    given = Document(text, chains=[[Mention(start, start + 9)] for start in range(0, 900, 30)])
    small = BuiltinAnnotator(tmp_path).annotate(given)
    full = agreement.unquantised_annotator(network, tmp_path).annotate(given)
    assert np.abs(small.context - full.context).mean() < 0.05 * np.abs(full.context).mean()
