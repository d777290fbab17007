"""The lines of a review's chart, and the scales that they are drawn to."""

from collections.abc import Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtGui import QColor

from sandtable.bots.coach.review import Moment
from sandtable.core.game import Game
from sandtable.ui.basics import theme


class Curve(NamedTuple):
    factions: tuple[str, ...]
    name: str
    values: tuple[float, ...]
    dashed: bool
    """Whether an earlier faction has nearly its colour."""


def chance_curves(
    game: Game, sides: Sequence[tuple[str, ...]], moments: Sequence[Moment]
) -> list[Curve]:
    """In per cent, one for each side."""
    return [
        _curve(game, side, [100 * m.chances.get(side[0], 0) for m in moments]) for side in sides
    ]


def margin_curves(
    game: Game, sides: Sequence[tuple[str, ...]], moments: Sequence[Moment]
) -> list[Curve]:
    return [_curve(game, side, [m.margins.get(side[0], 0) for m in moments]) for side in sides]


def _curve(game: Game, factions: tuple[str, ...], values: Sequence[float]) -> Curve:
    """A side goes by its first faction's name."""
    style = game.about.faction(factions[0])
    earlier = game.about.factions[: game.about.factions.index(style)]
    dashed = any(_alike(style.colour, other.colour) for other in earlier)
    name = style.short + " side" * (len(factions) > 1)
    everyone = len(factions) == len(game.factions)
    return Curve(factions, "Everyone" if everyone else name, tuple(values), dashed)


def _alike(first: str, second: str) -> bool:
    a, b = QColor(first), QColor(second)
    return abs(a.red() - b.red()) + abs(a.green() - b.green()) + abs(a.blue() - b.blue()) < 70


def ink_of(game: Game, faction: str) -> QColor:
    """The faction's colour, as light or as dark as a thin line needs in this theme."""
    ink = QColor(game.about.faction(faction).colour)
    if theme.is_light() and ink.lightness() > 180:
        return QColor("#454b58")  # a darkened white would be taken for a brown
    lightness = min(ink.lightness(), 112) if theme.is_light() else max(ink.lightness(), 125)
    return QColor.fromHsl(ink.hslHue(), ink.hslSaturation(), lightness)


def ticks_for(curves: Sequence[Curve], most: int) -> range:
    """Round values from at most the lowest to at least the highest, zero among them."""
    values = [0, *(value for curve in curves for value in curve.values)]
    low, high = min(values), max(*values, 1)
    steps = (base * 10**power for power in count() for base in (1, 2, 5))
    step = next(each for each in steps if ceil(high / each) - floor(low / each) <= most)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def spread(wanted: Sequence[float], pitch: float, top: float, foot: float) -> list[float]:
    """Heights near the wanted ones, which are in order, that are at least `pitch` apart."""
    heights: list[float] = []
    for height in wanted:
        heights.append(max(height, heights[-1] + pitch if heights else top))
    for index in reversed(range(len(heights))):
        heights[index] = min(heights[index], foot)
        foot = heights[index] - pitch
    return heights
