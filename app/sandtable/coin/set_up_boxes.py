"""What a shipped set-up has off the map once piece counts or set-ups have been corrected."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from sandtable.coin.components import AVAILABLE, Kind

_GIVES_WAY = "out_of_play"


def fit_boxes(
    kinds: Mapping[str, Kind],
    forces: Mapping[str, int],
    setup: dict[str, Any],
    corrected: Collection[str],
) -> dict[str, Any]:
    """Available takes whatever is left. Too few pieces are made up from our Out of Play."""
    boxes = {name: box for name, box in _inside(setup.get("boxes")).items() if name != AVAILABLE}
    used = pieces_in(kinds, setup | {"boxes": boxes})
    for kind, count in _inside(boxes.get(_GIVES_WAY)).items():
        ours = {"boxes", f"boxes.{_GIVES_WAY}", f"boxes.{_GIVES_WAY}.{kind}"}.isdisjoint(corrected)
        if ours and used[kind] > forces[kind] and not kinds[kind].leader:
            left = max(0, count - used[kind] + forces[kind])
            boxes[_GIVES_WAY] = boxes[_GIVES_WAY] | {kind: left}
    return setup | {"boxes": boxes} if isinstance(setup.get("boxes"), dict) else setup


def pieces_in(kinds: Mapping[str, Kind], setup: Mapping[str, Any]) -> Counter[str]:
    """How many of each stock a position's file has on the map and in its boxes."""
    rows = [_inside(space).get("pieces") for space in _inside(setup.get("spaces")).values()]
    used = Counter[str]()
    for row in (*rows, *_inside(setup.get("boxes")).values()):
        for kind, count in _inside(row).items():
            if kind in kinds and isinstance(count, int):
                used[kinds[kind].stock] += count
    return used


def _inside(node: object) -> dict[str, Any]:
    """The set-up has not been checked yet, so anything may stand where an object should."""
    return node if isinstance(node, dict) else {}
