"""Splits paragraphs into tokens, so that no way of typing or wrapping a text changes them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from chainanimacy.document import Span

# One character for one, so that offsets hold.
_PLAIN = str.maketrans("“”„‟«»‘’‚‛ʼ`´‐‑", "\"\"\"\"\"\"'''''''--")
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_WITHOUT_INVISIBLE = str.maketrans("", "", _INVISIBLE)
_LETTERS = rf"[^\W_]++(?:[\u0300-\u036f{_INVISIBLE}]++[^\W_]*+)*+"
_CLITIC = r"(?:s|ll|ve|re|d|m)(?![^\W_])"
_TOKEN = re.compile(
    rf"""
      (?:Mrs?|Ms|Messrs|Mme|Mlle|Dr|St|Prof|Rev|Capt|Col|Gen|Lt|Sgt|Hon|Esq|Jr|Sr|Mt|MRS?|DR
        |etc|vs|viz)\.
    | (?:[A-Za-z]\.){{2,6}} | [A-HJ-Z]\.(?=\s+[A-Z])
    | \d+(?:[.,:]\d+)+
    | (?i:[a-z]{{1,6}}(?=n't(?![^\W_])) | n't(?![^\W_]) | can(?=not\b))
    | (?<=[^\W_]|[._*])'(?i:{_CLITIC})
    | (?<![^\W_])'(?i:em|tis|twas|twere|twill|twould|til|cause)\b
    | (?i:to-(?:day|night|morrow)\b)
    | (?i:(?:e|co|re|non|anti|pre|post|mid|semi|ex|un)-)?
      {_LETTERS}(?:'(?!(?i:{_CLITIC})){_LETTERS})*+
    | -{{2,}} | [—–―]+ | \.(?:\s?\.){{2,}}
    | [^\s_*{_INVISIBLE}\ufe0f]
    """,
    re.VERBOSE,
)
_LONGEST_FORM = 60


@dataclass(slots=True)
class Tokens:
    """A text's tokens, as parallel lists."""

    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    forms: list[str] = field(default_factory=list)
    paragraph_starts: list[int] = field(default_factory=list)  # indices of tokens

    def __len__(self) -> int:
        return len(self.forms)

    def paragraphs(self) -> Iterable[Span]:
        """Each paragraph's range of tokens."""
        return zip(self.paragraph_starts, [*self.paragraph_starts[1:], len(self)], strict=False)


def plain_form(written: str) -> str:
    """One spelling for all the ways that a token can be typed."""
    form = written[:_LONGEST_FORM].translate(_PLAIN).translate(_WITHOUT_INVISIBLE)
    if form.startswith(("--", "—", "–", "―")):
        return "—"
    if form.startswith(("..", ". ", ".\n", "…")):
        return "..."
    return unicodedata.normalize("NFC", form)


class _Forms(dict[str, str]):
    def __missing__(self, written: str) -> str:
        form = self[written] = plain_form(written)
        return form


def tokenise(text: str, paragraphs: Iterable[Span]) -> Tokens:
    """Tokenise as Universal Dependencies does. Marks of emphasis belong to no token."""
    plain = text.translate(_PLAIN)
    tokens, forms = Tokens(), _Forms()
    for start, end in paragraphs:
        if matches := list(_TOKEN.finditer(plain, start, end)):
            tokens.paragraph_starts.append(len(tokens))
            tokens.starts += [match.start() for match in matches]
            tokens.ends += [match.end() for match in matches]
            tokens.forms += [forms[match[0]] for match in matches]
    return tokens
