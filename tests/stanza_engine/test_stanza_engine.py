import json
import os
import random
import socket
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from stanza.resources.common import DEFAULT_MODEL_DIR

from chainanimacy import Detector
from chainanimacy.annotators.stanza import chunks
from chainanimacy.annotators.stanza.loading import build_pipeline
from chainanimacy.errors import ModelError
from chainanimacy.prose.layout import blocks

CHAINS = [["Anna", "She", "Anna"], ["a stone", "it"], ["The miller", "He"]]


def texts(analysis):
    return [[mention.text for mention in chain.mentions] for chain in analysis.chains]


def test_the_engine_labels_stanzas_chains(engine, story):
    analysis = engine.analyze(story)
    assert texts(analysis) == CHAINS
    assert [chain.animate for chain in analysis.chains] == [True, False, True]
    assert analysis.characters[0].name == "Anna"


def test_the_command_builds_the_pipeline(models, story, tmp_path):
    (tmp_path / "story.txt").write_text(story)
    command = [sys.executable, "-m", "chainanimacy", "analyze", tmp_path / "story.txt"]
    output = subprocess.check_output(
        [*command, "--engine", "stanza", "--format", "jsonl"],
        env=os.environ | {"STANZA_RESOURCES_DIR": str(models)},
    )
    assert [[m["text"] for m in c["mentions"]] for c in json.loads(output)["chains"]] == CHAINS


def test_chains_run_across_chunks_with_each_word_and_mention_once(engine, story):
    steps = []
    text = "\n\n".join([story] * 250)
    analysis = engine.analyze(text, progress=lambda *step: steps.append(step))
    assert steps == [(1, 3), (2, 3), (3, 3)]
    assert texts(analysis) == [chain * 250 for chain in CHAINS]
    words = analysis.words
    assert "".join(text[word.start : word.end] for word in words) == "".join(text.split())
    assert words[-1].sentence == 4 * 250 - 1
    assert all(words[word.head].sentence == word.sentence for word in words if word.head >= 0)


def test_a_name_joins_chains_that_no_overlap_does(engine, story):
    between = "\n\n".join(["The miller laughed."] * 900)
    analysis = engine.analyze(f"{story}\n\n{between}\n\n{story}")
    assert [chain.count("Anna") for chain in texts(analysis) if "Anna" in chain] == [4]


def test_given_chains_are_kept(engine, story):
    assert texts(engine.analyze(story, [[(13, 18)], [(0, 4)]])) == [["stone"], ["Anna"]]


@pytest.mark.parametrize("text", ["", " \n", "\u200b"])
def test_an_empty_text_gives_an_empty_result(engine, text):
    assert engine.analyze(text).chains == []


@pytest.mark.parametrize("odd", ["\u200b", "\u00ad", "[SEP]", "\u0301", "\ufffd"])
def test_tokens_that_stanza_raises_on_are_masked(models, odd):
    # Ready-made tokens make sure that the odd one stands alone.
    nlp = build_pipeline(models, processors="tokenize,coref", tokenize_pretokenized=True)
    text = f"Anna found a stone . {odd}\n\n_She_  dropped it ."
    with pytest.raises((ValueError, RuntimeError)):
        nlp(text)
    mentions = [m for chain in Detector(nlp).analyze(text).chains for m in chain.mentions]
    assert {(text.index("She"), "She"), (0, "Anna")} <= {(m.start, m.text) for m in mentions}


def test_an_endless_sentence_is_split(models):
    nlp = build_pipeline(models, tokenize_no_ssplit=True)
    text = "Anna laughed.\n\n" + "the miller wandered onwards " * 120
    words = Detector(nlp).analyze(text).words
    assert words[-1].end == len(text) - 1
    assert words[-1].sentence >= 4


def test_coreference_keeps_no_gradients(engine, nlp, story):
    kept = []
    scorer = nlp.processors["coref"]._model.a_scorer
    with scorer.register_forward_hook(lambda _, __, scores: kept.append(scores.requires_grad)):
        engine.analyze(story)
    assert kept == [False]


def test_chunks_are_bounded_and_cover_each_paragraph_once():
    for seed in range(20):
        generator = random.Random(seed)
        parts = ["word ", "the end. The ", "é" * 700, "\n\n", "x" * 9000]
        text = "".join(generator.choices(parts, [600, 60, 2, 4, 0.3], k=5000))
        paragraphs = blocks(text)
        cut = list(chunks.cut_into_chunks(text, paragraphs))
        pieces = [text[start:end] for chunk in cut for start, end in chunk.fresh]
        assert "".join(pieces) == "".join(text[start:end] for start, end in paragraphs)
        assert max(len(piece.encode()) for piece in pieces) <= chunks.PIECE_BYTES
        for chunk, following in pairwise(cut):
            assert following.overlap == chunk.fresh[-len(following.overlap) :] != []
            size = sum(end - start for start, end in chunk.overlap + chunk.fresh)
            assert size <= chunks.CHUNK_CHARACTERS
            cuts_through = [
                end - start for start, end in paragraphs if start < chunk.fresh[-1][1] < end
            ]
            assert all(length > chunks.CHUNK_CHARACTERS // 2 for length in cuts_through)


def test_a_mistyped_package_is_noticed(models):
    with pytest.raises(ModelError, match='no "coref" processor'):
        build_pipeline(models, processors={"tokenize": "tiny", "coref": "tinny"}, package=None)


def test_only_a_pipeline_is_an_engine():
    with pytest.raises(ModelError, match=r"stanza\.Pipeline"):
        Detector(engine=3)


def test_missing_models_give_the_command_that_fetches_them(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{refusing.getsockname()[1]}"
        with pytest.raises(ModelError, match='run: python -c "import stanza; '):
            build_pipeline(tmp_path, resources_url=url)


def test_a_missing_extra_gives_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(ModelError, match=r'pip install "chainanimacy\[stanza\]"'):
        Detector(engine="stanza")


def test_the_package_imports_neither_stanza_nor_torch():
    script = (
        "import sys, chainanimacy; chainanimacy.analyze('She ran.');"
        "sys.exit('stanza' in sys.modules or 'torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.skipif(
    not Path(DEFAULT_MODEL_DIR, "en", "coref", "udcoref_xlm-roberta-lora.pt").exists(),
    reason="Stanza's published English models are not downloaded",
)
def test_the_published_models():
    detector = Detector(build_pipeline(download_method=None))
    analysis = detector.analyze("The old woman lifted a stone. She dropped it, and she laughed.")
    labels = {m.text: chain.animate for chain in analysis.chains for m in chain.mentions}
    assert (labels["She"], labels["it"]) == (True, False)
