import shutil

import pytest

from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.document import Document, Mention
from chainanimacy.resources import ANNOTATOR
from chainanimacy.training.cache import AnnotationCache

TEXT = "The owl blinked, and she flew away."


@pytest.fixture
def annotated(monkeypatch, tmp_path):
    """The sources of the documents that reach the annotator, from an empty cache."""
    sources, annotate = [], BuiltinAnnotator.annotate

    def counted(self, document):
        sources.append(document.source)
        return annotate(self, document)

    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(BuiltinAnnotator, "annotate", counted)
    return sources


def test_the_key_is_the_content_and_not_the_name(annotated):
    (first,) = AnnotationCache().annotate([Document(TEXT, "a")])
    others = [
        Document(TEXT, "renamed"),
        Document(TEXT.replace("owl", "hen"), "a"),
        Document(TEXT, "given", [[Mention(0, 7)]]),
        Document(TEXT, "other chains", [[Mention(0, 7), Mention(21, 24)]]),
    ]
    renamed = AnnotationCache().annotate(others)[0]
    assert annotated == ["a", "a", "given", "other chains"]
    assert (renamed.source, renamed.words, renamed.chains) == ("renamed", first.words, first.chains)


def test_another_annotator_does_not_reuse_the_annotations(annotated, tmp_path):
    other = shutil.copytree(ANNOTATOR, tmp_path / "annotator")
    AnnotationCache().annotate([Document(TEXT, "shipped")])
    AnnotationCache(other).annotate([Document(TEXT, "copy")])
    (other / "manifest.json").write_bytes((other / "manifest.json").read_bytes() + b" ")
    AnnotationCache(other).annotate([Document(TEXT, "changed")])
    assert annotated == ["shipped", "changed"]


def test_work_goes_on_where_the_cache_cannot_be_written(annotated, tmp_path):
    (tmp_path / "cache").touch()
    assert AnnotationCache().annotate([Document(TEXT)])[0].words[1].form == "owl"
