"""Picking a set in which every two members go together: a clique of a given size.

networkx's `find_cliques` lists similar cliques one after another, and took two to three times as long to
lead to 32 lakes. Its `max_weight_clique` can stop neither at a size nor at a budget.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import networkx as nx


@dataclass(frozen=True)
class CliqueSearch:
    members: list[int] | None
    # Whether finding none is a proof.
    exhaustive: bool


def find_clique(graph: "nx.Graph[int]", size: int, steps: int) -> CliqueSearch:
    """Depth first, best-connected node first. A step adds one node. Sets of nodes are bits of an integer."""
    # Each member needs `size - 1` neighbours that have as many themselves.
    core = [node for node, depth in nx.core_number(graph).items() if depth >= size - 1]
    neighbours = {node: sum(1 << other for other in graph[node]) for node in core}
    steps_left = steps

    def extend(chosen: list[int], candidates: int) -> list[int] | None:
        nonlocal steps_left
        if len(chosen) == size:
            return chosen
        ranked = sorted(_members(candidates), key=lambda node: -(neighbours[node] & candidates).bit_count())
        for node in ranked:
            if len(chosen) + candidates.bit_count() < size or (steps_left := steps_left - 1) < 0:
                break
            if found := extend([*chosen, node], candidates & neighbours[node]):
                return found
            candidates &= ~(1 << node)
        return None

    members = extend([], sum(1 << node for node in core))
    return CliqueSearch(members, steps_left >= 0)


def _members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
