"""Small positions of Nights of Fire. Chance's answers are given by the test, in turn."""

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from tests.support import play
from tests.support.play import counts_in

GAME = load_game("budapest")
TRACKS = {"morale": 23, "prestige": 30, "readiness": 3, "momentum": 0, "round": 1}
_STANDING_ARMY = "budafok: 5 residents, 3 workers"


class Play(play.Play):
    def size(self, place):
        return sum(self.at(place).values())


def budapest(text="", *, army=True, **keys):
    """`var: regiment, 2 snipers; hand_soviet: storm`, in the Soviet's turn unless `keys` say not.

    With `army`, enough insurgents stand far away to keep the city from surrendering.
    """
    places = counts_in(f"{text}; {_STANDING_ARMY * army}", {})
    spaces = {name: places.pop(name) for name in list(places) if name in GAME.board.by_id}
    markers = {
        name: {k: row.pop(k) for k in ("barricade", "rubble") if k in row}
        for name, row in spaces.items()
    }
    tracks = TRACKS | {name: keys.pop(name) for name in TRACKS if name in keys}
    data = {
        "game": "budapest",
        "phase": "operations",
        "up": "soviet",
        "boxes": places,
        "tracks": tracks,
    }
    data["spaces"] = {
        name: {"pieces": row, "markers": markers[name]} for name, row in spaces.items()
    }
    return Play(Match(GAME, GAME.read(data | keys), Chance(0), manual_chance=True))
