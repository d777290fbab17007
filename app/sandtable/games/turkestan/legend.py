"""The markers and the printed marks of the map, each with what it means."""

from sandtable.core.display import Marker
from sandtable.games.turkestan.components import FACTIONS, RAILHEAD, SIDE_NAME
from sandtable.games.turkestan.odds import MEANING

UNSUPPLIED = Marker(
    "unsupplied",
    "unsupplied",
    1,
    "Out of supply",
    "These Russians attack at half strength, and may lose a unit at the end of the turn.",
)
END_OF_THE_LINE = Marker(RAILHEAD, RAILHEAD, 1, "Railhead", "The railroad is built as far as here.")
HELD = {
    side: Marker(
        "control",
        f"flag_{side}",
        1,
        f"Held by {SIDE_NAME[side]}",
        "That side was the last to enter this fortress or port.",
    )
    for side in FACTIONS
}
PRINTED = {
    "orenburg_infantry": (
        "A counter",
        "The large figure is its strength, and the small one its movement points. "
        "Russian counters are square, the Khanates' are rounded, and foreign ones have "
        "cut corners.",
    ),
    "key_stack": (
        "A stack",
        "The figure on black is the strength of all its counters together. Rest the "
        "mouse on it to spread them out.",
    ),
    "key_fortress": ("A fortress", "It doubles its defenders, and is taken by entering it."),
    "key_port": ("A port", "It supplies Russians. Russia loses its victory points if it falls."),
    "key_base": ("A base", "New units appear here. It cannot be attacked, or entered by others."),
    "key_value": ("Victory points", "The place beside it is worth this many."),
    "key_route": ("The railroad's route", "Russia may build along it under the optional rule."),
    "key_steppe": ("Steppe", "Steppe costs 1 movement point to enter."),
    "key_oasis": ("Oasis", "An oasis costs 1 movement point to enter."),
    "key_river": ("River", "It costs 1 movement point to enter, whatever the terrain."),
    "key_desert": ("Desert", "Desert costs 2 movement points to enter."),
    "key_mountain": (
        "Mountain",
        "A mountain costs 3 movement points to enter. An attack on it is one column worse.",
    ),
}
LEGEND = (
    *(Marker(art, art, 1, *words) for art, words in PRINTED.items()),
    *HELD.values(),
    UNSUPPLIED,
    END_OF_THE_LINE,
    *(
        Marker(code, f"key_{code.lower()}", 1, f"{code} on the combat table", f"{words}.")
        for code, words in MEANING.items()
    ),
)
