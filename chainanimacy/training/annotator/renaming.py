"""Gives a story's people other names, so that the network cannot learn a book by heart."""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from chainanimacy.annotators.builtin.labels import ENTITY_TYPES, PRONOUNS
from chainanimacy.lexicon.pronouns import PERSONAL
from chainanimacy.names.titles import TITLE_OF
from chainanimacy.training.annotator.examples import Example

_PERSON = ENTITY_TYPES.index("person")
_SEXES = PRONOUNS.index("he"), PRONOUNS.index("she")
_FEWEST_USES = 2

Names = Mapping[int, Sequence[str]]  # by the class of their bearer's pronoun


def _names(example: Example) -> dict[str, int]:
    """The words that name a person, alone or after a title, each with its bearer's pronoun."""
    forms = example.tokens.forms
    ordinary = {form for form in forms if form.islower()}
    bearers: dict[str, list[int]] = defaultdict(list)
    for (first, stop), chain in example.mentions.items():
        form, is_titled = forms[stop - 1], forms[first].lower().rstrip(".") in TITLE_OF
        is_name = form.istitle() and form.isalpha() and stop - first == 1 + is_titled
        is_word = any(form.lower() in words for words in (ordinary, PERSONAL, TITLE_OF))
        _, entity_type, _, pronoun = example.chains[chain].tolist()
        if is_name and not is_word and entity_type == _PERSON and pronoun in _SEXES:
            bearers[form].append(pronoun)
    return {form: found[0] for form, found in bearers.items() if len(found) >= _FEWEST_USES}


def stock_of_names(examples: Iterable[Example]) -> Names:
    """The names in the training stories."""
    stock = defaultdict(set)
    for example in examples:
        for name, pronoun in _names(example).items():
            stock[pronoun].add(name)
    return {pronoun: sorted(names) for pronoun, names in stock.items()}


def renamed(example: Example, stock: Names, generator: random.Random) -> list[str]:
    """The story's tokens, with each name replaced by one that takes the same pronoun."""
    forms, taken = example.tokens.forms, set(example.tokens.forms)
    swaps: dict[str, str] = {}
    for name, pronoun in _names(example).items():
        if (other := generator.choice(stock.get(pronoun, [name]))) not in taken:
            swaps |= {name: other, name.upper(): other.upper(), f"{name}s": f"{other}s"}
            taken.add(other)
    return [swaps.get(form, form) for form in forms]
