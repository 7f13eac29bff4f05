"""Refuses a text on good evidence that it is not English. Short or odd text gives none."""

import re
import unicodedata
from collections import Counter

from chainanimacy.errors import InputError
from chainanimacy.prose.gutenberg import inside_frame

_ENGLISH = frozenset(
    "the and of to that it he she his her him you they them their with for not had have has be"
    " but at said this which were would there from what when who my we is are by up out".split()
)
# Function words of each language, without those that are also common in English.
_FOREIGN = {
    "German": "der das und ist nicht ein eine einen einem einmal sie er es ich zu mit auf dem den"
    " sich aber auch als von im sein seine hatte sagte sprach wie da nach aus ihr ihm ihn",
    "French": "le la les un une des du et est il elle ils je vous ne pas que qui dans sur avec au"
    " se sa ses ce était avait dit lui mais de en fois qu",
    "Spanish": "el la los las un una y es que de del en se su sus por para con al lo le pero había"
    " dijo muy como vez cuando",
    "Italian": "il la lo gli le un una e è che di del della non si suo sua con ma disse aveva nel"
    " alla volta più",
    "Portuguese": "os um uma e é que de da dos não se seu sua com para ele ela mas disse tinha na"
    " vez muito ao",
    "Dutch": "het een en de van ik hij zij ze niet dat op te zijn maar er voor naar zei ook aan",
    "Swedish, Danish or Norwegian": "och og att det som en ett et är er var han hon hun inte ikke"
    " på med av af til den jag jeg sig seg hade havde",
    "Latin": "et est erat ad cum ut sed qui quae quod sunt eius esse atque ab ex enim autem",
}
_SAMPLES, _SAMPLE_LENGTH = 20, 600
_WORD = re.compile(r"[^\W\d_]+")


def check_english(text: str, source: str) -> None:
    """Judge by samples from the whole of the story, so that a foreign epigraph counts little."""
    if language := _other_language(_sample(text)):
        raise InputError(
            f"{source}: seems to be in {language}, and only English is supported; "
            "use an English translation"
        )


def _sample(text: str) -> str:
    start, end = inside_frame(text)
    if end - start <= _SAMPLES * _SAMPLE_LENGTH:
        return text[start:end]
    places = range(start, end - _SAMPLE_LENGTH, (end - start) // _SAMPLES)
    return " ".join(text[place : place + _SAMPLE_LENGTH] for place in places)


def _other_language(sample: str) -> str | None:
    words = Counter(_WORD.findall(unicodedata.normalize("NFKC", sample).lower()))
    english = sum(words[word] for word in _ENGLISH)
    if english > 0.15 * words.total():
        return None
    found = {
        language: [words[word] for word in markers.split() if word in words]
        for language, markers in _FOREIGN.items()
    }
    language, counts = max(found.items(), key=lambda item: sum(item[1]))
    if len(counts) >= 4 and sum(counts) > max(3 * english, 0.12 * words.total()):
        return language
    letters = Counter("".join(words.elements()))
    beyond_ascii = {letter: count for letter, count in letters.items() if not letter.isascii()}
    non_latin = sum(
        count
        for letter, count in beyond_ascii.items()
        if "LATIN" not in unicodedata.name(letter, "")
    )
    other_script = len(beyond_ascii) >= 8 and non_latin > 0.6 * letters.total()
    accented = len(words) >= 30 and sum(beyond_ascii.values()) > 0.03 * letters.total()
    lacks_english = english < 0.04 * words.total()
    return "another language" if other_script or (accented and lacks_english) else None
