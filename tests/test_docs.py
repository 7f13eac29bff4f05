"""Runs the manual's examples, page by page, in a folder that holds the samples."""

import re
import shutil
import subprocess
import sys
from os import environ, pathsep
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```", re.M | re.S)
# Examples that install something, or need the public corpora, another tool or a person.
OUT_OF_REACH = re.compile(
    r"pip install|pytest|corpora download|experiment |evaluate |benchmarks/|DATA|corrected/"
    r"|stanza|nlp\(|spacy|fastcoref|book\.tokens|corpus\.conllu|train_model|--verify"
)


def examples(page):
    found = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [(language, code) for language, code in found if not OUT_OF_REACH.search(code)]


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch, sample_path, sample):
    shutil.copytree(
        sample_path.parent, tmp_path / "samples", ignore=shutil.ignore_patterns("corpus")
    )
    shutil.copy(sample_path, tmp_path / "story.txt")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{pathsep}{environ['PATH']}")
    names = {}
    for language, code in examples(page):
        if language == "python":
            exec(code, names)
        else:
            done = subprocess.run(["bash", "-ec", code], capture_output=True, text=True)
            assert done.returncode == 0, done.stderr


def test_the_readme_shows_the_real_output():
    command = [sys.executable, "-m", "chainanimacy", "analyze", "samples/the-lantern.txt"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    # Counts and scores may differ a little between processors.
    rows = [re.split(r"\s{2,}", line.strip())[1:3] for line in printed.splitlines()[3:]]
    assert len(rows) >= 4
    assert all(re.search(rf"{name}\s+{kind}\s+\d", readme) for name, kind in rows)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_a_fable_imports_no_heavy_library(sample_path):
    code = (
        "import sys, pathlib, chainanimacy; chainanimacy.analyze(pathlib.Path(sys.argv[1]));"
        "print(*sorted({'sklearn', 'pandas', 'nltk', 'scipy', 'torch', 'stanza'} & {*sys.modules}))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, sample_path], capture_output=True, check=True
    )
    assert done.stdout.strip() == b""
