"""What one game's map consists of. A map is one `Design`; the rest of the package is general.

Places are (longitude, latitude). Lengths are map units: pixels when the map fills a large window.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Place = tuple[float, float]
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Conic:
    """A conic projection, fitted to the playing area."""

    meridian: float
    parallels: tuple[float, float]
    widen: Mapping[float, float]
    """Magnification by longitude, to give crowded parts more room."""
    heighten: Mapping[float, float]
    """Magnification by latitude."""


@dataclass(frozen=True)
class Pinned:
    """A rubber sheet: each place is pinned to a point of the map, and the rest bends to follow."""

    pins: Mapping[Place, tuple[float, float]]


@dataclass(frozen=True)
class Tint:
    """How one class of region is coloured."""

    fill: str
    edge: str
    hatched: bool = False


@dataclass(frozen=True)
class Region:
    """A space with an area. `name_at` also says which cell between the borders it is."""

    name: str
    """As printed; a newline breaks it."""
    name_at: Place
    shelf: int = 2
    """How many markers stand in the row under the name. The others stand with the pieces."""
    pieces_at: Place | None = None
    """Where pieces gather, if not just under the name."""


@dataclass(frozen=True)
class City:
    """A space drawn as a disc, which must touch all its neighbours."""

    centre: Place
    radius: float = 46
    plate: Literal["above", "below"] = "below"
    plate_shift: float = 0
    """How far to the right the plate is moved, to keep it off a small neighbour."""


@dataclass(frozen=True)
class Inset:
    """A region drawn as a framed map of its own, which shows the places of its `Region`."""

    box: Box
    centre: Place
    degrees_wide: float


@dataclass(frozen=True)
class Route:
    """A space drawn as a line. Borders that pass close to it are drawn onto it."""

    through: Sequence[Place]
    badge: float = 0.5
    """How far along the visible line its value is printed."""


@dataclass(frozen=True)
class Town:
    """A junction: all spaces that meet here are adjacent."""

    at: Place
    name_offset: tuple[float, float]


@dataclass(frozen=True)
class Caption:
    """The name of something that is not played on."""

    text: str
    at: Place
    style: Literal["sea", "land"] = "land"
    size: float = 13
    angle: float = 0


@dataclass(frozen=True)
class Legend:
    """The title box. A row's symbol is a tint, an art file or one of the printed signs.

    Several tints joined by `|` share one swatch.
    """

    title: str
    subtitle: str
    box: Box
    columns: Sequence[Sequence[tuple[str, str]]]


@dataclass(frozen=True)
class Design:
    """Everything about a map that is not in the game's board.json."""

    size: tuple[int, int]
    """The part that is always in view when the map is fitted to the window."""
    bleed: int
    """How far the picture goes on to the left and right, for wider windows."""
    projection: Conic | Pinned
    countries: Sequence[str]
    """The modern countries that together are the playing area."""
    borders: Sequence[Sequence[Place]]
    regions: Mapping[str, Region]
    cities: Mapping[str, City]
    tints: Mapping[str, Tint]
    """By a space's kind in board.json, or by its kind and a true flag, as in `province+muslim`.

    A space's id here gives it a tint of its own.
    """
    italic_kinds: Sequence[str]
    captions: Sequence[Caption]
    legend: Legend
    compass: Place
    limit: Sequence[Place] = ()
    """A ring around the part of the countries that is played on, if not all of them is."""
    relief: float = 1
    """The strength of the hill shading, which is coarse where the map is much magnified."""
    frontiers: bool = True
    """Whether modern frontiers are drawn outside the playing area."""
    routes: Mapping[str, Route] = field(default_factory=dict)
    towns: Mapping[str, Town] = field(default_factory=dict)
    insets: Mapping[str, Inset] = field(default_factory=dict)
