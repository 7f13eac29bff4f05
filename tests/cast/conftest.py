import pytest


@pytest.fixture(scope="session")
def chain_at():
    """Finds the id of the chain that mentions some words, at their first or a later occurrence."""

    def find(analysis, words, occurrence=0):
        start = -1
        for _ in range(occurrence + 1):
            start = analysis.text.index(words, start + 1)
        owners = [
            (mention.end - mention.start, chain.id)
            for chain in analysis.chains
            for mention in chain.mentions
            if mention.start <= start and start + len(words) <= mention.end
        ]
        return min(owners)[1]

    return find


@pytest.fixture(scope="session")
def household():
    return (
        "Anna Reed lived with her brother Tom Reed in a house by the sea. Miss Reed rose early "
        "and lit the stove.\n\n"
        '"Are you awake, Tom?" asked Anna.\n\n'
        '"I am coming, Anna," said Tom.\n\n'
        "Mrs. Hale knocked at the door. Mrs. Hale smiled, and she gave Tom a letter. "
        "Captain Flint waited in the lane. Captain Flint was angry."
    )
