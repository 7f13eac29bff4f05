"""The classes that the annotator's heads choose among."""

ENTITY_TYPES = (
    *("abstract", "animal", "event", "object", "organization"),
    *("person", "place", "plant", "substance", "time"),
)
KINDS = ("person", "animal", "thing", "being", "group")
PRONOUNS = ("he", "she", "it", "they")
LONGEST_MENTION = 32  # words
