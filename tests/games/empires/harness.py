"""Positions of Empires of History in which the test gives every answer, the dice too."""

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from sandtable.games.empires import state
from tests.support import play

GAME = load_game("empires")
START_WARS = GAME.write(GAME.read({"game": "empires"}))["wars"]


class Play(play.Play):
    def option_id(self, word):
        return word if word in self.options else f"option:{word}"

    def until(self, nation, turn):
        """Everyone passes until then."""
        while (self.match.decision.faction, self["turn"]) != (nation, turn):
            self.match.choose("done")
        return self

    def at_war(self, a, b):
        return state.at_war(self.position, a, b)

    @property
    def ceiling(self):
        return state.russian_ceiling(self.position)


def empires(step, war="", turn=1, tracks=None, **keys):
    """A nation's step as referee. `war` adds wars to those of 1939, as `russia/germany`."""
    data = {
        "game": "empires",
        "step": step,
        "wars": START_WARS + [pair.split("/") for pair in war.split()],
        "tracks": {"turn": turn} | (tracks or {}),
    }
    return Play(Match(GAME, GAME.read(data | keys), Chance(0), manual_chance=True))
