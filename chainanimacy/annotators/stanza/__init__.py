"""The Stanza engine. Stanza and torch are imported only when a pipeline is needed."""
