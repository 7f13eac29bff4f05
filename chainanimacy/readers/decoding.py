"""Turns a file's bytes into text."""

from charset_normalizer import from_bytes

from chainanimacy.errors import InputError

_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "an RTF document",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office document",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"GIF87a": "an image",
    b"GIF89a": "an image",
    b"\x1f\x8b": "a compressed file",
}


def decode(data: bytes, source: str, encoding: str | None = None) -> str:
    """The text, with no byte-order mark and with "\\n" line ends."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise InputError(f"{source}: is {kind}, not text; save the story as plain text")
    text = _decode_as(data, source, encoding) if encoding else _detect(data)
    if text is None or "\0" in text:
        raise InputError(
            f"{source}: is a binary file, or text in an unusual encoding; "
            "if it is text, name its encoding with --encoding"
        )
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _detect(data: bytes) -> str | None:
    # Judging only one character makes the first encoding that fits win. Left to weigh the whole
    # text, the library takes UTF-8 with zero-width spaces or decomposed accents for Windows-1252.
    best = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=99,
        preemptive_behaviour=False,
    ).best()
    return None if best is None else str(best)


def _decode_as(data: bytes, source: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        raise InputError(
            f"{source}: there is no encoding {encoding!r}; give --encoding a name such as utf-8"
        ) from None
    except UnicodeError as error:
        raise InputError(f"{source}: is not {encoding} ({error}); try another --encoding") from None
