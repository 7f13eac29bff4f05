"""Personal names, and which of them may be one person's."""
