"""Puts the chunks' annotations together, as those of the whole text."""

from collections import Counter
from dataclasses import dataclass, field, replace

from chainanimacy.annotators.stanza.masking import MaskedText
from chainanimacy.document import ROOT, Document, Mention, NamedEntity, Span, Word


@dataclass
class Stitched:
    """What the chunks so far hold. Where two overlap, the earlier one's annotation stands."""

    words: list[Word] = field(default_factory=list)
    names: list[NamedEntity] = field(default_factory=list)
    chains: list[list[Mention]] = field(default_factory=list)
    _chain_of: dict[Span, int] = field(default_factory=dict)

    def add(self, part: Document, masked: MaskedText, fresh: int) -> None:
        """Add the annotation of a masked chunk, whose new text starts at offset `fresh`."""
        self._add_words(part.words, masked, fresh)
        names = (
            NamedEntity(*masked.original(*name[:2]), name.label) for name in part.named_entities
        )
        self.names += [name for name in names if name.start >= fresh]
        for chain in part.chains or ():
            # A zero anaphor has no text, and English has none.
            spans = [masked.original(m.start, m.end) for m in chain if m.start < m.end]
            self._add_chain(spans, fresh)

    def _add_words(self, words: list[Word], masked: MaskedText, fresh: int) -> None:
        new = [word for word in words if masked.starts[word.start] >= fresh]
        shift = len(self.words) - (len(words) - len(new))
        sentences = self.words[-1].sentence + 1 if self.words else 0
        for word in new:
            start, end = masked.original(word.start, word.end)
            head = ROOT if word.head == ROOT else word.head + shift
            sentence = sentences + word.sentence - new[0].sentence
            self.words.append(replace(word, start=start, end=end, head=head, sentence=sentence))

    def _add_chain(self, spans: list[Span], fresh: int) -> None:
        """A chain continues the one that it shares most mentions with.

        Merging all that it touches would let one wrong link fuse two characters for a whole book.
        """
        shared = Counter(self._chain_of[s] for s in spans if s[0] < fresh and s in self._chain_of)
        new = [s for s in dict.fromkeys(spans) if s[0] >= fresh and s not in self._chain_of]
        if not new:
            return
        if not shared:
            self.chains.append([])
        index = shared.most_common(1)[0][0] if shared else len(self.chains) - 1
        self.chains[index] += [Mention(*span) for span in new]
        self._chain_of.update(dict.fromkeys(new, index))
