"""What comes in the box of a COIN game: kinds of piece, and cards."""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Final, NamedTuple

AVAILABLE: Final = "available"
MARKERS: Final = "markers"
"""The box of markers not on the map. Files leave it out: it follows from the map."""

ACTIVE_OPPOSITION, PASSIVE_OPPOSITION, NEUTRAL, PASSIVE_SUPPORT, ACTIVE_SUPPORT = range(-2, 3)
LEVELS = {
    ACTIVE_OPPOSITION: "Active Opposition",
    PASSIVE_OPPOSITION: "Passive Opposition",
    NEUTRAL: "Neutral",
    PASSIVE_SUPPORT: "Passive Support",
    ACTIVE_SUPPORT: "Active Support",
}
"""A space's level is the track that bears the space's id."""
LEVEL_MARKERS = {
    ACTIVE_OPPOSITION: "active_opposition",
    PASSIVE_OPPOSITION: "passive_opposition",
    NEUTRAL: "neutral",
    PASSIVE_SUPPORT: "passive_support",
    ACTIVE_SUPPORT: "active_support",
}

UNSHADED: Final = "unshaded"
SHADED: Final = "shaded"


@dataclass(slots=True)
class Kind:
    """A kind of piece or, with no faction, of marker."""

    id: str
    name: str
    plural: str
    one: str
    """`a Sepoy`."""
    faction: str = ""
    reverse_of: str = ""
    """The kind that it is placed as and counts as off the map, if it is that kind's other side."""
    base: bool = False
    leader: bool = False
    stock: str = field(init=False)
    """The kind that it counts as off the map."""
    home: str = field(init=False)
    """The box that it comes from."""

    def __post_init__(self) -> None:
        self.stock = self.reverse_of or self.id
        self.home = AVAILABLE if self.faction else MARKERS

    def some(self, n: int) -> str:
        return self.one if n == 1 else f"{n} {self.plural}"


_Names = tuple[tuple[str, str], ...]


def _either(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}"


class PieceGroup(tuple[str, ...]):
    """Kinds that a rule names together, such as cubes. `a | b` is either."""

    name: str
    plural: str
    _parts: _Names = ()
    """The name and plural of each group that `|` made it of."""

    def __new__(cls, name: str, *kinds: str, plural: str | None = None) -> "PieceGroup":
        """An empty `plural` marks a proper name."""
        group = super().__new__(cls, kinds)
        group.name, group.plural = name, f"{name}s" if plural is None else plural
        return group

    def __or__(self, other: "PieceGroup") -> "PieceGroup":
        return _joined(
            self._parts or ((self.name, self.plural),),
            other._parts or ((other.name, other.plural),),
            self + other,
        )

    def some(self, n: int) -> str:
        if not self.plural:
            return self.name
        if n != 1:
            return f"{n} {self.plural}"
        return f"an {self.name}" if self.name[0] in "AEIOUaeiou" else f"a {self.name}"


@lru_cache(maxsize=512)
def _joined(first: _Names, second: _Names, kinds: tuple[str, ...]) -> PieceGroup:
    parts = first + second
    plural = _either([plural or name for name, plural in parts])
    group = PieceGroup(_either([name for name, _ in parts]), *kinds, plural=plural)
    group._parts = parts
    return group


class Card(NamedTuple):
    """An Event card or, with no order, a card that brings on a scoring round."""

    id: str
    title: str
    art: str
    order: tuple[str, ...]
    texts: dict[str, str]
    rulings: dict[str, str]
    period: str
    """The years that it belongs to, in a game that can stack its deck by them."""
    icons: dict[str, str]
    """By faction, the mark under its symbol, which only non-players heed."""
    history: str = ""
    non_players: str = ""
    """What non-players do differently on this card."""


@cache
def resources_of(faction: str) -> str:
    """The track of a faction's Resources."""
    return f"{faction}_resources"
