"""The losses of one step. Each corpus is charged only for what it labels."""

import random
from collections import defaultdict

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from chainanimacy.annotators.builtin import pairs
from chainanimacy.annotators.builtin.labels import LONGEST_MENTION
from chainanimacy.document import Span
from chainanimacy.training.annotator.batches import Chunk, Reading
from chainanimacy.training.annotator.edges import fits, has_same_head, redrawn
from chainanimacy.training.annotator.examples import UNKNOWN, Example
from chainanimacy.training.annotator.heads import Network, WordScores

Losses = dict[str, Tensor]

_MASK = 103  # [MASK] of BERT's vocabulary
_MASKED_SHARE = 0.03
_PADDING_STEP = 64  # few distinct shapes let the CPU's kernels be reused
_UNLABELLED = -1
_PARTLY_MARKED_WEIGHT = 0.3


def step_losses(network: Network, step: list[Chunk]) -> Losses:
    """Each task's summed loss."""
    windows = [reading.text.window(*span) for reading, spans in step for span in spans]
    lengths = [len(window.pieces) for window in windows]
    padding = -sum(lengths) % _PADDING_STEP or _PADDING_STEP
    pieces = torch.from_numpy(np.pad(np.concatenate([w.pieces for w in windows]), (0, padding)))
    flags = np.pad(np.concatenate([w.flags for w in windows]), ((0, padding), (0, 0)))
    pieces[torch.rand(len(pieces)) < _MASKED_SHARE * network.training] = _MASK
    losses: Losses = defaultdict(lambda: torch.zeros(()))
    with torch.autocast("cpu", torch.bfloat16):
        states = network.encoder(pieces, torch.from_numpy(flags), [*lengths, padding])
        projected = network.word_head.project(network.word_head.hidden(states))
    starts = np.cumsum([0, *lengths[:-1]])
    places = np.concatenate([w.word_pieces + s for w, s in zip(windows, starts, strict=True)])
    index = torch.from_numpy(places)
    by_window = iter(
        projected.float().index_select(0, index).split([w.stop - w.first for w in windows])
    )
    by_chunk = states.float().index_select(0, index).split([s[-1][1] - s[0][0] for _, s in step])
    for (reading, spans), words in zip(step, by_chunk, strict=True):
        example, found = reading.example, []
        for first, stop in spans:
            scores = network.word_head.score(next(by_window))
            if example.syntax is not None:
                own = words[first - spans[0][0] : stop - spans[0][0]]
                _syntax(network, example.syntax[first:stop], first, own, scores, losses)
            if example.corpus != "ewt":
                found += _spans(example, first, stop, scores.spans, losses)
        if found:
            _chains(network, reading, (spans[0][0], spans[-1][1]), found, words, losses)
    return losses


def _syntax(
    network: Network,
    syntax: np.ndarray,
    first: int,
    words: Tensor,
    scores: WordScores,
    losses: Losses,
) -> None:
    tags, heads, relations, sentences = torch.from_numpy(syntax).T
    losses["tags"] += cross_entropy(scores.tags, tags, reduction="sum")
    starts = (sentences[1:] != sentences[:-1]).float()
    losses["sentences"] += _binary(scores.sentence_starts[1:], starts).sum()
    heads = heads - first
    known = (heads >= 0) & (heads < len(heads))
    heads = torch.where(known, heads, 0)
    known &= sentences[heads] == sentences
    arcs = scores.arcs.masked_fill(sentences[:, None] != sentences, -1e4)
    losses["arcs"] += cross_entropy(arcs, torch.where(known, heads, UNKNOWN), reduction="sum")
    logits = network.relation_head(words, heads)
    losses["relations"] += cross_entropy(
        logits, torch.where(known, relations, UNKNOWN), reduction="sum"
    )


def _binary(logits: Tensor, targets: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, targets, reduction="none")


def _spans(example: Example, first: int, stop: int, logits: Tensor, losses: Losses) -> list[Span]:
    """Charge the span scores, and return the window's mentions.

    Where a corpus marks only some mentions, the inanimate ones that the network finds are added,
    so that the linker meets the same crowd of candidates as in use.
    """
    gold = [span for span in example.mentions if first <= span[0] and span[1] <= stop]
    starts = np.arange(first, stop)[:, None]
    stops = starts + np.arange(1, LONGEST_MENTION + 1)
    targets = np.zeros(logits.shape, np.float32)
    for start, end in gold:
        if end - start <= LONGEST_MENTION:
            animate = example.chains[example.mentions[start, end], 0]
            targets[:, start - first, end - start - 1] = 1, animate
    weights = np.stack([stops <= stop] * 2).astype(np.float32)
    is_gold = targets[0] > 0
    found = logits.detach().numpy()
    if example.corpus != "gum":
        # With few negatives to balance them, marked spans would make everything a mention.
        weights[0] *= _PARTLY_MARKED_WEIGHT * (
            is_gold | (found[1] > -2) | ~fits(gold, starts, stops)
        )
        unsure = np.isin(stops - 1, example.unsure) & ~is_gold
        weights[1] *= ~unsure
        extra = (found[0] > 0) & (found[1] < -1) & ~is_gold & ~unsure & (stops <= stop)
        forms, marked = example.tokens.forms, list(gold)
        for offset, length in np.argwhere(extra).tolist():
            span = first + offset, first + offset + length + 1
            if not any(
                has_same_head(forms, span, other) for other in marked if other[0] == span[0]
            ):
                gold.append(span)
    charged = _binary(logits, torch.from_numpy(targets)) * torch.from_numpy(weights)
    losses["spans"] += charged[0].sum()
    losses["animate-spans"] += charged[1].sum()
    return gold


def _chains(
    network: Network,
    reading: Reading,
    chunk: Span,
    spans: list[Span],
    words: Tensor,
    losses: Losses,
) -> None:
    example = reading.example
    quotations = [span for span in example.quotations if chunk[0] <= span[0] < chunk[1]]
    nodes = reading.maker.make(spans, quotations)
    chains = np.array(
        [example.mentions.get(span, _UNLABELLED) for span in spans]
        + [example.speakers.get(span, _UNLABELLED) for span in quotations]
    )
    firsts = torch.from_numpy(nodes["first"] - chunk[0]).long()
    lasts = torch.from_numpy(np.minimum(nodes["stop"], chunk[1]) - 1 - chunk[0]).long()
    scores = network.mention_head(words, firsts, lasts)

    count = len(spans)
    unmarked = [[0, UNKNOWN, UNKNOWN, UNKNOWN]]
    targets = torch.from_numpy(np.vstack([example.chains, unmarked])[chains[:count]])
    losses["animacy"] += _binary(scores.animate[:count], targets[:, 0].float()).sum()
    for column, logits in enumerate((scores.entity_types, scores.kinds, scores.pronouns), 1):
        losses["classes"] += cross_entropy(logits[:count], targets[:, column], reduction="sum")

    _redrawn_animacy(network, example, chunk, spans, words, losses)

    # Nudged towards the truth, since early guesses would hide true antecedents.
    nodes["animacy"][:count] = (scores.animate[:count].detach() + 3 * targets[:, 0] - 1).sigmoid()
    order = pairs.reading_order(nodes)
    states = scores.states[torch.from_numpy(order)]
    reading.nodes.append(nodes[order])
    reading.chains.append(chains[order])
    losses["links"] += _links(network, reading, torch.cat([*reading.states, states]))
    reading.states.append(states.detach().bfloat16())


def _redrawn_animacy(
    network: Network,
    example: Example,
    chunk: Span,
    spans: list[Span],
    words: Tensor,
    losses: Losses,
) -> None:
    """Users bring mentions with other edges, and an edge must not change the label."""
    generator = random.Random(int(torch.randint(1 << 30, ())))
    rows = [
        (other[0] - chunk[0], other[1] - 1 - chunk[0], example.chains[example.mentions[span], 0])
        for span in spans
        if span in example.mentions
        and (other := redrawn(example.tokens.forms, span, chunk[1], generator))
    ]
    if rows:
        firsts, lasts, animate = torch.tensor(rows).T
        logits = network.mention_head(words, firsts, lasts).animate
        losses["animacy"] += _binary(logits, animate.float()).sum()


def _links(network: Network, reading: Reading, states: Tensor) -> Tensor:
    """The marginal likelihood of the right candidates, or of no link where there is none."""
    nodes, chains = np.concatenate(reading.nodes), np.concatenate(reading.chains)
    wanted = np.arange(len(nodes) - len(reading.nodes[-1]), len(nodes))
    wanted = wanted[(chains[wanted] != _UNLABELLED) | (nodes["role"][wanted] != pairs.QUOTATION)]
    node, other = pairs.choose(nodes, wanted)
    if not len(node):
        return torch.zeros(())
    used, places = np.unique([node, other], return_inverse=True)
    inputs = (*places.reshape(2, -1), pairs.describe(nodes, node, other))
    with torch.autocast("cpu", torch.bfloat16):
        logits = network.linker(states[torch.from_numpy(used)], *map(torch.from_numpy, inputs))

    takers, starts, rows = np.unique(node, return_index=True, return_inverse=True)
    columns = np.arange(len(node)) - starts[rows] + 1
    table = torch.full((len(takers), int(columns.max()) + 1), -1e4)
    table[:, 0] = 0
    table[torch.from_numpy(rows), torch.from_numpy(columns)] = logits.float()
    # Two unlabelled nodes may or may not corefer, so neither choice is charged.
    unlabelled = chains[node] == _UNLABELLED
    is_speech = nodes["role"][other] == pairs.QUOTATION
    right = np.zeros(table.shape, bool)
    right[rows, columns] = (chains[node] == chains[other]) & ~(unlabelled & is_speech)
    right[:, 0] = ~right.any(1) | (chains[takers] == _UNLABELLED)
    each = table.logsumexp(1) - table.masked_fill(torch.from_numpy(~right), -1e4).logsumexp(1)
    is_animate = np.append(reading.example.chains[:, 0], 0)[chains[takers]]
    return (each * torch.from_numpy(0.5 + 0.5 * is_animate).float()).sum()
