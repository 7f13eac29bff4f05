"""Makes a document of a string, and of the chains that a user gives with it."""

from collections.abc import Iterable, Mapping
from numbers import Real
from reprlib import repr as brief
from typing import Any

from chainanimacy.document import Document, Mention, Span
from chainanimacy.errors import InputError
from chainanimacy.readers.language import check_english
from chainanimacy.readers.size import MAX_MEGABYTES, check_size


def from_text(
    text: str,
    chains: Iterable[Iterable[Span | Mapping[str, Any]]] | None = None,
    source: str = "",
    max_megabytes: float = MAX_MEGABYTES,
) -> Document:
    """A checked document. A mention is a (start, end) pair, or a mapping as in JSON."""
    name = source or "the text"
    try:
        check_size(len(text.encode()), name, max_megabytes)
    except UnicodeEncodeError as error:
        raise InputError(
            f"{name}: has half of a surrogate pair at offset {error.start}; remove or replace it"
        ) from None
    check_english(text, name)
    if chains is None:
        return Document(text, source)
    numbered = enumerate(as_list(chains, f"{name}: the chains"))
    given = [_chain(chain, len(text), f"{name}: chain {number}") for number, chain in numbered]
    if given and text.isspace():
        raise InputError(f"{name}: has chains but no words; give the text that they index")
    return Document(text, source, given)


def as_list(items: Any, what: str) -> list[Any]:
    """The items of anything that a user may reasonably call a list."""
    if isinstance(items, str | bytes | Mapping) or not isinstance(items, Iterable):
        raise InputError(f"{what} must be a list, not {brief(items)}")
    return list(items)


def as_span(pair: Any, length: int, where: str, may_be_empty: bool = False) -> Span:
    """Two offsets in order, inside a text of this length."""
    bounds = list(pair) if isinstance(pair, Iterable) else []
    if len(bounds) != 2 or not all(map(_is_whole, bounds)):
        raise InputError(f"{where} needs a start and an end in whole numbers, not {brief(pair)}")
    start, end = map(int, bounds)
    if min(start, end) < 0 or max(start, end) > length:
        raise InputError(
            f"{where} has the span ({start}, {end}), outside the text of {length} characters; "
            "count code points from 0"
        )
    if start > end or (start == end and not may_be_empty):
        raise InputError(f"{where} has the span ({start}, {end}); its end must be after its start")
    return start, end


def _is_whole(number: Any) -> bool:
    return isinstance(number, Real) and not isinstance(number, bool) and number % 1 == 0


def _chain(chain: Any, length: int, where: str) -> list[Mention]:
    mentions = as_list(chain, f"{where}'s mentions")
    if not mentions:
        raise InputError(f"{where} has no mentions; give it one, or remove it")
    return [
        _mention(mention, length, f"{where}, mention {number}")
        for number, mention in enumerate(mentions)
    ]


def _mention(mention: Any, length: int, where: str) -> Mention:
    if not isinstance(mention, Mapping):
        return Mention(*as_span(mention, length, where))
    is_zero_anaphor = mention.get("text") == ""
    start, end = as_span((mention.get("start"), mention.get("end")), length, where, is_zero_anaphor)
    listed = as_list(mention.get("pieces") or (), f"{where}'s pieces")
    pieces = tuple(as_span(piece, length, f"{where}'s piece") for piece in listed)
    bounds = [start, *(bound for piece in pieces for bound in piece), end]
    if bounds != sorted(bounds):
        raise InputError(f"{where} has pieces outside its span or out of order; sort them")
    return Mention(start, end, pieces)
