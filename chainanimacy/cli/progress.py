"""A progress bar on standard error, shown only on a terminal and only when work takes a while."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from chainanimacy.document import Progress

_PATIENCE = 0.5  # seconds


@contextmanager
def progress_bar(description: str) -> Iterator[Progress]:
    """Gives the function to call with the amount done and the total."""
    started, shown = time.monotonic(), sys.stderr.isatty()
    bar: Any = None

    def report(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and shown and time.monotonic() - started > _PATIENCE:
            from rich import console, markup, progress

            display = progress.Progress(
                console=console.Console(stderr=True), transient=True, redirect_stdout=False
            )
            bar = stack.enter_context(display)
            bar.add_task(markup.escape(description))
        if bar is not None:
            bar.update(bar.task_ids[0], completed=done, total=total)

    with ExitStack() as stack:
        yield report
