"""Import this module to give Stanza an `animacy` processor, which labels chains in place."""

from typing import Any, ClassVar

import stanza
import torch
from stanza.pipeline.processor import Processor, register_processor
from stanza.pipeline.registry import PIPELINE_NAMES

from chainanimacy.annotators.stanza.loading import ANIMACY
from chainanimacy.pipeline import Detector


class AnimacyProcessor(Processor):
    """Sets `animate` and `score` on each chain, and `animate` and `reason` on each mention.

    `doc.animacy` is the whole analysis. The pipeline's `animacy_model` option names the model.
    """

    REQUIRES_DEFAULT: ClassVar = {"tokenize", "coref"}
    PROVIDES_DEFAULT: ClassVar = {ANIMACY}

    def __init__(self, config: dict[str, Any], pipeline: stanza.Pipeline, device: Any) -> None:
        super().__init__(config, pipeline, device)
        self._detector = Detector(model=config.get("model", "default"))

    def mark_inactive(self) -> None:
        """Stanza calls this when a requirement is missing, which is before anything is loaded."""

    def process(self, doc: stanza.Document) -> stanza.Document:
        """Label one document."""
        doc.animacy = analysis = self._detector.analyze(doc)
        for chain, labelled in zip(doc.coref, analysis.chains, strict=True):
            chain.animate, chain.score = labelled.animate, labelled.score
            for mention, verdict in zip(chain.mentions, labelled.mentions, strict=True):
                mention.animate, mention.reason = verdict.animate, verdict.reason
        return doc

    def bulk_process(self, docs: list[stanza.Document]) -> list[stanza.Document]:
        """Stanza resolves a batch as if it were one text, so each is resolved again alone."""
        coref = self.pipeline.processors["coref"]
        with torch.no_grad():
            return [self.process(coref.process(doc) if doc.sentences else doc) for doc in docs]


if ANIMACY not in PIPELINE_NAMES:
    register_processor(ANIMACY)(AnimacyProcessor)
    stanza.Document.add_property(
        ANIMACY, setter=lambda doc, analysis: setattr(doc, f"_{ANIMACY}", analysis)
    )
