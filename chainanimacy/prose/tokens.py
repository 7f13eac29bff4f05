"""Splits paragraphs into tokens, so that no way of typing or wrapping a text changes them."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field

from chainanimacy.document import Span

# One character for one, so that offsets hold.
_PLAIN = str.maketrans("“”„‟«»‘’‚‛ʼ`´‐‑", "\"\"\"\"\"\"'''''''--")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_LETTERS = r"[^\W_]++(?:[\u0300-\u036f]++[^\W_]*+)*+"
_WRAP = r"(?:[^\S\n]*+\n\s*+)"
_CLITIC = r"(?:s|ll|ve|re|d|m)(?![^\W_])"
_TOKEN = re.compile(
    rf"""
      (?:Mrs?|Ms|Messrs|Mme|Mlle|Dr|St|Prof|Rev|Capt|Col|Gen|Lt|Sgt|Hon|Esq|Jr|Sr|Mt|MRS?|DR
        |etc|vs|viz)\.
    | (?:[A-Za-z]\.){{2,6}} | [A-HJ-Z]\.(?=\s+[A-Z])
    | \d+(?:[.,:]\d+)+
    | (?i:[a-z]{{1,6}}(?=n't(?![^\W_])) | n't(?![^\W_]) | can(?=not\b))
    | (?<=[^\W_]|[._*\u0300-\u036f])'(?i:{_CLITIC})
    | (?<![^\W_])'(?i:em|tis|twas|twere|twill|twould|til|cause)\b
    | (?i:to-{_WRAP}?(?:day|night|morrow)\b)
    | (?i:(?:e|co|re|non|anti|pre|post|mid|semi|ex|un)-{_WRAP}?)?
      {_LETTERS}(?:'(?!(?i:{_CLITIC})){_LETTERS})*+
    | -{{2,}} | [—–―]+ | \.(?:(?:{_WRAP}|\s)?\.){{2,}}
    | [^\s_*\ufe0f]
    """,
    re.VERBOSE,
)
_NO_SPACE = re.compile(r"\S+")
_LONGEST_FORM = 60


@dataclass(slots=True)
class Tokens:
    """A text's tokens, as parallel lists."""

    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    forms: list[str] = field(default_factory=list)
    paragraph_starts: list[int] = field(default_factory=list)  # indices of tokens
    text: str = ""

    def __len__(self) -> int:
        return len(self.forms)

    def follows_space(self, index: int) -> bool:
        """Whether white space, and not just a mark of emphasis, comes before a token."""
        end, start = self.ends[index - 1], self.starts[index]
        return end < start and not _NO_SPACE.fullmatch(self.text, end, start)

    def without_possessive(self, first: int, stop: int) -> Span:
        """A mention's tokens, less a final possessive or comma, on which corpora differ."""
        return first, stop - (stop - first > 1 and self.forms[stop - 1] in ("'s", "'", ","))

    def paragraphs(self) -> Iterable[Span]:
        """Each paragraph's range of tokens."""
        return zip(self.paragraph_starts, [*self.paragraph_starts[1:], len(self)], strict=False)


def plain_form(written: str) -> str:
    """One spelling for all the ways that a token can be typed."""
    form = "".join(written[:_LONGEST_FORM].translate(_PLAIN).translate(_LIGATURES).split())
    if form.startswith(("--", "—", "–", "―")):
        return "—"
    if form.startswith(("..", "…")):
        return "..."
    return unicodedata.normalize("NFC", form)


class _Forms(dict[str, str]):
    def __missing__(self, written: str) -> str:
        form = self[written] = plain_form(written)
        return form


def tokenise(text: str, paragraphs: Iterable[Span]) -> Tokens:
    """Tokenise as Universal Dependencies does. Marks of emphasis belong to no token."""
    plain = text
    if "``" in text:
        plain = text.replace("``", '"\u200b').replace("''", '\u200b"')
    hidden = [match.start() for match in _INVISIBLE.finditer(plain)]
    plain = _INVISIBLE.sub("", plain).translate(_PLAIN)
    tokens, forms = Tokens(text=text), _Forms()
    for paragraph in paragraphs:
        start, end = (bound - bisect_left(hidden, bound) for bound in paragraph)
        if matches := list(_TOKEN.finditer(plain, start, end)):
            tokens.paragraph_starts.append(len(tokens))
            tokens.starts += [match.start() for match in matches]
            tokens.ends += [match.end() for match in matches]
            tokens.forms += [forms[match[0]] for match in matches]
    if hidden:
        # Back to offsets in the text that still has its invisible characters.
        places = [offset - count for count, offset in enumerate(hidden)]
        tokens.starts = [start + bisect_right(places, start) for start in tokens.starts]
        tokens.ends = [end + bisect_left(places, end) for end in tokens.ends]
    return tokens
