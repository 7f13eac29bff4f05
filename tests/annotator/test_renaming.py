import random

from chainanimacy.readers.corpora.written import parse_marked_story
from chainanimacy.training.annotator.examples import make_example
from chainanimacy.training.annotator.renaming import renamed, stock_of_names


def example(marked):
    return make_example("stories", parse_marked_story(marked, ""), [], [])


def test_a_name_is_replaced_throughout_by_one_of_the_same_sex():
    story = example(
        "[Edith|e:person] rose. [She|e] called [Mr. Orme|o:person]. [Orme|o] bowed, and [he|o] "
        "led [Edith|e] to the Ormes."
    )
    other = example(
        "[Maud|m:person] met [Tabb|g:person]. [She|m] liked [Tabb|g], and [he|g] liked [Maud|m]."
    )
    forms = renamed(story, stock_of_names([other]), random.Random(0))
    expected = "Maud rose . She called Mr. Tabb . Tabb bowed , and he led Maud to the Tabbs ."
    assert " ".join(forms) == expected
