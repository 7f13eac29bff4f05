"""English personal pronouns, with their old forms."""

from collections import Counter


def _forms(words: str) -> frozenset[str]:
    return frozenset(words.split())


MASCULINE = _forms("he him his himself hisself")
FEMININE = _forms("she her hers herself")
NEUTER = _forms("it its itself")
PLURAL = _forms("they them their theirs themselves 'em")
FIRST_SINGULAR = _forms("i me my mine myself")
FIRST_PLURAL = _forms("we us our ours ourselves")
SECOND = _forms("you your yours yourself yourselves thou thee thy thine thyself ye")

GENDERED = MASCULINE | FEMININE
DEICTIC = FIRST_SINGULAR | FIRST_PLURAL | SECOND
PERSONAL = GENDERED | NEUTER | PLURAL | DEICTIC

THIRD_PERSON_CLASSES = {"he": MASCULINE, "she": FEMININE, "it": NEUTER, "they": PLURAL}
THIRD_PERSON_CLASS = {form: name for name, forms in THIRD_PERSON_CLASSES.items() for form in forms}


def sex_of(counts: Counter[str]) -> str:
    """Of some counted words, "he" or "she" if its forms far outnumber the other's, or else ""."""
    he, she = (sum(counts[form] for form in forms) for forms in (MASCULINE, FEMININE))
    return "he" if he > 2 * she else "she" if she > 2 * he else ""
