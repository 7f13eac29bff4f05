"""The simulation's curves and contour plot, as in the paper's figures 7 and 8."""

from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from chainanimacy.atomic import replacing

_ACCURACY = "Accuracy of the resolver"


def draw_plots(output: Path, tables: dict[str, pd.DataFrame]) -> None:
    """Write curves.png and contour.png from the study's tables."""
    unfiltered = tables["results"].set_index("method")["accuracy"]["none"]
    figures = {
        "curves": _curves(tables["curves"], unfiltered),
        "contour": _contour(tables["simulation"]),
    }
    for name, figure in figures.items():
        with replacing(output / f"{name}.png") as path:
            figure.savefig(path, dpi=150)


def _curves(curves: pd.DataFrame, unfiltered: float) -> Figure:
    figure = Figure((9, 4), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for axes, (varied, curve) in zip(panels, curves.groupby("varied"), strict=True):
        axes.plot(curve["value"], curve["accuracy"], "o-", label="All feasible pairs")
        axes.plot(curve["value"], curve["matched_accuracy"], ".--", label="Precision of 0.5 and up")
        axes.axhline(unfiltered, color="grey", linestyle=":", label="No filter")
        axes.set_xlabel(f"The filter's {varied}")
    panels[0].set_ylabel(_ACCURACY)
    panels[0].legend()
    return figure


def _contour(simulation: pd.DataFrame) -> Figure:
    figure = Figure((8, 4.5), layout="constrained")
    axes = figure.subplots()
    grid = simulation.pivot(index="recall", columns="precision", values="accuracy")
    figure.colorbar(
        axes.contourf(grid.columns, grid.index, grid, 12, cmap="Blues"), label=_ACCURACY
    )
    skipped = simulation[~simulation["feasible"]]
    axes.plot(skipped["precision"], skipped["recall"], "x", color="firebrick", clip_on=False)
    axes.set(xlabel="The filter's precision", ylabel="The filter's recall")
    axes.set_title("A cross marks a pair that the class balance rules out", fontsize="medium")
    return figure
