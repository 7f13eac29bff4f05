"""What `chainanimacy experiment cross-corpus` does."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from chainanimacy.atomic import replacing
from chainanimacy.experiments.cross_corpus.ablation import ablate
from chainanimacy.experiments.cross_corpus.chain_quality import vary_chains
from chainanimacy.experiments.cross_corpus.grid import predict_grid, score_grid
from chainanimacy.experiments.cross_corpus.plots import heat_map, quality_curves
from chainanimacy.experiments.cross_corpus.records import fold_frame, prediction_frame
from chainanimacy.experiments.cross_corpus.study import Study
from chainanimacy.experiments.cross_corpus.tables import paper_tables, to_latex, to_markdown
from chainanimacy.training.cache import AnnotationCache
from chainanimacy.training.pool import Stages, read_corpora, silently
from chainanimacy.writers.csv import for_spreadsheet


class Outcome(NamedTuple):
    """Each table is written as a CSV file of its name."""

    results: pd.DataFrame
    chain_quality: pd.DataFrame
    ablation: pd.DataFrame
    predictions: pd.DataFrame
    folds: pd.DataFrame


def cross_corpus(
    corpora: Sequence[str | Path],
    data: Path | None = None,
    *,
    folds: int = 10,
    seed: int = 0,
    stages: Stages = silently,
) -> Outcome:
    """Run the grid, the study of chain quality and the ablation."""
    loaded, cache = read_corpora(corpora, data, with_test=True), AnnotationCache()
    study = Study.fit(loaded, cache, folds, seed, stages)
    predictions = predict_grid(study)
    return Outcome(
        pd.DataFrame(score_grid(study, predictions)),
        pd.DataFrame(vary_chains(study, cache, stages)),
        pd.DataFrame(ablate(study, predictions)),
        prediction_frame(study, predictions),
        fold_frame(study),
    )


def write_outcome(outcome: Outcome, folder: Path) -> None:
    """Write the tables and plots. They replace an earlier run's only once all are made."""
    tables = list(paper_tables(outcome.results, outcome.chain_quality, outcome.ablation))
    figures = {
        "heatmap": heat_map(outcome.results, "chain"),
        "heatmap_mentions": heat_map(outcome.results, "mention"),
        "chain_quality": quality_curves(outcome.chain_quality),
    }
    with ExitStack() as stack:

        def staged(name: str) -> Path:
            return stack.enter_context(replacing(folder / name))

        for name, frame in outcome._asdict().items():
            texts = frame.select_dtypes(exclude="number")
            guarded = frame.assign(
                **{column: texts[column].map(for_spreadsheet) for column in texts}
            )
            guarded.round(6).to_csv(staged(f"{name}.csv"), index=False, lineterminator="\n")
        for name, render in (("tables.md", to_markdown), ("tables.tex", to_latex)):
            staged(name).write_text("\n".join(map(render, tables)), encoding="utf-8")
        for name, figure in figures.items():
            figure.savefig(staged(f"{name}.png"), dpi=150)
            figure.savefig(staged(f"{name}.pdf"), metadata={"CreationDate": None})
