import re
import shutil
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "training.md"


def test_the_manuals_grid_search_runs_on_the_classifier(corpus, tmp_path, monkeypatch):
    shutil.copytree(corpus, tmp_path / "samples" / "corpus")
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    names = {}
    exec(example, names)
    assert names["search"].best_score_ > 0.8
