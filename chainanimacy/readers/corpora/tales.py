"""The project's model-labelled fairy tales: stand-off labels over FairytaleQA's texts."""

import hashlib
import json
from pathlib import Path

from chainanimacy.document import Document, LabelledDocument, Mention, Quotation
from chainanimacy.errors import CorpusError
from chainanimacy.readers.corpora.manifests import download_command
from chainanimacy.resources import CORPORA

PROP = "prop"


def read_tales(data: Path, split: str) -> list[LabelledDocument]:
    """The train, dev or test part, or "second": the tales that were labelled again.

    Every animate referent is labelled, and a few inanimate ones, whose type is "prop".
    """
    documents = []
    for line in (CORPORA / "tales" / f"{split}.jsonl").read_text(encoding="utf-8").splitlines():
        labels = json.loads(line)
        path = data / "fairytales" / f"{labels['tale']}.txt"
        text = path.read_text(encoding="utf-8")
        if hashlib.sha256(text.encode()).hexdigest() != labels["sha256"]:
            repair = download_command("tales", data)
            raise CorpusError(f"{path}: not the text that was labelled; run `{repair}`")
        chains = [[Mention(*span) for span in chain["mentions"]] for chain in labels["chains"]]
        kinds = [chain["kind"] for chain in labels["chains"]]
        quotations = [Quotation(*quotation) for quotation in labels["quotations"]]
        document = Document(text, labels["tale"], chains, quotations=quotations)
        documents.append(LabelledDocument(document, [kind != PROP for kind in kinds], kinds))
    return documents
