"""The errors that a user can cause and mend. Each message gives the cause and the remedy."""


class ChainAnimacyError(Exception):
    """The base of every error that the package raises on purpose."""


class InputError(ChainAnimacyError, ValueError):
    """A text, a file or a set of chains cannot be used."""


class ModelError(ChainAnimacyError):
    """A model or an engine is missing, damaged or of an unknown version."""


class CorpusError(ChainAnimacyError):
    """A corpus is missing, or cannot serve for what was asked."""


class ChainAnimacyWarning(UserWarning):
    """Something that the user asked for had no effect."""
