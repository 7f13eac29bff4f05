"""The light heads on the encoder: words, relations, mentions and links."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from chainanimacy.annotators.builtin.labels import ENTITY_TYPES, KINDS, LONGEST_MENTION, PRONOUNS
from chainanimacy.annotators.builtin.pairs import FEATURE_SIZES
from chainanimacy.annotators.builtin.windows import WINDOW
from chainanimacy.training.annotator.encoder import WIDTH, Dropout, Encoder

_ARC, _SPAN, _RELATION, NODE_WIDTH, _CONTEXT, _PAIR, _PRODUCT = 128, 64, 128, 256, 16, 160, 128
_FARTHEST_ARC = 24


class WordScores(NamedTuple):
    """Logits for the words of one window."""

    tags: Tensor  # (words, tags)
    sentence_starts: Tensor  # (words,)
    arcs: Tensor  # (words, words) a dependent's row of heads; the root heads itself
    spans: Tensor  # (2, words, LONGEST_MENTION) any mention and animate, by start and length - 1


class WordHead(nn.Module):
    """Tags, sentence starts, arcs and spans."""

    def __init__(self, tags: int) -> None:
        super().__init__()
        self.hidden = nn.Sequential(nn.Linear(WIDTH, 512), nn.GELU(), Dropout(0.15))
        self.sizes = [tags, 1, _ARC, _ARC, 2 * _SPAN, 2 * _SPAN]
        self.project = nn.Linear(512, sum(self.sizes))
        self.arc_distance = nn.Parameter(torch.zeros(2 * _FARTHEST_ARC + 1))
        lengths = torch.arange(1, LONGEST_MENTION + 1)
        self.span_length = nn.Parameter((-2.5 - 1.5 * lengths.log()).repeat(2, 1, 1))
        places = torch.arange(WINDOW)
        distances = (places - places[:, None]).clamp(-_FARTHEST_ARC, _FARTHEST_ARC) + _FARTHEST_ARC
        self.distances: Tensor
        self.register_buffer("distances", distances, persistent=False)

    def forward(self, words: Tensor) -> WordScores:
        return self.score(self.project(self.hidden(words)))

    def score(self, projected: Tensor) -> WordScores:
        """Score one window from its projected words."""
        count = projected.shape[0]
        tags, starts, dependents, heads, openings, closings = projected.split(self.sizes, 1)
        by_distance = self.arc_distance[self.distances][:count, :count]
        arcs = dependents @ heads.T * _ARC**-0.25 + 3 * by_distance
        openings = openings.view(-1, 2, _SPAN).transpose(0, 1)
        closings = functional.pad(closings, (0, 0, 0, LONGEST_MENTION)).view(-1, 2, _SPAN)
        square = (openings @ closings.permute(1, 2, 0)).flatten(1)
        # Rows one longer shift row i left by i, which turns ends into lengths.
        band = torch.cat([square, square[:, :count]], 1).view(2, count, -1)[..., :LONGEST_MENTION]
        return WordScores(tags, starts[:, 0], arcs, band * _SPAN**-0.25 + self.span_length)


class RelationHead(nn.Module):
    """The relation of each word to its chosen head."""

    def __init__(self, relations: int) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Linear(WIDTH, 2 * _RELATION), nn.GELU(), Dropout(0.15))
        self.classify = nn.Linear(3 * _RELATION, relations)

    def forward(self, words: Tensor, heads: Tensor) -> Tensor:
        dependent, head = self.project(words).split(_RELATION, 1)
        head = head[heads]
        return self.classify(torch.cat([dependent, head, dependent * head], 1))


class MentionScores(NamedTuple):
    """What is known of each span. All but the first two are logits."""

    states: Tensor  # (spans, NODE_WIDTH)
    context: Tensor  # (spans, _CONTEXT)
    animate: Tensor
    entity_types: Tensor
    kinds: Tensor
    pronouns: Tensor


class MentionHead(nn.Module):
    """Describes mentions and quotations from their edges and their weightiest words."""

    def __init__(self) -> None:
        super().__init__()
        self.weigh = nn.Linear(WIDTH, 1)
        self.combine = nn.Sequential(
            Dropout(0.1), nn.Linear(3 * WIDTH, NODE_WIDTH), nn.GELU(), nn.LayerNorm(NODE_WIDTH)
        )
        self.narrow = nn.Linear(NODE_WIDTH, _CONTEXT)
        self.sizes = [1, len(ENTITY_TYPES), len(KINDS), len(PRONOUNS)]
        self.classify = nn.Linear(_CONTEXT, sum(self.sizes))

    def forward(self, words: Tensor, firsts: Tensor, lasts: Tensor) -> MentionScores:
        places = torch.arange(words.shape[0])
        outside = (places < firsts[:, None]) | (places > lasts[:, None])
        weights = (self.weigh(words).T - 1e4 * outside).softmax(1)
        states = self.combine(torch.cat([words[firsts], words[lasts], weights @ words], 1))
        context = self.narrow(states)
        animate, *classes = self.classify(context).split(self.sizes, 1)
        return MentionScores(states, context, animate[:, 0], *classes)


class Linker(nn.Module):
    """Scores a pair of nodes as one referent, against a score of 0 for no link."""

    def __init__(self) -> None:
        super().__init__()
        self.dropout = Dropout(0.15)
        self.own = nn.Linear(NODE_WIDTH, _PAIR + _PRODUCT)
        self.other = nn.Linear(NODE_WIDTH, _PAIR + _PRODUCT)
        self.product = nn.Linear(_PRODUCT, _PAIR)
        self.features = nn.Linear(sum(FEATURE_SIZES), _PAIR, bias=False)
        nn.init.normal_(self.features.weight, std=0.15)
        self.score = nn.Sequential(nn.ReLU(), nn.Linear(_PAIR, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, states: Tensor, node: Tensor, other: Tensor, features: Tensor) -> Tensor:
        states = self.dropout(states)
        own_sum, own_factor = self.own(states).split([_PAIR, _PRODUCT], 1)
        other_sum, other_factor = self.other(states).split([_PAIR, _PRODUCT], 1)
        product = own_factor.index_select(0, node) * other_factor.index_select(0, other)
        present = states.new_zeros(features.shape[0], sum(FEATURE_SIZES)).scatter(1, features, 1.0)
        hidden = own_sum.index_select(0, node) + other_sum.index_select(0, other)
        # The factor lets a narrow layer reach confident scores early in training.
        return 3 * self.score(hidden + self.product(product) + self.features(present))[:, 0]


class Network(nn.Module):
    """The whole annotator. `tags` pair a universal tag with a Penn one, as "NOUN NNS"."""

    def __init__(self, tags: list[str], relations: list[str]) -> None:
        super().__init__()
        self.tags, self.relations = tags, relations
        self.epochs_done: Tensor
        self.register_buffer("epochs_done", torch.zeros(()))
        self.encoder = Encoder()
        self.word_head = WordHead(len(tags))
        self.relation_head = RelationHead(len(relations))
        self.mention_head = MentionHead()
        self.linker = Linker()
