"""The heat map of the grid, and the curve of chain quality."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from chainanimacy.experiments.cross_corpus.tables import f1_grid
from chainanimacy.training.scores import LEVELS

_MAPS_PER_ROW = 3


def heat_map(results: pd.DataFrame, level: str = "chain") -> Figure:
    """One map for each model: training sets down, test sets across."""
    grid = f1_grid(results, level)
    models = grid.index.unique("model")
    rows, side = -(-len(models) // _MAPS_PER_ROW), 1.4 + 0.5 * len(grid.columns)
    figure = Figure(figsize=(_MAPS_PER_ROW * side + 1, rows * side), layout="constrained")
    for number, model in enumerate(models, 1):
        axes = figure.add_subplot(rows, _MAPS_PER_ROW, number, title=model)
        _draw_map(axes, grid.loc[model])
    figure.colorbar(axes.images[0], ax=figure.axes, shrink=0.5, label=f"F1 of animate {level}s")
    figure.supxlabel("Tested on")
    figure.supylabel("Trained on")
    return figure


def _draw_map(axes: Axes, cells: pd.DataFrame) -> None:
    axes.imshow(cells, vmin=0, vmax=1, cmap="viridis")
    # A corpus's name is the user's, and may hold dollar signs.
    columns, rows = range(len(cells.columns)), range(len(cells))
    axes.set_xticks(columns, cells.columns, rotation=30, ha="right", parse_math=False)
    axes.set_yticks(rows, cells.index, parse_math=False)
    for row in rows:
        for column in columns:
            f1 = cells.iat[row, column]
            colour = "white" if f1 < 0.6 else "black"
            axes.text(column, row, f"{f1:.2f}", ha="center", va="center", color=colour)


def quality_curves(quality: pd.DataFrame) -> Figure:
    """F1 against the share of wrong links, for each level and test set, with its interval."""
    tests = list(quality["test"].unique())
    figure = Figure(figsize=(max(3 * len(tests), 6), 6), layout="constrained")
    panels = figure.subplots(len(LEVELS), len(tests), sharex=True, sharey=True, squeeze=False)
    for (level, test, model), rows in quality.groupby(["level", "test", "model"], sort=False):
        axes = panels[LEVELS.index(level), tests.index(test)]
        own, curve = rows[rows["chains"] == "own"], rows[rows["chains"] != "own"]
        (line,) = axes.plot(curve["wrong_links"], curve["f1"], marker="o", label=model)
        colour, bounds = line.get_color(), (curve["f1_low"], curve["f1_high"])
        axes.fill_between(curve["wrong_links"], *bounds, color=colour, alpha=0.15, linewidth=0)
        axes.axhline(own["f1"].item(), color=colour, linestyle="--", label=f"{model}, own chains")
        axes.set_title(f"{test}: {level}s", parse_math=False)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=2)
    figure.supxlabel("Wrong links in the given chains")
    figure.supylabel("F1 of the animate class")
    return figure
