"""Tables that can go into a paper, in Markdown and in LaTeX."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pandas as pd

from chainanimacy.training.scores import LEVELS

_MARKDOWN_SPECIAL = re.compile(r"[\\`*_|<>\[\]&]")
_ABLATION_COLUMNS = {
    "model": "Model",
    "rule": "Rule",
    "coverage": "Coverage",
    "precision": "Precision",
    "svm_precision": "SVM there",
    "chain_f1": "Chain F1",
    "chain_f1_without": "Without it",
}


class PaperTable(NamedTuple):
    """A table and its caption."""

    caption: str
    frame: pd.DataFrame


def f1_grid(results: pd.DataFrame, level: str) -> pd.DataFrame:
    """F1 with a row for each model and training set, and a column for each test set."""
    rows = results[results["level"] == level]
    return rows.pivot_table("f1", ["model", "train"], "test", sort=False)


def paper_tables(
    results: pd.DataFrame, quality: pd.DataFrame, ablation: pd.DataFrame
) -> Iterator[PaperTable]:
    """The grid at each level, chain quality, and the ablation."""
    for level in LEVELS:
        grid = f1_grid(results, level).rename_axis(["Model", "Trained on"]).reset_index()
        yield PaperTable(f"F1 of animate {level}s on each test set, with given chains.", grid)

    chains = quality[quality["level"] == "chain"]
    conditions = chains.pivot_table("f1", ["chains", "model"], "test", sort=False)
    yield PaperTable(
        "F1 of animate chains with given chains, with wrong links, and with the product's own.",
        conditions.rename_axis(["Chains", "Model"]).reset_index(),
    )
    pooled = ablation[ablation["test"] == ablation["test"].iloc[-1]]
    yield PaperTable(
        "Each rule's coverage and precision over all mentions, the SVM's precision on those that "
        "it covers, and the hybrid with and without it.",
        pooled[list(_ABLATION_COLUMNS)].rename(columns=_ABLATION_COLUMNS),
    )


def to_markdown(table: PaperTable) -> str:
    """A pipe table under its caption."""

    def line(cells: Iterable[str | float]) -> str:
        return "| " + " | ".join(map(_markdown_cell, cells)) + " |"

    rule = "|" + "".join("---:|" if kind.kind == "f" else "---|" for kind in table.frame.dtypes)
    body = map(line, table.frame.itertuples(index=False))
    return "\n".join([table.caption, "", line(table.frame.columns), rule, *body, ""])


def _markdown_cell(value: str | float) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", value) if isinstance(value, str) else f"{value:.3f}"


def to_latex(table: PaperTable) -> str:
    """A table environment, which needs the booktabs package."""
    return table.frame.to_latex(
        index=False, escape=True, float_format="%.3f", caption=table.caption
    )
