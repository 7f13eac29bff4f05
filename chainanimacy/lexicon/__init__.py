"""Facts about English words."""
