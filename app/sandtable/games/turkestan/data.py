"""One edition's map, units and charts, and the counters and tracks that follow from them."""

from collections.abc import Container
from functools import partial
from typing import NamedTuple

from sandtable.core.board import Board, Space
from sandtable.core.decision import Option
from sandtable.core.edition import Edition
from sandtable.core.facts import House
from sandtable.core.tracks import TrackLimits
from sandtable.core.wording import capital
from sandtable.files.corrections import read_data
from sandtable.files.locations import RESOURCES
from sandtable.files.validation import parse
from sandtable.games.turkestan.components import (
    ASIDE,
    BRITISH,
    CUP,
    DRAWN,
    FACE_DOWN,
    HAND,
    HOLY_WAR,
    INDEX,
    KAUFMANN,
    KHANATE_PICKS,
    KHANATE_SET,
    KHANATES,
    LAST_TURN,
    OP,
    POOL,
    RAIL_TARGET,
    RAILHEAD,
    RUSSIA,
    STOCK,
    TARGET,
    TURN,
)
from sandtable.games.turkestan.data_checks import read_corrected
from sandtable.games.turkestan.data_format import TurkestanFile
from sandtable.games.turkestan.hex_names import hex_name
from sandtable.games.turkestan.house_rules import KHANATE_MARKERS

FOLDER = RESOURCES / "turkestan"
_PROPER_NOUNS = ("cossack", "brigade")
_ADJECTIVES = {"persia": "Persian", "afghanistan": "Afghan", BRITISH: "British"}


class Unit(NamedTuple):
    """A kind of counter."""

    sub: str
    type: str
    name: str
    strength: int
    move: int
    field: bool
    stock: int


class TurkestanData:
    """Nothing changes it once it is built, so a cache may have it as a key."""

    def __init__(self, edition: Edition) -> None:
        shipped = edition._replace(corrections=())
        form = read_data("turkestan", shipped, "board.json", partial(parse, TurkestanFile))
        self.printed_types = form.unit_types
        """What the counters' pictures show."""
        if edition.corrections:
            form = read_data("turkestan", edition, "board.json", partial(read_corrected, form))
        self.house = House(edition)
        self.places = {place.hex: place for place in form.places}
        self.hex_of = {place.id: place.hex for place in form.places}
        self.fortresses = tuple(at for at, place in self.places.items() if place.kind == "fortress")
        self.prizes = tuple(at for at, place in self.places.items() if place.kind != "base")
        """The fortresses and ports: the places that can change hands."""
        self.bases = {place.home: at for at, place in self.places.items() if place.kind == "base"}
        self.route = tuple(form.route)
        self.subs = {sub.id: sub for sub in form.sub_commands}
        self.types, self.incidents = form.unit_types, form.incidents
        self.outfitting = form.outfitting
        self.columns, self.results = form.columns, form.results
        self.river = {at: name for name, hexes in form.rivers.items() for at in hexes}

        land = {terrain.sign: name for name, terrain in form.terrain.items() if terrain.cost}
        self.terrain = {
            f"{column:02}{row:02}": land[sign]
            for row, signs in enumerate(form.rows, 1)
            for column, sign in enumerate(signs, 1)
            if sign in land
        }
        self.cost = {
            at: 1 if at in self.river else form.terrain[kind].cost or 0
            for at, kind in self.terrain.items()
        }
        self.around = {at: _around(at, self.terrain) for at in sorted(self.terrain)}
        named = {at: place.name for at, place in self.places.items()}
        self.names = {
            at: hex_name(at, "river" if at in self.river else self.terrain[at], named)
            for at in self.around
        }
        self.board = Board(
            Space(at, self.names[at], self.terrain[at], near, self.cost[at])
            for at, near in self.around.items()
        )
        self.hex_options = {
            at: Option(at, capital(name) + f" ({at})" * (at not in named), space=at)
            for at, name in self.names.items()
        }
        self.zone = {
            at: frozenset(near).difference(self.fortresses) for at, near in self.around.items()
        }
        """The zone of control of a field unit in each hex."""
        self.ratios = [tuple(map(int, column.split(":"))) for column in self.columns]

        self.russian = tuple(sub.id for sub in self.subs.values() if sub.group == "russian")
        self.khans = tuple(sub.id for sub in self.subs.values() if sub.group == "khanate")
        self.russian_bases = frozenset(self.bases[sub] for sub in self.russian)
        types = self.types
        self.units = {
            f"{sub.id}_{kind}": Unit(
                sub.id,
                kind,
                f"{_ADJECTIVES.get(sub.id, sub.name)} "
                f"{types[kind].name if kind in _PROPER_NOUNS else types[kind].name.lower()}",
                types[kind].strength,
                types[kind].move,
                kind not in ("garrison", "engineer"),
                n,
            )
            for sub in self.subs.values()
            for kind, n in sub.units.items()
        }
        self.field_units = frozenset(kind for kind, unit in self.units.items() if unit.field)
        self.raised_by = {
            side: [kind for kind, unit in self.units.items() if unit.sub in subs]
            for side, subs in ((RUSSIA, self.russian), (KHANATES, self.khans))
        }
        self.homes = {
            sub: [at for at, place in self.places.items() if place.home == sub] for sub in self.subs
        }
        self.counters = {kind: unit.stock for kind, unit in self.units.items()} | {KAUFMANN: 1}
        self.marker = {sub: f"marker_{sub}" for sub in (*self.subs, HOLY_WAR)}
        self.activates = {marker: sub for sub, marker in self.marker.items()}
        self.command_markers = {
            marker: 1 + (sub in (*self.russian, BRITISH)) for sub, marker in self.marker.items()
        }
        self.boxes = (
            {STOCK: tuple(self.counters)}
            | dict.fromkeys((CUP, *HAND.values()), (*self.incidents, FACE_DOWN))
            | dict.fromkeys((ASIDE, POOL, KHANATE_SET, DRAWN), tuple(self.command_markers))
        )
        self.tracks = {
            TURN: TrackLimits("Turn", 1, 8, 1),
            LAST_TURN: TrackLimits("Last turn", 1, 8, 8),
            INDEX: TrackLimits("Great Game index", 0, 10, 0),
            OP[RUSSIA]: TrackLimits("Russian OP", 0, 15, 0),
            OP[KHANATES]: TrackLimits("Khanate OP", 0, 15, 0),
            RAILHEAD: TrackLimits("Railroad hexes built", 0, len(self.route), 0),
            KHANATE_PICKS: TrackLimits(
                "Khanate markers in the pool", 0, self.house[KHANATE_MARKERS], 0
            ),
            TARGET: TrackLimits("Russia's target", 0, 40, 16),
            RAIL_TARGET: TrackLimits("Target with the railroad", 0, 40, 10),
        }

    def name_of(self, kind: str) -> str:
        if kind in self.units:
            return self.units[kind].name
        if sub := self.activates.get(kind):
            return self.subs[sub].name if sub in self.subs else "Holy War"
        return "Incident marker" if kind == FACE_DOWN else kind.replace("_", " ").title()


def _around(at: str, land: Container[str]) -> tuple[str, ...]:
    """Hexes are flat-topped, and even columns lie half a hex further south."""
    column, row = int(at[:2]), int(at[2:])
    upper = row - column % 2
    near = [(column, row - 1), (column, row + 1)]
    near += [(column + side, upper + down) for side in (-1, 1) for down in (0, 1)]
    return tuple(sorted(name for c, r in near if (name := f"{c:02}{r:02}") in land))
