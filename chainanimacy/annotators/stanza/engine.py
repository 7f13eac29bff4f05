"""The Stanza engine: its parse, names and chains, with the built-in encoder's context."""

import gc
from dataclasses import replace
from typing import Any

from chainanimacy.annotators.builtin.engine import BuiltinAnnotator
from chainanimacy.annotators.stanza.chunks import cut_into_chunks
from chainanimacy.annotators.stanza.loading import ANIMACY, build_pipeline, checked
from chainanimacy.annotators.stanza.masking import mask
from chainanimacy.annotators.stanza.stitching import Stitched
from chainanimacy.document import Document, Progress
from chainanimacy.prose.layout import find_layout
from chainanimacy.stanza_conversion import convert


class StanzaAnnotator:
    """Annotates documents with the user's `stanza.Pipeline`, or with the published models."""

    def __init__(self, builtin: BuiltinAnnotator, pipeline: Any = None) -> None:
        self.builtin = builtin
        self.pipeline = build_pipeline() if pipeline is None else checked(pipeline)

    def annotate(self, document: Document, progress: Progress | None = None) -> Document:
        """A complete copy of the document. Given words, names and chains are kept."""
        if document.chains is not None:
            return self.builtin.annotate(document, progress)
        found = self._read(document, progress)
        draft = replace(
            document,
            chains=found.chains,
            words=document.words or found.words,
            named_entities=document.named_entities or found.names,
        )
        return self.builtin.annotate(draft, join=True)

    def _read(self, document: Document, progress: Progress | None) -> Stitched:
        import torch

        text, found = document.text, Stitched()
        processors = [name for name in self.pipeline.processors if name != ANIMACY]
        # With ready-made tokens, Stanza counts one character between sentences.
        is_pretokenised = self.pipeline.processors["tokenize"].config.get("pretokenized")
        separator = "\n" if is_pretokenised else "\n\n"
        chunks = list(cut_into_chunks(text, find_layout(text, document.chapters).paragraphs))
        for done, (overlap, fresh) in enumerate(chunks, 1):
            masked = mask(text, overlap + fresh, separator)
            if masked.text:
                # One text per call, since Stanza resolves a batch as if it were one text.
                with torch.no_grad():
                    part = convert(self.pipeline(masked.text, processors))
                found.add(part, masked, fresh[0][0])
                # Stanza's documents are cyclic, and the command collects only rarely.
                gc.collect(0)
            if progress:
                progress(done, len(chunks))
        return found
