"""Small positions of Liberty or Death, played in the game's own words.

    game = liberty("virginia: pfort, -1 support; tracks: 3 patriots", turn="patriots")
    game.play_turn("op:rally virginia place:3 done done end")
    assert game.changes() == described("virginia: 3 militia; tracks: -1 patriots")

Among the tracks, a faction's name stands for its Resources.
"""

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from tests.support.coin import CoinPlay, spaces_data
from tests.support.play import counts_in

GAME = load_game("liberty")
MARKERS = ("propaganda", "raid", "blockade")
LEADERS = [kind.id for kind in GAME.kinds.values() if kind.leader]
TRACKS = {f"{faction}_resources": 10 for faction in GAME.factions} | {"treaty_of_alliance": 1}
SHORT = {
    "regular": "british_regular",
    "bfort": "british_fort",
    "cont": "continental",
    "militia": "militia_underground",
    "active": "militia_active",
    "pfort": "patriot_fort",
    "freg": "french_regular",
    "party": "war_party_underground",
    "seen": "war_party_active",
    "treaty": "treaty_of_alliance",
} | {faction: f"{faction}_resources" for faction in GAME.factions}


def described(text):
    return counts_in(text, SHORT)


class Play(CoinPlay):
    short = SHORT
    boxes = ("casualties", "unavailable")

    def play_turn(self, answers):
        """A last word `end` declines any further space and any Special Activity."""
        if answers.split()[-1:] != ["end"]:
            return super().play_turn(answers)
        self.play(*answers.split()[:-1])
        while not self.turn_over and self.decision.purpose in ("select", "special"):
            self.play("done")
        return super().play_turn("")


def position_data(text=""):
    """A position in the file format, with only the Leaders that it names in play."""
    rows = described(text)
    tracks = TRACKS | rows.pop("tracks", {})
    idle = {each: 1 for each in LEADERS if not any(each in row for row in rows.values())}
    boxes = {box: rows.pop(box) for box in GAME.boxes if box in rows} | {"out_of_play": idle}
    boxes.pop("available", None)  # a Leader named there gets there with all else that is spare
    tracks["fni"] = sum(row.get("blockade", 0) for s, row in rows.items() if s != "west_indies")
    spaces = spaces_data(rows, MARKERS)
    return {"game": "liberty", "spaces": spaces, "boxes": boxes, "tracks": tracks}


def liberty(text="", *, turn=None, card=None, dice=(), interactive=False, **more):
    """Start a match on an otherwise empty map, after the Treaty, with 10 Resources each.

    `turn` is first to act on `card`: by default that card has it first, and on any other those
    ahead of it are Ineligible. Each other keyword is a key of the file format.
    """
    data = position_data(text)
    events = [each for each in GAME.deck.values() if each.order]
    if card is None:
        card = next(each.id for each in events if each.order[0] == (turn or "british"))
    if turn and "deck" not in more:
        order = GAME.deck[str(card)].order
        data["eligible"] = list(order[order.index(turn) :])
    if "brilliant_strokes" not in more:
        data["stroke"] = "declined"
    rest = [int(each.id) for each in events if each.id != str(card)][-6:]
    data["deck"] = [int(card), *rest, 98 if int(card) == 97 else 97]
    return Play(
        Match(GAME, GAME.read(data | more), Chance(0, tuple(dice)), interactive=interactive)
    )
