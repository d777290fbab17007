"""Small positions of Turkestan. Chance's answers are given by the test, in turn."""

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from sandtable.games.turkestan.forces import Forces
from tests.support import play
from tests.support.play import counts_in

GAME = load_game("turkestan")
DATA = GAME.data


class Play(play.Play):
    @property
    def forces(self):
        return Forces(DATA, self.position)

    def at(self, place):
        return super().at(DATA.hex_of.get(place, place))


def turkestan(text="", *, active="", again=False, holds="", options="", **keys):
    """`1803: 2 orenburg_infantry; hand_russia: agent`, with the `active` marker just drawn.

    Russia controls the ports, the places that it `holds` and those that its units are in. With
    `again`, a second such marker is in the pool.
    """
    spaces, boxes, held = {}, {}, {"krasnovodsk", "kazalinsk", *holds.split()}
    for name, row in counts_in(text, {}).items():
        at = DATA.hex_of.get(name, name)
        (spaces if at.isdigit() else boxes)[at] = row
        if at in DATA.prizes and next(iter(row)).startswith(DATA.russian):
            held.add(DATA.places[at].id)
    tracks = {"turn": 4, "great_game": 5} | {k: keys.pop(k) for k in DATA.tracks if k in keys}
    if active:
        boxes["pool" if active in DATA.russian else "set"] = {f"marker_{active}": 1 + again}
        tracks["khanate_picks"] = (1 + again) * (active not in DATA.russian)
    data = {"game": "turkestan", "phase": "operations", "spaces": spaces, "boxes": boxes}
    data |= {"tracks": tracks, "russian_places": sorted(held), "options": options.split()}
    game = Play(Match(GAME, GAME.read(data | keys), Chance(0), manual_chance=True))
    return game.play(f"marker_{active}") if active else game
