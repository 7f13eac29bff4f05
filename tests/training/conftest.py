import json

import pytest


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    """The tests share a cache, which is not the user's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
        yield


@pytest.fixture(scope="session")
def corpus(sample_path):
    """The folder of the two sample corpora."""
    return sample_path.parent / "corpus"


@pytest.fixture
def relabelled(corpus, tmp_path):
    """Writes the first stories of a sample corpus, with `label(story, chain)` as their labels."""

    def relabelled(label=lambda story, chain: chain["animate"], stories=10):
        lines = (corpus / "wonders.jsonl").read_text(encoding="utf-8").splitlines()
        records = [json.loads(line) for line in lines[:stories]]
        for number, record in enumerate(records):
            for chain in record["chains"]:
                chain["animate"] = label(number, chain)
        (tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, records)))
        return tmp_path / "mine.jsonl"

    return relabelled


@pytest.fixture(scope="session")
def contents():
    """The bytes of every file under a folder."""
    return lambda folder: {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
