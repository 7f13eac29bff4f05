"""The noun study of Orăsan and Evans: how well common nouns are classified."""
