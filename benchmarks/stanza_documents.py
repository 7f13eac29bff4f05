"""Chain F1 on GUM's test part, given as `stanza.Document` objects and as JSON.

python benchmarks/stanza_documents.py --data DIR

The documents hold GUM's words, parse and chains. They hold no entity types, which are the labels.
"""

import argparse
import json
from bisect import bisect_left
from pathlib import Path

import stanza
from sklearn.metrics import f1_score
from stanza.models.coref.coref_chain import CorefChain, CorefMention

from chainanimacy import Detector
from chainanimacy.document import ROOT, Document
from chainanimacy.readers.corpora.gum import read_gum
from chainanimacy.readers.files import read_bytes


def as_stanza(document: Document) -> stanza.Document:
    words, starts = document.words, [word.start for word in document.words]
    sentences: list[list[dict]] = []
    bases = []
    for index, word in enumerate(words):
        if word.sentence == len(sentences):
            sentences.append([])
            bases.append(index)
        entry = {"id": (index - bases[-1] + 1,), "text": word.form, "deprel": word.relation}
        entry |= {"upos": word.tag, "xpos": word.fine_tag}
        entry |= {"head": 0 if word.head == ROOT else word.head - bases[-1] + 1}
        sentences[-1].append(entry | {"start_char": word.start, "end_char": word.end})

    def as_mention(start: int, end: int) -> CorefMention:
        first, stop = bisect_left(starts, start), bisect_left(starts, end)
        number = words[first].sentence
        # Stanza's mentions cannot run out of their sentence.
        length = len(sentences[number])
        return CorefMention(number, first - bases[number], min(stop - bases[number], length))

    doc = stanza.Document(sentences, text=document.text)
    doc.coref = [
        CorefChain(index, [as_mention(m.start, m.end) for m in chain], "", 0)
        for index, chain in enumerate(document.chains or ())
    ]
    return doc


def as_json(document: Document) -> Document:
    chains = [
        {"mentions": [{"start": m.start, "end": m.end} for m in chain]}
        for chain in document.chains or ()
    ]
    content = json.dumps({"text": document.text, "chains": chains})
    return next(read_bytes(content.encode(), "given.json"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    corpus, detector = read_gum(parser.parse_args().data, "test"), Detector()
    truth = [animate for gold in corpus for animate in gold.animate]
    print(f"{len(corpus)} documents, {len(truth):,} chains")
    for name, give in (("stanza.Document", as_stanza), ("JSON", as_json)):
        results = (detector.analyze(give(gold.document)) for gold in corpus)
        labels = [chain.animate for result in results for chain in result.chains]
        print(f"{name:<16}{f1_score(truth, labels):.3f}")


if __name__ == "__main__":
    main()
