"""The limit on how much one input may hold."""

from chainanimacy.errors import InputError

MAX_MEGABYTES = 50.0
MEGABYTE = 1_000_000


def check_size(size: int, source: str, max_megabytes: float) -> None:
    """Refuse more than the limit. `size` is in bytes."""
    if size > max_megabytes * MEGABYTE:
        raise InputError(
            f"{source}: holds more than the limit of {max_megabytes:g} MB of text; "
            "raise it with --max-megabytes (max_megabytes in Python)"
        )
