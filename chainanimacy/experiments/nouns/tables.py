"""Writes a study's tables."""

from pathlib import Path

import pandas as pd

from chainanimacy.atomic import replacing


def write_tables(output: Path, tables: dict[str, pd.DataFrame]) -> None:
    """One CSV file for each table, by its name. Other files in the folder are left alone."""
    for name, table in tables.items():
        with replacing(output / f"{name}.csv") as path:
            table.to_csv(path, index=False, float_format="%.4g", lineterminator="\n")
