"""The pronoun study of Orăsan and Evans: what an animacy filter does for a resolver."""
