"""Distances, reach and supply lines over the hex graph. Answers are cached, by edition."""

from functools import lru_cache
from itertools import pairwise
from typing import Any

import networkx as nx

from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.house_rules import SUPPLY_RANGE

Hexes = frozenset[str]
_ABOARD = "+"


@lru_cache(maxsize=64)
def _ways(data: TurkestanData, built: int) -> "nx.DiGraph[str]":
    """The map, with a second node for each built hex that stands for being aboard a train."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_weighted_edges_from(
        (at, to, data.cost[to]) for at in data.around for to in data.around[at]
    )
    for pair in pairwise(data.route[:built]):
        for at, to in (pair, pair[::-1]):
            graph.add_edge(at, to + _ABOARD, weight=1)
            graph.add_edge(at + _ABOARD, to + _ABOARD, weight=0)
            graph.add_edge(to + _ABOARD, to, weight=0)
    return graph


@lru_cache(maxsize=2048)
def hexes_from(data: TurkestanData, origin: str) -> dict[str, int]:
    return data.board.distances(data.board[origin])


@lru_cache(maxsize=2048)
def points_to(data: TurkestanData, goal: str) -> dict[str, float]:
    """The MP from each hex to a goal, over bare terrain."""
    return dict(nx.single_source_dijkstra_path_length(_ways(data, 0).reverse(copy=False), goal))


@lru_cache(maxsize=256)
def reach(
    data: TurkestanData,
    origin: str,
    points: int,
    closed: Hexes,
    zones: Hexes,
    prizes: Hexes,
    built: int,
) -> dict[str, int]:
    """The MP to each hex in reach (13.0, 15.0, 26.3). A zone or one of `prizes` ends a move."""
    stops = zones | prizes

    def cost(start: str, end: str, edge: dict[str, Any]) -> Any:
        at, to = (start[:4], end[:4]) if built else (start, end)
        if at != to:
            if to in closed or (at in stops and start != origin):
                return None
            if at in zones and to in zones and end == to:
                return None
        return edge["weight"]

    found = nx.single_source_dijkstra_path_length(_ways(data, built), origin, points, cost)
    return {at: int(found[at]) for at in sorted(found) if at in data.cost and at != origin}


@lru_cache(maxsize=1024)
def _fed_from(data: TurkestanData, source: str, cut: Hexes) -> Hexes:
    def cost(start: str, end: str, edge: dict[str, Any]) -> Any:
        return None if start in cut and start != source else edge["weight"]

    return frozenset(
        nx.single_source_dijkstra_path_length(
            _ways(data, 0), source, data.house[SUPPLY_RANGE], cost
        )
    )


@lru_cache(maxsize=64)
def supplied(data: TurkestanData, sources: Hexes, cut: Hexes) -> Hexes:
    """The hexes that supply reaches without passing through any that is `cut` (20.1)."""
    # Only what is cut within a source's range matters to it, so most of these are known already.
    return frozenset().union(
        *(_fed_from(data, at, cut & _fed_from(data, at, frozenset())) for at in sources)
    )


def supplied_by_rail(data: TurkestanData, built: int, sources: Hexes, cut: Hexes) -> set[str]:
    """The built hexes that the line joins to a source with nothing `cut` between (26.4)."""
    line, found = data.route[:built], set()
    for way in (line, line[::-1]):
        flowing = False
        for at in way:
            if flowing or at in sources:
                found.add(at)
            flowing = at in sources or (flowing and at not in cut)
    return found
