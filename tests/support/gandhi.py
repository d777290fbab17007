"""Small positions of Gandhi, played in the game's own words.

    game = gandhi(east_bengal={"revolutionaries_base": 1}, turn="revolutionaries")
    game.play("op:rally", "east_bengal", "place:2", "done")
    assert game.count("east_bengal", "guerrilla_underground") == 2

A position, or a change in one, can also be a line of text:

    game = gandhi("punjab: 2 sepoy, protest, -1 support; jail: gandhi; tracks: 1 unity")
    assert game.changes() == described("punjab: -1 protest, +1 support")
"""

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import TABLE, Seat
from sandtable.files.catalogue import load_game
from tests.support.coin import CoinPlay, spaces_data
from tests.support.play import counts_in

GAME = load_game("gandhi")
SPACES = frozenset(GAME.board.by_id)
RAILWAYS = frozenset(space for space in SPACES if space.startswith("rail_"))
MARKERS = ("protest", "unrest", "strike", "muslim_state")
TRACKS = {"unity": 3, "restraint": 4, "raj_resources": 20, "revolutionaries_resources": 10}
SHORT = {
    "congress": "congress_activist",
    "league": "league_activist",
    "guerrilla": "guerrilla_underground",
    "active": "guerrilla_active",
    "hideout": "revolutionaries_base",
    "state": "muslim_state",
    "raj": "raj_resources",
    "funds": "revolutionaries_resources",
}


def described(text):
    return counts_in(text, SHORT)


class Play(CoinPlay):
    short = SHORT
    boxes = ("jail", "out_of_play")


def position_data(text="", **places):
    """A position in the file format. Gandhi is in Mysore unless he is put elsewhere."""
    rows = described(text)
    for place, row in places.items():
        rows.setdefault(place, {}).update({SHORT.get(kind, kind): n for kind, n in row.items()})
    if not any("gandhi" in row for row in rows.values()):
        rows.setdefault("mysore", {})["gandhi"] = 1
    tracks = TRACKS | rows.pop("tracks", {})
    boxes = {box: rows.pop(box) for box in GAME.boxes if box in rows}
    spaces = spaces_data(rows, MARKERS)
    return {"game": "gandhi", "spaces": spaces, "boxes": boxes, "tracks": tracks}


def gandhi(text="", *, turn=None, card=None, dice=(), interactive=False, **more):
    """Start a match on an otherwise empty map, with every spare piece Available.

    `turn` is first to act on `card`: by default that card has it first, and on any other those
    ahead of it are Ineligible. There is no Viceroy. Each other keyword is a space, a box or
    `tracks` with its contents, one track, or a key of the file format such as `viceroy`, `deck`,
    `phase`, `acted` or `non_players`.
    """
    places = {key: more.pop(key) for key in list(more) if key in (*SPACES, *GAME.boxes, "tracks")}
    data = position_data(text, **places)
    data["tracks"] |= {name: more.pop(name) for name in TRACKS if name in more}
    events = [each for each in GAME.deck.values() if each.order]
    if card is None:
        card = next(each.id for each in events if each.order[0] == (turn or "raj"))
    if turn and "deck" not in more:
        order = GAME.deck[str(card)].order
        data["eligible"] = list(order[order.index(turn) :])
    rest = [int(each.id) for each in events if each.id != str(card)][-6:]
    data["deck"] = [int(card), *rest, 79 if more.get("viceroy") != 79 else 78]
    start = GAME.read(data | more)
    seats = {faction: Seat(TABLE) for faction in more.get("non_players", ())}
    return Play(Match(GAME, start, Chance(0, tuple(dice)), seats=seats, interactive=interactive))
