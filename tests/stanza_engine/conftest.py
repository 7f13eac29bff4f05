import pytest

import chainanimacy
from chainanimacy.annotators.stanza.loading import build_pipeline


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    from .tiny_models import train

    folder = tmp_path_factory.mktemp("stanza")
    train(folder)
    return folder


@pytest.fixture(scope="session")
def story():
    """The sentences that the tiny models know by heart."""
    from .tiny_models import TEXT

    return TEXT


@pytest.fixture(scope="session")
def nlp(models):
    return build_pipeline(models)


@pytest.fixture(scope="session")
def engine(nlp):
    return chainanimacy.Detector(engine=nlp)
