"""Builds a Stanza pipeline, or checks one that the user made."""

from os import PathLike, fspath
from typing import Any

from chainanimacy.errors import ModelError

ANIMACY = "animacy"
PROCESSORS = "tokenize,pos,lemma,depparse,ner,coref"


def build_pipeline(folder: str | PathLike[str] | None = None, **options: Any) -> Any:
    """An English pipeline, on a GPU if Stanza finds one. `options` go to `stanza.Pipeline`.

    `folder` holds the models, and defaults to Stanza's own. Missing models are downloaded.
    """
    place = {} if folder is None else {"dir": fspath(folder)}
    defaults = {
        "processors": PROCESSORS,
        "download_method": "reuse_resources",  # the default asks the network on every start
        "coref_use_zeros": False,
        "logging_level": "WARN",
    }
    try:
        import stanza

        pipeline = stanza.Pipeline("en", **(defaults | place | options))
    except ImportError as error:
        raise ModelError(
            f"the Stanza engine lacks a library ({_first_line(error)}); "
            'run: pip install "chainanimacy[stanza]"'
        ) from error
    except (OSError, KeyError) as error:  # KeyError is from an incomplete list of models
        where = f", model_dir={place['dir']!r}" if place else ""
        raise ModelError(
            f"Stanza's English models could not be loaded ({_first_line(error)}); with a network, "
            f"run: python -c \"import stanza; stanza.Pipeline('en', processors='{PROCESSORS}'"
            f'{where})"'
        ) from error
    return checked(pipeline)


def checked(pipeline: Any) -> Any:
    """The pipeline, if it can find chains in a text."""
    if not isinstance(getattr(pipeline, "processors", None), dict):
        raise ModelError(
            f"a {type(pipeline).__name__} is not an engine; give builtin, stanza or a "
            "stanza.Pipeline"
        )
    for name in ("tokenize", "coref"):
        if name not in pipeline.processors:
            raise ModelError(
                f'the Stanza pipeline has no "{name}" processor; add it to `processors`, and check '
                "the name of its package, since Stanza drops a processor whose package is unknown"
            )
    return pipeline


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
