"""A `stanza.Document` as the project's own, which unlike it can pass between processes."""

from collections.abc import Sequence
from typing import Any

from chainanimacy.document import ROOT, Document, Mention, NamedEntity, Span, Word


def convert(doc: Any) -> Document:
    """The document's text, parse, named entities and chains, each in Stanza's order."""
    tokens = [token for sentence in doc.sentences for token in sentence.tokens]
    if doc.text is not None and all(token.start_char is not None for token in tokens):
        text, places = doc.text, [(token.start_char, token.end_char) for token in tokens]
        names = [NamedEntity(name.start_char, name.end_char, name.type) for name in doc.ents]
    else:
        (text, places), names = _set_text(tokens), []
    spans = [span for pair in zip(tokens, places, strict=True) for span in _word_spans(*pair)]
    words: list[Word] = []
    bases = []
    for number, sentence in enumerate(doc.sentences):
        bases.append(base := len(words))
        for word in sentence.words:
            forms, tags = (word.text, word.text.lower()), (word.upos, word.xpos or "")
            head = base + word.head - 1 if word.head else ROOT
            words.append(Word(*spans[len(words)], *forms, *tags, head, word.deprel, number))
    chains = [
        [_mention(mention, bases[mention.sentence], spans) for mention in chain.mentions]
        for chain in doc.coref or ()
    ]
    is_parsed = all(word.tag and word.relation for word in words)
    return Document(text, "", chains, words if is_parsed else [], names)


def _set_text(tokens: Sequence[Any]) -> tuple[str, list[Span]]:
    """A document made from CoNLL-U or from dictionaries may have no text."""
    parts, places, length = [], [], 0
    for token in tokens:
        parts.append(token.text + token.spaces_after)
        places.append((length, length + len(token.text)))
        length += len(parts[-1])
    return "".join(parts).rstrip(), places


def _word_spans(token: Any, place: Span) -> list[Span]:
    """The words of a multi-word token may have no offsets of their own."""
    if token.start_char == place[0] and all(word.start_char is not None for word in token.words):
        return [(word.start_char, word.end_char) for word in token.words]
    return [place] * len(token.words)


def _mention(mention: Any, base: int, spans: Sequence[Span]) -> Mention:
    if isinstance(mention.start_word, int):
        return Mention(spans[base + mention.start_word][0], spans[base + mention.end_word - 1][1])
    # A zero anaphor has no text. It stands before a word.
    following = base + mention.start_word[0]
    place = spans[following][0] if following < len(spans) else spans[-1][1]
    return Mention(place, place)
