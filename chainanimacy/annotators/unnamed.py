"""Follows characters that have no name through a tale, by how they are described."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from chainanimacy.document import Mention, Word
from chainanimacy.lexicon import wordnet
from chainanimacy.lexicon.pronouns import sex_of
from chainanimacy.names.descriptions import VAGUE_NOUNS, describe
from chainanimacy.names.parsing import determiner, is_coordination
from chainanimacy.names.splitting import split_chain

_INDEFINITE = frozenset({"a", "an", "another"})
_CONTRASTING = frozenset({"other", "another", "second", "third", "next", "different"})
_SCENE = 3000  # words; further apart, one "the doctor" need not be the last
_ESTABLISHED = 3  # uses of a description that make it someone's own for the whole tale
_HABIT = 12  # uses that make it as good as a name


@dataclass(slots=True, eq=False)
class _Figure:
    """A chain, with the descriptions that it goes by."""

    mentions: list[Mention]
    is_named: bool
    descriptions: Counter[str] = field(default_factory=Counter)
    pronouns: Counter[str] = field(default_factory=Counter)
    definite: Counter[str] = field(default_factory=Counter)  # telling descriptions after "the"
    sentences: set[int] = field(default_factory=set)  # in which it is described
    last: int = 0  # the word at which it was last mentioned
    recalls: Mention | None = None  # its first noun, if that refers back: "the miller"

    def absorb(self, other: "_Figure") -> None:
        self.mentions += other.mentions
        self.descriptions += other.descriptions
        self.pronouns += other.pronouns
        self.sentences |= other.sentences
        self.last = max(self.last, other.last)
        self.definite += other.definite

    def clashes_with(self, other: "_Figure") -> bool:
        return {sex_of(self.pronouns), sex_of(other.pronouns)} == {"he", "she"}

    def is_set_against(self, other: "_Figure") -> bool:
        return 4 * len(self.sentences & other.sentences) > len(other.sentences)


def join_unnamed(
    words: Sequence[Word],
    chains: list[list[Mention]],
    identities: Sequence[int | None],
    animate: Sequence[bool],
) -> list[list[Mention]]:
    """Part the strangers who share a chain, and join "the miller's wife" to her earlier self."""
    done, figures = [], []
    # A kettle that spoke a page ago looks lifeless where it only stands, yet is the same kettle.
    living_things = {
        words[mention.head].lower
        for chain in chains
        for mention in chain
        if mention.kind == "thing" and animate[mention.row] and words[mention.head].tag != "PRON"
    }
    for chain in chains:
        is_lifeless = 2 * sum([animate[mention.row] for mention in chain]) <= len(chain)
        if is_lifeless and words[chain[0].head].lower not in living_things:
            done.append(chain)
        elif any(identities[mention.row] is not None for mention in chain):
            figures.append(_figure(words, chain, True))
        else:
            figures += [_figure(words, part, False) for part in _strangers(words, chain)]
    known: dict[str, _Figure] = {}
    distinct = []
    for figure in sorted(figures, key=lambda figure: figure.mentions[0].row):
        earlier = _recalled(words, figure, known)
        if earlier is None:
            distinct.append(figure)
        else:
            earlier.absorb(figure)
        holder = earlier or figure
        for description in figure.descriptions:
            # A named character keeps only the descriptions that are all but names.
            if not holder.is_named or holder.descriptions[description] >= _ESTABLISHED:
                known[description] = holder
    return done + [figure.mentions for figure in _without_doubles(distinct)]


def _without_doubles(figures: Sequence[_Figure]) -> list[_Figure]:
    """A book has one "the robin", though a passing "a robin" may have cut its chain in two."""
    owners: dict[str, _Figure] = {}
    kept = []
    for figure in sorted(figures, key=lambda figure: -len(figure.mentions)):
        habits = [key for key, count in figure.definite.most_common() if count >= _HABIT]
        owner = owners.get(habits[0]) if habits and not figure.is_named else None
        if owner and not (owner.clashes_with(figure) or owner.is_set_against(figure)):
            owner.absorb(figure)
        else:
            kept.append(figure)
            owners.update((key, figure) for key in habits if key not in owners)
    return kept


def _figure(words: Sequence[Word], chain: list[Mention], is_named: bool) -> _Figure:
    figure = _Figure(chain, is_named, last=chain[-1].head)
    for mention in chain:
        head = words[mention.head]
        if head.tag == "PRON":
            figure.pronouns[head.lower] += 1
        elif (article := determiner(words, mention)) and not is_coordination(words, mention):
            if not figure.sentences and article == "the" and not _contrasts(words, mention):
                figure.recalls = mention
            description = describe(words, mention)
            keys = {str(description), str(description._replace(adjectives=""))}
            figure.descriptions.update(key.lower() for key in sorted(keys))
            figure.sentences.add(head.sentence)
            if article == "the" and head.fine_tag != "NNS" and head.lower not in VAGUE_NOUNS:
                figure.definite[str(description).lower()] += 1
    return figure


def _recalled(words: Sequence[Word], figure: _Figure, known: dict[str, _Figure]) -> _Figure | None:
    mention = figure.recalls
    if mention is None or figure.is_named or mention.stop > mention.head + 1:
        return None
    description = describe(words, mention)
    key = str(description).lower()
    earlier = known.get(key)
    if earlier is None or key in VAGUE_NOUNS or earlier.clashes_with(figure):
        return None
    if description.noun[0].isupper() or description.owner:
        return earlier
    if earlier.is_set_against(figure):
        return None
    is_plural = words[mention.head].fine_tag == "NNS"
    is_established = earlier.descriptions[key] >= _ESTABLISHED and not is_plural
    return earlier if is_established or mention.head - earlier.last < _SCENE else None


def _contrasts(words: Sequence[Word], mention: Mention) -> bool:
    return any(word.lower in _CONTRASTING for word in words[mention.first : mention.head])


def _strangers(words: Sequence[Word], chain: list[Mention]) -> Iterator[list[Mention]]:
    """The Fox is not the Crow, and "another old woman" is not the last one."""
    if len(chain) == 1:
        yield chain
        return
    species = {
        place: head.lower
        for place, mention in enumerate(chain)
        if (head := words[mention.head]).form[0].isupper()
        and determiner(words, mention)
        and _is_species(head.lower, mention.kind)
    }
    for part in split_chain(words, chain, species).values() if species else [chain]:
        first, nouns = 0, set[str]()
        for place, mention in enumerate(part):
            head = words[mention.head]
            if head.lower in nouns and _introduces(words, mention):
                yield part[first:place]
                first, nouns = place, set()
            nouns.add(head.lower)
        yield part[first:]


def _is_species(word: str, kind: str) -> bool:
    noun = wordnet.noun(word)
    if noun is None or word in ("beast", "animal", "bird", "creature"):
        return False
    return noun.shares["animal"] > (0 if kind == "animal" else 0.3)


def _introduces(words: Sequence[Word], mention: Mention) -> bool:
    """Whether a mention brings someone new on, and does not merely describe someone known."""
    article, head = determiner(words, mention), words[mention.head]
    if article not in _INDEFINITE or words[mention.first].head != mention.head:
        return False
    if head.relation not in ("nsubj", "obj", "obl"):
        return False
    if _contrasts(words, mention):
        return True
    return head.relation != "obl" and words[head.head].fine_tag == "VBD"
