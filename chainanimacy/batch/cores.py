"""Shares the cores between worker processes and threads, so that none is idle or oversubscribed."""

import gc
import os
from collections.abc import Sequence
from pathlib import Path

# A worker takes as long to start as this much text takes to analyse.
_BYTES_WORTH_A_WORKER = 30_000
_BYTES_OF_OVERHEAD = 500  # what a file costs however short it is


def workers_worth_starting(paths: Sequence[Path], cores: int) -> int:
    """One a core, unless the files are too small, or one is so long that the rest would wait."""
    sizes = [_BYTES_OF_OVERHEAD + _size(path) for path in paths]
    total = sum(sizes)
    return max(1, min(cores, round(total / max(sizes)), total // _BYTES_WORTH_A_WORKER))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0  # its job says why


def limit_library_threads(torch_threads: int) -> None:
    """The annotator's threads fill the cores, so libraries start none. Call before NumPy loads."""
    os.environ.update(
        OPENBLAS_NUM_THREADS="1",
        VECLIB_MAXIMUM_THREADS="1",
        TOKENIZERS_PARALLELISM="false",
        OMP_WAIT_POLICY="PASSIVE",  # spinning threads crawl on a busy machine
        OMP_NUM_THREADS=str(torch_threads),
        MKL_NUM_THREADS=str(torch_threads),
    )


def calm_collector() -> None:
    """A book is a million objects with next to no cycles, which the default rescans many times."""
    gc.set_threshold(1_000_000)
