"""A result as pandas tables."""

import pandas as pd

from chainanimacy.analysis import Analysis


def mention_frame(analysis: Analysis) -> pd.DataFrame:
    """One row per mention."""
    columns = [
        "chain",
        "name",
        "chain_animate",
        "score",
        "start",
        "end",
        "text",
        "animate",
        "reason",
    ]
    rows = [
        (
            chain.id,
            chain.name,
            chain.animate,
            chain.score,
            m.start,
            m.end,
            m.text,
            m.animate,
            m.reason,
        )
        for chain in analysis.chains
        for m in chain.mentions
    ]
    return pd.DataFrame(rows, columns=columns)
