"""The spaces of a map and how they join."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import networkx as nx

from sandtable.core.errors import InputError


@dataclass(frozen=True, slots=True, eq=False)
class Space:
    """What is printed on the map about one space. Its contents are in the position."""

    id: str
    name: str
    kind: str
    adjacent: tuple[str, ...]
    value: int = 0
    """Its printed number: Population, say, or Econ."""
    slots: int = 0
    """Its room for Bases and the like."""
    traits: frozenset[str] = frozenset()


class Board:
    def __init__(self, spaces: Iterable[Space]) -> None:
        self.spaces = tuple(spaces)
        self.by_id = {space.id: space for space in self.spaces}
        self.graph: nx.Graph[str] = nx.Graph()
        self.graph.add_nodes_from(self.by_id)
        for space in self.spaces:
            for other in space.adjacent:
                if other not in self.by_id or space.id not in self.by_id[other].adjacent:
                    raise InputError(f"{space.id} is next to {other}, but not {other} to it.")
                self.graph.add_edge(space.id, other)
        self._neighbours = {
            space: tuple(self.by_id[other] for other in space.adjacent) for space in self.spaces
        }

    def __getitem__(self, space_id: str) -> Space:
        return self.by_id[space_id]

    def neighbours(self, space: Space) -> tuple[Space, ...]:
        return self._neighbours[space]

    def distances(self, origin: Space) -> dict[str, int]:
        """How many borders lie between a space and each that it is joined to."""
        return dict(nx.single_source_shortest_path_length(self.graph, origin.id))

    def chain(self, first: Space, through: Collection[str]) -> set[str]:
        """The spaces joined to `first` by a path that stays within `through`, and itself."""
        joined = nx.subgraph_view(self.graph, filter_node=through.__contains__)
        return set(nx.node_connected_component(joined, first.id))
