"""SemCor's 186 documents in which nouns and verbs have WordNet senses, from NLTK's archive."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from chainanimacy.document import ROOT, Word
from chainanimacy.errors import CorpusError
from chainanimacy.lexicon.senses import hierarchy
from chainanimacy.readers.shallow_parse import link_sentence

ARCHIVE = Path("nltk_data", "corpora", "semcor.zip")

_TAGGED_FILE = re.compile(r"semcor/brown[12]/tagfiles/[\w-]+\.xml")
_PARTS_OF_SPEECH = {"1": "noun", "2": "verb"}  # by the first digit of a sense key
_TAGS = {"NN": "NOUN", "NNS": "NOUN", "NNP": "PROPN", "NNPS": "PROPN"}


@dataclass
class SenseTaggedText:
    """Words, and by their indices the lemmas and senses of common nouns and verbs."""

    name: str
    words: list[Word] = field(default_factory=list)
    lemmas: dict[int, str] = field(default_factory=dict)
    senses: dict[int, int] = field(default_factory=dict)  # numbered as in `hierarchy`


def read_semcor(data: Path) -> Iterator[SenseTaggedText]:
    """Each document, by name. Offsets are those of its tokens joined by spaces."""
    try:
        with zipfile.ZipFile(data / ARCHIVE) as archive:
            for name in sorted(filter(_TAGGED_FILE.fullmatch, archive.namelist())):
                yield _read_text(Path(name).stem, ElementTree.fromstring(archive.read(name)))
    except (zipfile.BadZipFile, ElementTree.ParseError) as error:
        raise CorpusError(
            f"{data / ARCHIVE}: damaged ({error}); run `chainanimacy corpora download semcor`"
        ) from error


def _read_text(name: str, root: ElementTree.Element) -> SenseTaggedText:
    text, start = SenseTaggedText(name), 0
    for number, sentence in enumerate(root.iter("s")):
        first = len(text.words)
        for token in sentence:
            form, fine_tag = token.text or "", token.get("pos") or token.text or ""
            tag = _TAGS.get(fine_tag, "VERB" if fine_tag.startswith("VB") else "X")
            if "pn" in token.attrib:
                tag = "PROPN"
            elif tag in ("NOUN", "VERB"):
                _add_sense(text, token, tag.lower())
            end = start + len(form)
            text.words.append(Word(start, end, form, form.lower(), tag, fine_tag, ROOT, "", number))
            start = end + 1
        link_sentence(text.words, first, len(text.words))
    return text


def _add_sense(text: SenseTaggedText, token: ElementTree.Element, part_of_speech: str) -> None:
    if _PARTS_OF_SPEECH.get(token.get("lexsn", "")[:1]) != part_of_speech:
        return
    text.lemmas[len(text.words)] = lemma = token.get("lemma", "").lower()
    # A few tokens list several senses. Sense 0 is one that WordNet 3.0 has dropped.
    rank = int(token.get("wnsn", "0").partition(";")[0])
    senses = hierarchy(part_of_speech).senses(lemma)
    if 0 < rank <= len(senses):
        text.senses[len(text.words)] = senses[rank - 1]
