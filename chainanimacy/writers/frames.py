"""A result as a pandas table."""

import pandas as pd

from chainanimacy.analysis import Analysis
from chainanimacy.writers.columns import MENTIONS


def mention_frame(analysis: Analysis) -> pd.DataFrame:
    """One row per mention."""
    return pd.DataFrame(MENTIONS.rows(analysis), columns=MENTIONS.columns)
