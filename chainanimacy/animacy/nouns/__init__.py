"""Orăsan and Evans's noun classifiers.

Here "animate" is their narrow sense: what is normally called "he" or "she". Animals, groups and
things that speak are not, although the rest of the package calls them so.
"""
