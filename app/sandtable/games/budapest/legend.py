"""What the marks on the map and on the blocks mean."""

from functools import lru_cache

from sandtable.core.display import Marker
from sandtable.games.budapest import wording
from sandtable.games.budapest.components import DISABLED, OBSTACLES, UNKNOWN_BLOCK
from sandtable.games.budapest.data import BudapestData

BLOCKED = Marker(
    "blocked",
    "blocked",
    1,
    "Garrison Blocked",
    "A revealed armed insurgent is here, so this Garrison does not lower Morale.",
)
_MARKS = {
    "icons/sectors": (
        "The three colours",
        "They are the sectors: Buda, North Pest and South Pest. A Regiment never leaves its own.",
    ),
    "emblem_soviet": ("Staging area", "A sector's Regiments start here. No other piece may enter."),
    "icons/flee_cost": (
        "A number in a circle",
        "A civilian needs this many ops to Flee from here.",
    ),
    "objective": ("A red star", "The district has an objective, so it can hold a Garrison."),
    "icons/bridge": ("A bridge", "Districts on opposite banks are adjacent only by a bridge."),
    "soldiers": ("A dark block", "It is hidden. The Soviet sees only a flag."),
    "soldiers_revealed": ("A pale block", "It is revealed until the round ends."),
    "block_wounded": ("A drop of blood", "The insurgent is wounded. One more hit kills it."),
    "icons/armed": ("A rifle at a block's foot", "It is armed, so it can Attack and Block."),
    "icons/mobile": ("Arrows at a block's foot", "It can Move."),
}


def marker(data: BudapestData, kind: str) -> Marker:
    return Marker(kind, kind, 1, wording.name_of(data, kind), wording.help_of(data, kind))


@lru_cache(maxsize=32)
def legend(data: BudapestData) -> tuple[Marker, ...]:
    marks = (Marker(art, art, 1, *words) for art, words in _MARKS.items())
    icons = {
        block.type.icon: kind for kind, block in data.blocks.items() if kind in data.insurgents
    }
    signs = (
        Marker(kind, kind, 1, f"The {name} icon", f"With a card of this icon, it can {name}.")
        for icon, kind in icons.items()
        for name in [wording.ICONS[icon]]
    )
    others = (marker(data, kind) for kind in (UNKNOWN_BLOCK, *OBSTACLES, *DISABLED.values()))
    return (*marks, *signs, *others, BLOCKED)
