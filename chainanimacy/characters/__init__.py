"""The cast: who is a character, under what name, and with whom."""
