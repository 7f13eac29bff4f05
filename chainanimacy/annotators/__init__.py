"""Engines that find a text's words, parse, mentions and chains."""
