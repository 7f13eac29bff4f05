import zipfile

import numpy as np
import pytest

from chainanimacy.document import Document, LabelledDocument, Mention, Word
from chainanimacy.experiments.nouns.gum import find_phrases
from chainanimacy.lexicon.senses import Hierarchy
from chainanimacy.readers.semcor import ARCHIVE, read_semcor
from chainanimacy.training.nouns import semcor_nouns

TAGS = {"NN": "NOUN", "NNS": "NOUN", "NNP": "PROPN", "PRP": "PRON", "WP": "PRON", "VBD": "VERB"}
PEOPLE = "farmer sailor teacher widow soldier nurse lawyer poet dentist baker".split()
THINGS = "table hammer kettle window barn ladder spoon wagon candle fence".split()


@pytest.fixture(scope="session")
def taxonomy():
    """Builds a hierarchy from each sense's hypernyms."""

    def build(hypernyms, lemmas=None, information=None):
        links = [(sense, above) for sense, own in enumerate(hypernyms) for above in own]
        blank = np.zeros(len(hypernyms))
        information = blank if information is None else np.array(information, np.float32)
        return Hierarchy(lemmas or {}, blank, np.array(links), information)

    return build


@pytest.fixture(scope="session")
def parsed():
    """Builds a document from sentences of form/tag/head/relation[/chain]. Heads count from 1."""

    def build(*sentences):
        words, chains, text = [], {}, ""
        for number, sentence in enumerate(sentences):
            base = len(words)
            for token in sentence.split():
                form, tag, head, relation, *chain = token.split("/")
                span, head = (len(text), len(text) + len(form)), int(head)
                tags, head = (TAGS.get(tag, "X"), tag), base + head - 1 if head else -1
                words.append(Word(*span, form, form.lower(), *tags, head, relation, number))
                text += form + " "
                for name in chain:
                    chains.setdefault(name, []).append(Mention(*span))
        types = ["person" if name.isupper() else "object" for name in chains]
        document = Document(text, "test", list(chains.values()), words)
        return LabelledDocument(document, [kind == "person" for kind in types], types)

    return build


@pytest.fixture(scope="session")
def misleading(parsed):
    """Each pronoun's best-ranked candidate has the wrong animacy."""
    labelled = parsed(
        "The/DT/2/det kettle/NN/3/nsubj/k scalded/VBD/0/root the/DT/5/det widow/NN/3/obj/W ././3/p",
        "She/PRP/2/nsubj/W screamed/VBD/0/root ././2/p",
        *["Then/RB/2/advmod came/VBD/0/root winds/NNS/2/nsubj/w ././2/p"] * 3,
        "The/DT/2/det farmer/NN/3/nsubj/F lit/VBD/0/root the/DT/5/det candle/NN/3/obj/c ././3/p",
        "It/PRP/2/nsubj/c flickered/VBD/0/root ././2/p",
    )
    return find_phrases(labelled)


@pytest.fixture(scope="session")
def write_semcor(tmp_path_factory):
    """Writes documents of one sentence each as NLTK's archive, and gives the data folder."""

    def write(*sentences):
        data = tmp_path_factory.mktemp("data")
        (data / ARCHIVE).parent.mkdir(parents=True)
        with zipfile.ZipFile(data / ARCHIVE, "w") as archive:
            for number, sentence in enumerate(sentences):
                name = f"semcor/brown1/tagfiles/br-{number:02}.xml"
                archive.writestr(name, f"<contextfile><s>{sentence}</s></contextfile>")
        return data

    return write


@pytest.fixture(scope="session")
def small_semcor(write_semcor):
    """Ten documents, which share no noun: "farmer saw table", and so on."""
    word = '<wf pos="{0}" lemma="{1}" wnsn="1" lexsn="{2}">{1}</wf>'.format
    sentences = [
        word("NN", person, 1) + word("VB", "see", 2) + word("NN", thing, 1)
        for person, thing in zip(PEOPLE, THINGS, strict=True)
    ]
    return semcor_nouns(read_semcor(write_semcor(*sentences)))
