"""However full a space is, all of it is shown, nothing overlaps and everything can be clicked."""

import json
import random
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import combinations
from typing import NamedTuple

import pytest
from PySide6.QtCore import QPointF, QRectF

from sandtable.core.display import Marker, SpaceDisplay
from sandtable.files.locations import RESOURCES
from sandtable.ui.board.scene import Hit
from sandtable.ui.board.view import BoardView

Holding = Callable[..., SpaceDisplay]


class Load(NamedTuple):
    """What one game's spaces hold."""

    markers: tuple[str, ...]
    crowd: dict[str, int]
    ordinary: dict[str, int]


LOADS = {
    "gandhi": Load(
        ("active_opposition", "raj_control", "protest", "unrest", "muslim_state"),
        {
            "troop": 3,
            "sepoy": 12,
            "gandhi": 1,
            "congress_activist": 2,
            "congress_activist_active": 2,
            "league_activist": 2,
            "league_activist_active": 2,
            "guerrilla_underground": 3,
            "guerrilla_active": 2,
            "league_base": 1,
        },
        {"troop": 2, "sepoy": 3, "congress_activist": 1, "guerrilla_active": 1},
    ),
    "liberty": Load(
        ("active_support", "british_control", "propaganda", "raid", "blockade"),
        {
            "british_regular": 12,
            "tory": 4,
            "howe": 1,
            "continental": 6,
            "militia_underground": 2,
            "militia_active": 3,
            "washington": 1,
            "french_regular": 4,
            "war_party_active": 2,
            "british_fort": 1,
            "village": 1,
        },
        {"british_regular": 5, "tory": 3, "clinton": 1, "continental": 3, "militia_active": 2},
    ),
}
every_game = pytest.mark.parametrize("game", LOADS)


@pytest.fixture
def load(game: str) -> Load:
    return LOADS[game]


def overlap(a: QRectF, b: QRectF) -> bool:
    """By more than map.json's rounding."""
    return a.adjusted(0.15, 0.15, -0.15, -0.15).intersects(b)


def assert_shown_clearly(view: BoardView, position: Mapping[str, SpaceDisplay]) -> None:
    chart = view.board.chart
    fixed = [*chart.printed, *(b for s in chart.sites.values() for b in (*s.printed, s.flag))]
    boxes = []
    for space, shown in position.items():
        assert view.board.hit(view.to_map(QPointF(view.space_point(space)))) == Hit(space)
        counted: Counter[str] = Counter()
        for token, box in view.board.spaces[space].layout.placed:
            counted[token.id] += token.n
            boxes.append((space, box))
            assert chart.frame.contains(box), space
            assert not any(overlap(box, other) for other in fixed), (space, token.id)
        assert counted == {s.kind: s.n for s in shown.stacks} | {m.id: m.n for m in shown.markers}
        for stack in shown.stacks:
            point = view.to_map(QPointF(view.piece_point(space, stack.kind)))
            assert view.board.hit(point) == Hit(space, stack.kind, is_piece=True)
    assert [(a, b) for (a, one), (b, two) in combinations(boxes, 2) if overlap(one, two)] == []
    trays = [item.layout.tray for item in view.board.spaces.values() if item.layout.tray]
    assert not any(overlap(a, b) for a, b in combinations(trays, 2))


@every_game
def test_the_map_has_the_spaces_and_slots_of_the_board(view: BoardView, game: str) -> None:
    board = json.loads((RESOURCES / game / "board.json").read_text(encoding="utf-8"))
    drawn = {space: len(site.slots) for space, site in view.board.chart.sites.items()}
    assert drawn == {space["id"]: space.get("base_slots", 0) for space in board["spaces"]}


@every_game
@pytest.mark.parametrize("size", [(1060, 885), (860, 620)])
def test_a_crowd_stays_readable_in_each_space(
    view: BoardView, holding: Holding, load: Load, size: tuple[int, int]
) -> None:
    view.resize(*size)
    for space, item in view.board.spaces.items():
        position = {space: holding(*load.markers, **load.crowd)}
        view.show_spaces(position)
        assert_shown_clearly(view, position)
        assert min(box.height() / token.height for token, box in item.layout.placed) > 0.7, space
        view.show_spaces({space: holding()})


@every_game
def test_nothing_overlaps_with_every_space_crowded(
    view: BoardView, holding: Holding, load: Load
) -> None:
    position = dict.fromkeys(view.board.spaces, holding(*load.markers, **load.crowd))
    view.show_spaces(position)
    assert_shown_clearly(view, position)


@every_game
def test_nothing_overlaps_as_positions_follow_each_other(
    view: BoardView, holding: Holding, load: Load
) -> None:
    dice = random.Random(1)
    for _ in range(6):
        position = {
            space: holding(
                *load.markers[: dice.randrange(4)],
                **{
                    kind: dice.randint(1, most)
                    for kind, most in load.crowd.items()
                    if dice.random() < 0.3
                },
            )
            for space in view.board.spaces
        }
        view.show_spaces(position)
        assert_shown_clearly(view, position)


@every_game
def test_an_ordinary_load_needs_no_tray(view: BoardView, holding: Holding, load: Load) -> None:
    on_land = holding(*load.markers[:3], **load.ordinary)
    on_line = holding("strike", sepoy=2, guerrilla_active=1)
    sites = view.board.chart.sites
    view.show_spaces({s: on_line if site.shape == "line" else on_land for s, site in sites.items()})
    assert [space for space, item in view.board.spaces.items() if item.layout.tray] == []


def test_a_few_pieces_stand_singly_and_many_are_counted(view: BoardView, holding: Holding) -> None:
    view.show_spaces({"punjab": holding(troop=3, sepoy=9)})
    shown = [(token.id, token.n) for token, _ in view.board.spaces["punjab"].layout.placed]
    assert shown == [("troop", 1)] * 3 + [("sepoy", 9)]


def test_a_counted_marker_keeps_its_size_on_the_shelf(view: BoardView, holding: Holding) -> None:
    view.show_spaces({"punjab": holding()._replace(markers=(Marker("unrest", "unrest", 3, ""),))})
    [(token, box)] = view.board.spaces["punjab"].layout.placed
    assert (token.n, box.height()) == (3, token.height)


def test_bases_stand_on_the_printed_slots(view: BoardView, holding: Holding) -> None:
    view.show_spaces({"punjab": holding(league_base=1, revolutionaries_base=1)})
    item = view.board.spaces["punjab"]
    for slot, (_, box) in zip(item.site.slots, item.layout.placed, strict=True):
        assert slot.contains(box.center())
