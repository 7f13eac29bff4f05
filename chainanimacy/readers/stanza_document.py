"""Takes a `stanza.Document` that the user made."""

from typing import Any

from chainanimacy.document import Document
from chainanimacy.errors import InputError
from chainanimacy.readers.language import check_english
from chainanimacy.stanza_conversion import convert


def from_stanza(doc: Any) -> Document:
    """The document with its own words, parse, named entities and chains."""
    if not hasattr(doc, "sentences"):
        raise InputError(f"cannot analyse Stanza's {type(doc).__name__}; give a stanza.Document")
    # The processor leaves an empty list on each word when it runs and finds nothing.
    if not doc.coref and any(word.coref_chains != [] for word in doc.iter_words()):
        raise InputError(
            'the Stanza document has no chains; add "coref" to the pipeline\'s processors, and '
            "give it one text per call, since bulk_process and stream lose the chains"
        )
    document = convert(doc)
    check_english(document.text, "the Stanza document")
    return document
