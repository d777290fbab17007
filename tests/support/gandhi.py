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
"""Short words for the text form and for the piece in an answer such as `punjab:league`."""


def described(text):
    """`punjab: 2 sepoy, protest; tracks: -1 unity` as counts by place and kind."""
    places = {}
    for clause in filter(str.strip, text.split(";")):
        names, items = clause.split(":")
        for item in items.split(","):
            *number, word = item.split()
            for name in names.split():
                places.setdefault(name, {})[SHORT.get(word, word)] = int(*number or [1])
    return places


class Play:
    """A match, with short ways to answer and to look."""

    def __init__(self, match):
        self.match = match

    @property
    def position(self):
        return self.match.position

    @property
    def decision(self):
        return self.match.decision

    @property
    def options(self):
        return {option.id for option in self.decision.options}

    @property
    def spaces(self):
        """The spaces on offer."""
        return self.options & SPACES

    @property
    def turn_over(self):
        """Whether the step that the match began with has ended."""
        return self.match.step_start > 0 or self.match.over

    def play(self, *answers):
        """Give answers in order. One string may hold several, and `x*3` is `x` three times.

        Three forms only look: `+x` must be offered, `-x` must not, and `=a,b` are all the spaces.
        """
        for word in " ".join(answers).split():
            answer, _, times = word.lstrip("+-=").partition("*")
            place, _, kind = answer.partition(":")
            if place in self.position.counts and kind in SHORT:
                answer = f"{place}:{SHORT[kind]}"
            for _ in range(int(times or 1)):
                context = (word, self.decision.prompt, sorted(self.options))
                if word[0] == "=":
                    assert self.spaces == set(filter(None, answer.split(","))), context
                else:
                    assert (answer in self.options) == (word[0] != "-"), context
                if word[0] not in "+-=":
                    self.match.choose(answer)
        return self

    def play_turn(self, answers):
        """Give answers that must take the first turn exactly to its end."""
        for answer in answers.split():
            assert not self.turn_over, f"the turn ended before {answer}"
            self.play(answer)
        assert self.turn_over, (self.decision.prompt, sorted(self.options))
        return self

    def count(self, place, kind):
        return self.position.counts[place][SHORT.get(kind, kind)]

    def track(self, name):
        """A track's value, or a space's level from -2 to 2."""
        return self.position.tracks[SHORT.get(name, name)]

    def log(self):
        return [line.text for line in self.match.log()]

    def changes(self):
        """All that differs from the start. Available and the spare markers follow from it."""
        old, new = self.match.start, self.position
        found = {"tracks": {name: new.tracks[name] - old.tracks[name] for name in TRACKS}}
        for place in (*GAME.board.by_id, "jail", "out_of_play"):
            found[place] = {k: n - old.counts[place][k] for k, n in new.counts[place].items()}
            found[place]["support"] = new.tracks.get(place, 0) - old.tracks.get(place, 0)
        found = {place: {k: n for k, n in row.items() if n} for place, row in found.items()}
        return {place: row for place, row in found.items() if row}


def position_data(text="", **places):
    """A position in the file format. Gandhi is in Mysore unless he is put elsewhere."""
    rows = described(text)
    for place, row in places.items():
        rows.setdefault(place, {}).update({SHORT.get(kind, kind): n for kind, n in row.items()})
    if not any("gandhi" in row for row in rows.values()):
        rows.setdefault("mysore", {})["gandhi"] = 1
    tracks = TRACKS | rows.pop("tracks", {})
    boxes = {box: rows.pop(box) for box in GAME.boxes if box in rows}
    spaces = {
        space: {
            "support": row.pop("support", 0),
            "markers": {kind: row.pop(kind) for kind in MARKERS if kind in row},
            "pieces": row,
        }
        for space, row in rows.items()
    }
    return {"game": "gandhi", "spaces": spaces, "boxes": boxes, "tracks": tracks}


def gandhi(text="", *, turn=None, card=None, dice=(), attended=False, **more):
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
    return Play(Match(GAME, start, Chance(0, tuple(dice)), seats=seats, attended=attended))
