import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from typer.testing import CliRunner

import chainanimacy
from chainanimacy.animacy.model import AnimacyModel
from chainanimacy.cli.main import app
from chainanimacy.errors import CorpusError, ModelError
from chainanimacy.training.user_model import train_model


@pytest.fixture(scope="module")
def trained(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "model"
    result = CliRunner().invoke(app, ["train", str(corpus), "--output", str(folder)])
    assert result.exit_code == 0, result.output
    return folder, result.stdout


def test_the_model_labels_a_new_story_and_its_scores_are_printed(trained, sample_path):
    folder, printed = trained
    chains = json.loads((folder / "training.json").read_text())["scores"][1]
    assert (chains["level"], chains["documents"]) == ("chain", 20) and chains["f1"] > 0.8
    assert f"{chains['f1']:.3f}" in printed
    story = chainanimacy.Detector(model=folder).analyze(sample_path)
    labels = {m.text: chain.animate for chain in story.chains for m in chain.mentions}
    assert labels["Martha"] and not labels["a stone"]


def test_the_same_seed_gives_the_same_files(trained, corpus, tmp_path, contents):
    train_model([corpus], tmp_path / "model", seed=1)
    assert contents(tmp_path / "model") != contents(trained[0])
    train_model([corpus], tmp_path / "model")
    assert contents(tmp_path / "model") == contents(trained[0])


def test_corrections_change_what_the_svm_says(relabelled, tmp_path, sample_path, sample):
    train_model([relabelled(lambda _, chain: not chain["animate"])], tmp_path / "contrary")
    story = chainanimacy.Detector(model=tmp_path / "contrary").analyze(sample_path)
    before, after = ([m for c in s.chains for m in c.mentions] for s in (sample, story))
    flipped = [
        a.animate != b.animate for a, b in zip(before, after, strict=True) if a.reason == "svm"
    ]
    assert sum(flipped) > len(flipped) / 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"label": lambda *_: True}, "mine: has only one class, with no inanimate chain"),
        ({"stories": 3}, r"mine: too few documents \(3\) for 5 folds; add more, or give --folds 3"),
        ({"label": lambda story, _: story == 0}, "train one fold have no animate chain"),
    ],
)
def test_a_corpus_that_cannot_train_says_why(relabelled, tmp_path, change, cause):
    with pytest.raises(CorpusError, match=cause):
        train_model([relabelled(**change)], tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_a_story_that_is_there_twice_is_refused(corpus, relabelled, tmp_path):
    with pytest.raises(CorpusError, match=r"the-thimble \(in mine\) has the same text as"):
        train_model([corpus, relabelled(stories=1)], tmp_path / "model")


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left")])
def test_a_failure_while_writing_keeps_the_old_model(
    trained, corpus, tmp_path, contents, monkeypatch, failure
):
    def save(self, folder):
        (folder / "model.json").write_text("{")
        raise failure

    shutil.copytree(trained[0], tmp_path / "model")
    before = contents(tmp_path)
    monkeypatch.setattr(AnimacyModel, "save", save)
    with pytest.raises((KeyboardInterrupt, ModelError)):
        train_model([corpus], tmp_path / "model")
    assert contents(tmp_path) == before


def test_nothing_but_a_model_is_replaced(trained, corpus, tmp_path, contents):
    shutil.copytree(trained[0], tmp_path / "model")
    (tmp_path / "model" / "notes.txt").write_text("mine")
    before = contents(tmp_path)
    refusals = {".": "not a trained", "model/notes.txt": "not a trained", "model": "holds notes"}
    for output, cause in refusals.items():
        with pytest.raises(ModelError, match=cause):
            train_model([corpus], tmp_path / output)
    assert contents(tmp_path) == before


def test_a_model_trained_from_a_wheel_without_torch_gives_the_same_labels(
    trained, corpus, sample_path, tmp_path
):
    from hatchling.builders.wheel import WheelBuilder

    (wheel,) = WheelBuilder(str(corpus.parent.parent)).build(directory=str(tmp_path))
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    (tmp_path / "site" / "torch.py").write_text("raise ModuleNotFoundError('torch')")

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    python("-m", "chainanimacy", "train", corpus, "--output", "model")
    assert f"{'contrast':<14}present" in python("-m", "chainanimacy", "corpora", "list")
    # The model has its own annotator, so it outlives the package's.
    shutil.rmtree(tmp_path / "site" / "chainanimacy" / "data" / "annotator")
    options = ("--model", "model", "--format", "jsonl")
    result = json.loads(python("-m", "chainanimacy", "analyze", sample_path, *options))
    expected = chainanimacy.Detector(model=trained[0]).analyze(sample_path)
    assert result["chains"] == json.loads(expected.to_json())["chains"]
    assert str(tmp_path) in python("-c", "import chainanimacy; print(chainanimacy.__file__)")
