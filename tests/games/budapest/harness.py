"""Small positions of Nights of Fire. Chance's answers are given by the test, in turn."""

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game

GAME = load_game("budapest")
TRACKS = {"morale": 23, "prestige": 30, "readiness": 3, "momentum": 0, "round": 1}
_STANDING_ARMY = "budafok: 5 residents, 3 workers"


def _places(text):
    places = {}
    for clause in filter(str.strip, text.split(";")):
        names, items = clause.split(":")
        for *number, kind in map(str.split, items.split(",")):
            for name in names.split():
                places.setdefault(name, {})[kind] = int(*number or [1])
    return places


class Play:
    def __init__(self, match):
        self.match = match

    @property
    def options(self):
        return {option.id for option in self.match.decision.options}

    def play(self, answers):
        """`+x` only checks that x is offered, and `-x` that it is not."""
        for word in answers.split():
            assert (word.lstrip("+-") in self.options) == (word[0] != "-"), (word, self.options)
            if word[0] not in "+-":
                self.match.choose(word)
        return self

    def at(self, place):
        return {kind: n for kind, n in self.match.position.counts[place].items() if n}

    def size(self, place):
        return sum(self.at(place).values())

    def __getitem__(self, track):
        return self.match.position.tracks[track]


def budapest(text="", *, army=True, **keys):
    """`var: regiment, 2 snipers; hand_soviet: storm`, in the Soviet's turn unless `keys` say not.

    With `army`, enough insurgents stand far away to keep the city from surrendering.
    """
    places = _places(f"{text}; {_STANDING_ARMY * army}")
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
    return Play(Match(GAME, GAME.read(data | keys), Chance(0), typed=True))
