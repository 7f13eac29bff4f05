"""What a line's own wording says: whether it could be a heading, a credit or a list's entry."""

import re

LONGEST_HEADING = 300
_LONGEST_TITLE = 16  # words
_ROMAN = r"(?=[CLXVI])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_SPELLED = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:twen|thir|for|fif|six"
    r"|seven|eigh|nine)ty|(?:thir|four|fif|six|seven|eigh|nine)teen)"
)
_ORDINAL = r"(?:first|second|third|last|(?:four|fif|six|seven|eigh|nin|ten|[a-z]+(?:en|f|tie))th)"
_COUNT = rf"(?:\d+|{_ROMAN}|(?:the )?(?:{_SPELLED}[- ])?(?:{_ORDINAL}|{_SPELLED}))"
_DIVISION = r"(?:chapter|chap\.|book|part|volume|vol\.|stave|canto|act|scene|letter|story|section)"
_NAMED_NUMBER = re.compile(
    rf"(?:{_DIVISION} {_COUNT}|(?:the )?{_ORDINAL} {_DIVISION})(?![\w'’])( ?[.:—–-]*) ?", re.I
)
_BARE_NUMBER = re.compile(rf"[\[(]?(?:\d{{1,3}}|{_ROMAN})(?:[\]).]?$|[.:)] |\.?(?:--|—))")
_SECTION = re.compile(r"(?:the )?(?:prologue|epilogue|preface|introduction|afterword)\.?", re.I)
_CONTENTS = re.compile(r"(?:table of |list of )?(?:contents|illustrations)[.:]?", re.I)
_ENDING = re.compile(
    r"(?:the end|finis|end of (?:the )?(?:\w+ )?(?:vol|book|part).{0,12})\.?", re.I
)
_BYLINE = re.compile(
    r"(?:(?:written|translated|edited|illustrated|collected|retold|with \w+)(?: \w+){0,3} )?"
    r"by\b:? ?|(?:author|title|translator): ",
    re.I,
)
_PRODUCER = re.compile(
    r"(?:(?:This )?e-?(?:text|book) (?:was )?)?(?:produced|prepared|transcribed) (?:by|from) ", re.I
)
_ARCHIVE = re.compile(r"Gutenberg|Proofread|https?:|www\.")
_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_MINOR_WORDS = frozenset(
    "a an the and or but nor of in on at to for from with by as into upon over under about without"
    " o' o’ de la le du von van is his her its their".split()
)
_DECORATION = str.maketrans("", "", "_*#\u00ad\u200b\ufeff")


def wording(written: str) -> str:
    """A passage on one line, without marks of emphasis."""
    return " ".join(written.translate(_DECORATION).split())


def has_title_case(line: str) -> bool:
    """Whether all but the minor words begin with a capital."""
    words = _WORD.findall(line)
    capitals = all(word[0].isupper() or word in _MINOR_WORDS for word in words)
    return bool(words) and capitals and words[0][0].isupper()


def is_title(line: str) -> bool:
    """Set as a title, and not punctuated as speech or as part of a sentence."""
    short = line.count(" ") < _LONGEST_TITLE or line.isupper()
    return short and line[:1].isalpha() and line[-1].isalnum() and has_title_case(line)


def after_number(line: str) -> str | None:
    """The title in "Chapter 4: The Flood", "" for "IV.", and None for a line with no number."""
    if named := _NAMED_NUMBER.match(line):
        rest = line[named.end() :]
        is_chapter = line.lower().startswith("chap")
        set_off = named[1].strip() and rest[:1].isupper() and (is_chapter or rest[-1].isalnum())
        fits = not rest or has_title_case(rest) or (set_off and rest.count(" ") < _LONGEST_TITLE)
        return rest if fits and line[0].isupper() else None
    if bare := _BARE_NUMBER.match(line):
        rest = line[bare.end() :]
        return rest if not rest or (rest[0].isalpha() and has_title_case(rest)) else None
    return None


def bare_number(line: str) -> str:
    """The number that opens a line with no word such as "Chapter" before it, or ""."""
    match = _BARE_NUMBER.match(line)
    return match[0].strip("[]().:—- ") if match else ""


def is_section(line: str) -> bool:
    """A division that has a name where others have a number."""
    return bool(_SECTION.fullmatch(line))


def opens_contents(line: str) -> bool:
    """The heading of a table of contents or of illustrations."""
    return bool(_CONTENTS.fullmatch(line)) and line[0].isupper()


def is_entry(line: str) -> bool:
    """Whether a line may belong to a table of contents, where one has begun."""
    if not line or line[0] in "\"'“‘":
        return line.isupper()
    numbered = _NAMED_NUMBER.match(line) or _BARE_NUMBER.match(line)
    return bool(numbered) or has_title_case(line) or (line[-1].isalnum() and ". " not in line)


def is_ending(line: str) -> bool:
    """The words that close a book."""
    return bool(_ENDING.fullmatch(line)) and has_title_case(line)


def is_credit(line: str) -> bool:
    """A title page's line on who wrote the book or prepared the file."""
    if byline := _BYLINE.match(line):
        names = line[byline.end() :]
        return not names or (has_title_case(names) and names[-1] not in "!?,")
    if producer := _PRODUCER.match(line):
        names = line[producer.end() :]
        return not line.endswith(".") or has_title_case(names) or bool(_ARCHIVE.search(names))
    return False
