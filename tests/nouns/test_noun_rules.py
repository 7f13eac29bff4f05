import numpy as np
import pytest

from chainanimacy.animacy.nouns.sense_counts import count_senses
from chainanimacy.animacy.nouns.uses import NounUse, TextProfile, noun_uses
from chainanimacy.nouns import RuleClassifier


@pytest.mark.parametrize(
    ("counts", "cued", "animate"),
    [
        ((3, 1, 0, 5), False, True),  # NA = 0.75 decides, whatever the verb
        ((71, 29, 0, 0), False, False),  # NA must exceed 0.71
        ((1, 12, 9, 0), True, False),  # NI = 0.923 decides before the verb and the cue
        ((8, 92, 0, 0), True, True),  # NI must exceed 0.92
        ((2, 1, 3, 2), False, True),  # noun and verb both lean animate
        ((2, 1, 2, 2), False, False),
        ((1, 1, 3, 2), False, False),
        ((1, 3, 0, 0), True, True),  # "who" or a reflexive
        ((1, 3, 10, 1), False, True),  # VA = 0.909
        ((1, 3, 9, 1), False, False),  # VA must exceed 0.90
        ((0, 0, 0, 0), False, False),  # not in WordNet
        ((0, 0, 0, 0), True, True),
    ],
)
def test_each_branch_of_algorithm_1(counts, cued, animate):
    assert RuleClassifier().decide(np.array([counts]), np.array([cued])).tolist() == [animate]


def use(lemma, verb="", among=()):
    return NounUse(0, 1, lemma, verb, False, False, TextProfile(frozenset({lemma, *among}), 0.5))


def test_senses_are_counted_by_their_unique_beginners():
    # A mouse is a rodent, a black eye, a timid person or a device. To whisper is to communicate.
    counts = count_senses([use("mouse", "whisper"), use("kettle"), use("zxqv", "zxqv")])
    assert counts.tolist() == [[2, 2, 1, 0], [0, 4, 0, 0], [0, 0, 0, 0]]


def test_the_other_nouns_of_a_text_weight_the_senses():
    uses = [
        use("printer", among=["typesetter", "bookbinder", "engraver"]),
        use("printer", among=["keyboard", "scanner", "computer"]),
    ]
    assert RuleClassifier().predict(uses).tolist() == [False, False]
    assert RuleClassifier(wsd=True).predict(uses).tolist() == [True, False]


@pytest.mark.parametrize(
    ("sentence", "verb", "who", "reflexive"),
    [
        ("cooks/NNS/2/nsubj sang/VBD/0/root", "sing", False, False),
        ("cook/NN/3/nsubj:pass was/AUX/3/aux:pass blamed/VBD/0/root", "be", False, False),
        ("cook/NN/0/root who/WP/3/nsubj sang/VBD/1/acl:relcl", "", True, False),
        ("cook/NN/0/root knew/VBD/1/acl:relcl who/WP/4/nsubj sang/VBD/2/ccomp", "", False, False),
        ("cook/NN/0/root herself/PRP/1/nmod:unmarked", "", False, True),
        ("cook/NN/2/nsubj hurt/VBD/0/root herself/PRP/2/obj", "hurt", False, True),
        ("cook/NN/0/root of/IN/3/case herself/PRP/1/nmod", "", False, False),
    ],
)
def test_the_verb_and_the_cues_come_from_the_parse(parsed, sentence, verb, who, reflexive):
    found = noun_uses(parsed(sentence).document.words)[0]
    assert (found.lemma, found.verb, found.who, found.reflexive) == ("cook", verb, who, reflexive)
