"""How far two independent labellings of the same tales agree.

python benchmarks/agreement.py DATA
"""

import sys
from pathlib import Path

from chainanimacy.document import LabelledDocument, Span
from chainanimacy.experiments.coreference import best_matches, conll_scores, span_sets
from chainanimacy.readers.corpora.standoff import read_tales


def chains(tale: LabelledDocument, animate_only: bool = True) -> list[set[Span]]:
    sets = span_sets(tale.document.text, tale.document.chains or ())
    return [s for s, animate in zip(sets, tale.animate, strict=True) if animate or not animate_only]


if __name__ == "__main__":
    data = Path(sys.argv[1])
    first = {
        t.document.source: t for part in ("train", "dev", "test") for t in read_tales(data, part)
    }
    pairs = [(first[tale.document.source], tale) for tale in read_tales(data, "second")]
    shared = total = 0
    speakers = []
    for one, other in pairs:
        spans, other_spans = set().union(*chains(one)), set().union(*chains(other))
        shared, total = shared + len(spans & other_spans), total + len(spans) + len(other_spans)
        same = best_matches(chains(other, False), chains(one, False))
        said = {quotation.start: quotation.speaker for quotation in one.document.quotations}
        speakers += [
            quotation.speaker is not None and same[quotation.speaker] == said.get(quotation.start)
            for quotation in other.document.quotations
        ]
    keys, responses = ([chains(pair[side]) for pair in pairs] for side in (0, 1))
    print(f"{len(pairs)} tales")
    print(f"animate mentions, F1: {2 * shared / total:.3f}")
    print(f"animate chains, CoNLL F1: {conll_scores(keys, responses)['conll']:.3f}")
    print(f"speakers: {sum(speakers) / len(speakers):.3f} of {len(speakers)}")
