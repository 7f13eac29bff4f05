import json
import re
import shutil
import zipfile

import pytest
from typer.testing import CliRunner

from chainanimacy.cli.main import app
from chainanimacy.errors import CorpusError
from chainanimacy.readers.corpora.catalogue import READERS, load_corpus
from chainanimacy.readers.corpora.download import is_intact
from chainanimacy.readers.corpora.manifests import manifest_names, read_manifest, require
from chainanimacy.resources import CORPORA


@pytest.mark.parametrize("name", sorted({*READERS, "ewt", "semcor", "wordnet"}))
def test_every_corpus_has_a_complete_manifest(name):
    manifest = read_manifest(name)
    assert all((manifest.title, manifest.licence, manifest.citation, manifest.labels))
    assert manifest.splits
    for source in manifest.sources:
        assert source.repository in source.url and source.commit in source.url
        assert all(re.fullmatch("[0-9a-f]{64}", digest) for digest in source.files.values())


def test_the_manifest_holds_every_labelled_tale():
    (source,) = read_manifest("tales").sources
    lines = (
        line for path in CORPORA.glob("tales/*.jsonl") for line in path.read_bytes().splitlines()
    )
    labelled = {json.loads(line)["tale"] + ".txt" for line in lines}
    assert labelled and labelled <= set(source.files)


def test_the_checksums_are_those_of_the_public_files(shared_data):
    present = [name for name in manifest_names() if not read_manifest(name).missing(shared_data)]
    assert {"gum", "litbank", "tales", "wordnet"} <= set(present)
    for name in present:
        assert all(is_intact(*file) for file in read_manifest(name).checksums(shared_data)), name


def test_a_missing_corpus_gives_the_command_that_fetches_it(tmp_path):
    with pytest.raises(CorpusError, match=r"`chainanimacy corpora download gum --data '.*a b'`"):
        load_corpus("gum", tmp_path / "a b", "test")
    assert require("contrast", tmp_path) == tmp_path


@pytest.mark.parametrize(
    ("name", "cause"), [("gums", "no such corpus or path"), ("ewt", "has no labelled chains")]
)
def test_a_name_that_cannot_be_loaded_lists_those_that_can(name, cause, tmp_path):
    with pytest.raises(CorpusError, match=f"{name}: {cause}; give propplearner, gum"):
        load_corpus(name, tmp_path, "test")


def test_list_tells_absent_from_incomplete_and_damaged(tmp_path):
    def states(*options):
        result = CliRunner().invoke(app, ["corpora", "list", "--data", str(tmp_path), *options])
        return result.exit_code, dict(re.findall(r"^(\w+)  +(.+?)  ", result.stdout, re.M))

    (tmp_path / "nltk_data" / "corpora").mkdir(parents=True)
    for name in ("semcor.zip", "wordnet.zip"):
        (tmp_path / "nltk_data" / "corpora" / name).write_text("cut short")
    status, found = states()
    assert (status, found["gum"], found["contrast"]) == (0, "absent", "present")
    assert (found["semcor"], found["wordnet"]) == ("present", "1 missing")
    status, found = states("--verify")
    assert (status, found["semcor"]) == (1, "1 damaged")


def test_propplearner_is_read_by_name_and_by_path(shared_data, tmp_path):
    tales = load_corpus("propplearner", shared_data, "test")
    labels = [animate for tale in tales for animate in tale.animate]
    assert (len(tales), len(labels), sum(labels)) == (15, 1633, 359)
    assert load_corpus("propplearner", shared_data, "dev") == []
    shutil.copy(shared_data / "propplearner" / "story1.sty", tmp_path)
    assert load_corpus(str(tmp_path), None, "test") == tales[:1]


def test_a_book_that_is_not_the_labelled_one_is_refused(tmp_path):
    (source,) = read_manifest("novels").sources
    (tmp_path / source.folder).mkdir(parents=True)
    with zipfile.ZipFile(tmp_path / source.folder / "gutenberg.zip", "w") as archive:
        for member in source.members["gutenberg.zip"]:
            archive.writestr(member, "Another book altogether.")
    with pytest.raises(CorpusError, match=r"not the text that was labelled.*download novels"):
        load_corpus("novels", tmp_path, "train")


@pytest.mark.parametrize("name", ["stories", "contrast"])
def test_the_written_corpora_are_sound_and_their_parts_share_no_story(name):
    train, dev = (load_corpus(name, None, split) for split in ("train", "dev"))
    assert dev and {x.document.text for x in train}.isdisjoint(x.document.text for x in dev)
    for labelled in train + dev:
        assert set(labelled.types) <= {"person", "animal", "thing", "being", "group", "prop"}
        assert not set("[]{}|") & set(labelled.document.text)
