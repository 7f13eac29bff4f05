"""Documents that the user's own pipeline made, and the `animacy` processor."""

import importlib
import pickle

import pytest
import stanza
from stanza.models.coref.coref_chain import CorefChain, CorefMention
from stanza.pipeline.core import PipelineRequirementsException

from chainanimacy import stanza_processor
from chainanimacy.annotators.stanza.loading import build_pipeline
from chainanimacy.errors import InputError
from chainanimacy.readers.stanza_document import from_stanza

CHAINS = [["Anna", "She", "Anna"], ["a stone", "it"], ["The miller", "He"]]


def texts(analysis):
    return [[mention.text for mention in chain.mentions] for chain in analysis.chains]


def with_chains(doc, *chains):
    doc.coref = [
        CorefChain(index, [CorefMention(*mention) for mention in chain], "", 0)
        for index, chain in enumerate(chains)
    ]
    return doc


def test_a_document_keeps_its_parse_names_and_order_of_chains(detector, nlp, story):
    doc = nlp(story)
    doc.coref = doc.coref[::-1]
    analysis = detector.analyze(doc)
    assert texts(analysis) == CHAINS[::-1]
    assert [chain.animate for chain in analysis.chains] == [True, False, True]
    assert [word.relation for word in analysis.words] == [word.deprel for word in doc.iter_words()]
    assert from_stanza(doc).named_entities[0] == (0, 4, "PERSON")


@pytest.mark.parametrize("processors", ["tokenize,pos,lemma,depparse,coref", "tokenize,coref"])
def test_names_and_a_parse_are_optional(detector, nlp, story, processors):
    analysis = detector.analyze(nlp(story, processors))
    assert texts(analysis) == CHAINS
    assert [chain.animate for chain in analysis.chains] == [True, False, True]


def test_without_chains_the_error_names_the_processor(detector, nlp, story):
    with pytest.raises(InputError, match='add "coref"'):
        detector.analyze(nlp(story, "tokenize,pos"))
    with pytest.raises(InputError, match="one text per call"):
        detector.analyze(nlp.bulk_process([story, story])[1])


def test_finding_no_chains_is_not_an_error(detector, nlp):
    assert detector.analyze(with_chains(nlp("Anna laughed.", "tokenize"))).chains == []


def test_words_without_offsets_take_their_tokens(detector):
    tokens = [
        {"id": (1, 2), "text": "Lemme", "start_char": 1, "end_char": 6},
        {"id": (1,), "text": "Let"},
        {"id": (2,), "text": "me"},
        {"id": (3,), "text": "go", "start_char": 7, "end_char": 9},
    ]
    doc = with_chains(stanza.Document([tokens], text=" Lemme go"), [(0, 1, 2)], [(0, 2, 3)])
    assert doc.sentences[0].words[1].start_char is None
    assert texts(detector.analyze(doc)) == [["Lemme"], ["go"]]


def test_a_zero_anaphor_in_a_document_with_no_text(detector):
    tokens = [{"id": (n,), "text": text} for n, text in enumerate(["She", "sat", "sang"], 1)]
    doc = stanza.Document([tokens], empty_sentences=[[{"id": (2, 1), "text": "_"}]])
    analysis = detector.analyze(with_chains(doc, [(0, 0, 1), (0, (2, 1), (2, 1))]))
    assert analysis.text == "She sat sang"
    assert [(m.start, m.end) for m in analysis.chains[0].mentions] == [(0, 3), (8, 8)]


def test_a_result_crosses_a_process_boundary(detector, nlp, story):
    sent = pickle.dumps(detector.analyze(nlp(story)))
    assert b"stanza" not in sent
    assert texts(pickle.loads(sent)) == CHAINS


def test_the_processor_labels_chains_in_place(models, story):
    importlib.reload(stanza_processor)  # a second import must not register it twice
    nlp = build_pipeline(models, processors="tokenize,pos,lemma,depparse,coref,animacy")
    for doc in (nlp(story), *nlp.bulk_process([story, story])):
        assert [chain.animate for chain in doc.coref] == [True, False, True]
        assert doc.coref[0].score > doc.coref[1].score
        assert doc.coref[0].mentions[1].reason == "gendered-pronoun"
        assert texts(doc.animacy) == CHAINS


def test_the_processor_needs_coreference(models):
    with pytest.raises(PipelineRequirementsException, match="coref"):
        build_pipeline(models, processors="tokenize,animacy")
