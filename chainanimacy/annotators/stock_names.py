"""Joins an animal to the name that tradition gives to all its kind, as "Bruin" to the Bear."""

from collections.abc import Sequence

from chainanimacy.document import Mention, Word

_KINDS = {
    name: frozenset(kinds.split())
    for names, kinds in {
        "bruin": "bear",
        "chanticleer chanticlere": "cock rooster cockerel",
        "dobbin": "horse mare nag",
        "grimalkin puss pussy": "cat kitten",
        "isegrim isengrim isgrim": "wolf",
        "partlet": "hen",
        "reynard": "fox",
    }.items()
    for name in names.split()
}


def join_stock_names(words: Sequence[Word], chains: list[list[Mention]]) -> list[list[Mention]]:
    """A chain that goes by such a name joins the tale's chief animal of that kind, if greater."""
    named = {
        index: _KINDS[word]
        for index, chain in enumerate(chains)
        if (word := _first_noun(words, chain)) in _KINDS
    }
    joined = dict(enumerate(chains))
    for kinds in dict.fromkeys(named.values()):
        animals = [i for i, chain in enumerate(chains) if _first_noun(words, chain) in kinds]
        chief = max(animals, key=lambda index: len(chains[index]), default=None)
        for index, own in named.items():
            if own == kinds and chief is not None and len(chains[index]) <= len(chains[chief]):
                joined[chief] = joined[chief] + joined.pop(index)
    return list(joined.values())


def _first_noun(words: Sequence[Word], chain: Sequence[Mention]) -> str:
    return next((words[m.head].lower for m in chain if words[m.head].tag != "PRON"), "")
