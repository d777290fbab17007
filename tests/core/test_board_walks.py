"""Distances and chains on a board, against networkx."""

import networkx as nx
import pytest

from sandtable.files.catalogue import load_game


@pytest.mark.parametrize("game", ["gandhi", "liberty"])
def test_walks_agree_with_networkx_even_in_order(game):
    board, graph = load_game(game).board, nx.Graph()
    graph.add_nodes_from(board.by_id)
    graph.add_edges_from((space.id, other) for space in board.spaces for other in space.adjacent)
    for space in board.spaces:
        expected = nx.single_source_shortest_path_length(graph, space.id)
        assert list(board.distances(space).items()) == list(expected.items())
        through = {space.id, *list(board.by_id)[::2]}
        joined = nx.node_connected_component(graph.subgraph(through), space.id)
        assert board.chain(space, through) == joined
