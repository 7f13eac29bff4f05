"""The character network, as a networkx graph and as GEXF."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from chainanimacy.analysis import Analysis

if TYPE_CHECKING:
    import networkx as nx

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_graph(analysis: Analysis) -> nx.DiGraph:
    """A node for each character, keyed by its chain, and an edge each way for each link."""
    import networkx as nx

    graph = nx.DiGraph()
    for character in analysis.characters:
        graph.add_node(
            character.chain,
            label=character.name,
            aliases="; ".join(character.aliases),
            kind=character.kind,
            score=float(character.score),
            mentions=character.mentions,
            quotations=character.quotations,
            story=analysis.source,
        )
    for link in analysis.links:
        for ends, speaks in (
            ((link.source, link.target), link.source_speaks),
            ((link.target, link.source), link.target_speaks),
        ):
            if weight := link.together + speaks:
                graph.add_edge(*ends, weight=weight, together=link.together, speaks=speaks)
    return graph


def to_gexf(analyses: Sequence[Analysis]) -> str:
    """One graph of all the stories. A node's id is its story's number and its chain: "0-12"."""
    import networkx as nx

    whole = nx.DiGraph()
    for number, analysis in enumerate(analyses):
        graph = to_graph(analysis)
        whole.update(nx.relabel_nodes(graph, {chain: f"{number}-{chain}" for chain in graph}))
    for _, fields in whole.nodes(data=True):
        for key in ("label", "aliases", "story"):
            fields[key] = _NOT_XML.sub("\ufffd", fields[key])
    written = io.BytesIO()
    nx.write_gexf(whole, written)
    return written.getvalue().decode()
