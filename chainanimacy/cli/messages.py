"""What the command says on standard error."""

import sys

from chainanimacy.writers.table import one_line


def say(message: object) -> None:
    """One plain line. It may quote a file's name or content, so a terminal must not obey it."""
    print(f"chainanimacy: {one_line(str(message))}", file=sys.stderr)


def warn(message: object, *_origin: object, **_more: object) -> None:
    """Stands in for `warnings.showwarning`."""
    say(f"warning: {message}")
