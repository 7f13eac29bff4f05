import os
from pathlib import Path

import pytest

import chainanimacy

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def detector():
    return chainanimacy.Detector()


@pytest.fixture(scope="session")
def sample_path():
    """A tale of the project's own, with people, an animal and a thing that speaks."""
    return ROOT / "samples" / "the-lantern.txt"


@pytest.fixture(scope="session")
def sample(detector, sample_path):
    return detector.analyze(sample_path)


@pytest.fixture(scope="session")
def shared_data():
    """The public corpora, where a copy is at hand."""
    folder = Path(os.environ.get("CHAINANIMACY_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("the public corpora are not present")
    return folder
