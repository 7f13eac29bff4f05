"""The surface of a text: its paragraphs, tokens and quotations."""
