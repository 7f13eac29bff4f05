"""What `chainanimacy train` does: fits a model on any corpora, and writes its folder."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chainanimacy.animacy.recipes import RECIPES
from chainanimacy.atomic import replacing
from chainanimacy.errors import ModelError
from chainanimacy.resources import ANNOTATOR, MODELS
from chainanimacy.training.animacy import fit_model, held_out_margins, tabulate
from chainanimacy.training.cache import AnnotationCache
from chainanimacy.training.pool import (
    Stages,
    annotate_given,
    check_trainable,
    read_corpora,
    silently,
)
from chainanimacy.training.scores import gold_labels, score_levels, voted

FORMAT = 1
RECORD = "training.json"


def train_model(
    corpora: Sequence[str | Path],
    output: Path,
    data: Path | None = None,
    *,
    recipe: str = "default",
    folds: int = 5,
    seed: int = 0,
    with_test: bool = False,
    stages: Stages = silently,
) -> dict[str, Any]:
    """Write a folder for `--model`. Returns its training record, with cross-validated scores."""
    if recipe not in RECIPES:
        raise ModelError(f"there is no recipe {recipe!r}; choose {' or '.join(RECIPES)}")
    _check_replaceable(output)
    loaded = read_corpora(corpora, data, with_test)
    documents = [document for corpus in loaded.values() for document in corpus]
    check_trainable(" + ".join(loaded), documents, folds)
    annotated = annotate_given(AnnotationCache(), documents, stages)
    tables = [tabulate(RECIPES[recipe], document) for document in annotated]
    with stages("Fitting") as progress:
        margins = held_out_margins(RECIPES[recipe], tables, folds, seed, progress)
        model = fit_model(RECIPES[recipe], tables, margins)
    predicted = [voted(margin > 0, table) for margin, table in zip(margins, tables, strict=True)]
    record = {
        "format": FORMAT,
        "recipe": recipe,
        "folds": folds,
        "seed": seed,
        "corpora": {name: [x.document.source for x in corpus] for name, corpus in loaded.items()},
        "scores": score_levels([*map(gold_labels, tables)], predicted, seed),
    }
    _check_replaceable(output)
    try:
        with replacing(output.resolve()) as folder:
            shutil.copytree(ANNOTATOR, folder / "annotator", copy_function=shutil.copyfile)
            (folder / "annotator").chmod(folder.stat().st_mode)  # the package may be read-only
            model.save(folder)
            (folder / RECORD).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
    except OSError as error:
        raise ModelError(
            f"{output}: cannot write the model ({error.strerror or 'copying failed'}); "
            "choose another --output"
        ) from error
    return record


def _check_replaceable(output: Path) -> None:
    """Only an empty folder, or a trained model with nothing added to it, may be replaced."""
    if not output.exists():
        return
    own = {RECORD, "annotator", *(path.name for path in (MODELS / "default").iterdir())}
    held = {path.name for path in output.iterdir()} if output.is_dir() else None
    if held is None or (held and not held >= {RECORD, "annotator"}):
        raise ModelError(f"{output}: exists and is not a trained model; choose another --output")
    if added := sorted(held - own):
        raise ModelError(
            f"{output}: holds {added[0]}, which is no part of the model and would be lost; "
            "move it, or choose another --output"
        )
