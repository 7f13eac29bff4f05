"""Tell who and what in an English story is animate."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chainanimacy.analysis import Analysis
    from chainanimacy.errors import ChainAnimacyError
    from chainanimacy.pipeline import Detector, analyze
    from chainanimacy.readers.results import load

__all__ = ["Analysis", "ChainAnimacyError", "Detector", "analyze", "load"]

# Imported on first use, so that `--help` does not wait for the models' libraries.
_HOMES = {
    "Analysis": "analysis",
    "ChainAnimacyError": "errors",
    "Detector": "pipeline",
    "analyze": "pipeline",
    "load": "readers.results",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
