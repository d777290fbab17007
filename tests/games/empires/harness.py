"""Positions of Empires of History in which the test gives every answer, the dice too."""

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from sandtable.games.empires import state

GAME = load_game("empires")
START_WARS = GAME.write(GAME.read({"game": "empires"}))["wars"]


class Play:
    def __init__(self, match):
        self.match = match

    @property
    def options(self):
        return {option.id.removeprefix("option:") for option in self.match.decision.options}

    def play(self, answers):
        """`+x` only checks that x is offered, and `-x` that it is not."""
        for word in answers.split():
            assert (word.lstrip("+-") in self.options) == (word[0] != "-"), (word, self.options)
            if word[0] not in "+-":
                self.match.choose(word if self.match.decision.option(word) else f"option:{word}")
        return self

    def until(self, nation, turn):
        """Everyone passes until then."""
        while (self.match.decision.faction, self["turn"]) != (nation, turn):
            self.match.choose("done")
        return self

    def __getitem__(self, name):
        return (self.match.position.tracks | self.match.position.flags)[name]

    def at_war(self, a, b):
        return state.at_war(self.match.position, a, b)

    @property
    def ceiling(self):
        return state.russian_ceiling(self.match.position)

    @property
    def log(self):
        return " ".join(line.text for line in self.match.log())


def empires(step, war="", turn=1, tracks=None, **keys):
    """A nation's step as referee. `war` adds wars to those of 1939, as `russia/germany`."""
    data = {
        "game": "empires",
        "step": step,
        "wars": START_WARS + [pair.split("/") for pair in war.split()],
        "tracks": {"turn": turn} | (tracks or {}),
    }
    return Play(Match(GAME, GAME.read(data | keys), Chance(0), typed=True))
