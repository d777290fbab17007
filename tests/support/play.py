"""A COIN match played in the game's own words, and positions as lines of text."""

from typing import ClassVar

from sandtable.coin.eligibility import next_status_of
from sandtable.core.commands import SetFlag


def counts_in(text, short):
    """`punjab: 2 sepoy, protest; tracks: -1 unity` as counts by place and kind."""
    places = {}
    for clause in filter(str.strip, text.split(";")):
        names, items = clause.split(":")
        for item in items.split(","):
            *number, word = item.split()
            for name in names.split():
                places.setdefault(name, {})[short.get(word, word)] = int(*number or [1])
    return places


class Play:
    """A match, with short ways to answer and to look."""

    short: ClassVar[dict[str, str]] = {}
    """Short words for the text form and for the piece in an answer such as `punjab:league`."""
    boxes: ClassVar[tuple[str, ...]] = ()
    """The boxes whose changes count."""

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
        return self.options & set(self.match.game.board.by_id)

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
            if place in self.position.counts and kind in self.short:
                answer = f"{place}:{self.short[kind]}"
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
        return self.position.counts[place][self.short.get(kind, kind)]

    def track(self, name):
        """A track's value, or a space's level from -2 to 2."""
        return self.position.tracks[self.short.get(name, name)]

    def log(self):
        return [line.text for line in self.match.log()]

    def changes(self, position=None):
        """All that differs from the start. Available and the spare markers follow from it."""
        game, old, new = self.match.game, self.match.start, position or self.position
        found = {"tracks": {name: new.tracks[name] - old.tracks[name] for name in game.tracks}}
        for place in (*game.board.by_id, *self.boxes):
            found[place] = {k: n - old.counts[place][k] for k, n in new.counts[place].items()}
            found[place]["support"] = new.tracks.get(place, 0) - old.tracks.get(place, 0)
        found = {place: {k: n for k, n in row.items() if n} for place, row in found.items()}
        return {place: row for place, row in found.items() if row}

    def settled_eligibility(self):
        """Each `faction=status` that has been fixed for the next card."""
        commands = [command for beat in self.match.history for command in beat.commands]
        return {
            f"{faction}={command.new}"
            for faction in self.match.game.factions
            for command in commands
            if isinstance(command, SetFlag)
            and command.name == next_status_of(faction)
            and command.new
        }

    def check(self, case, opening=""):
        """Play a case of a table to the end of its step, and compare all that it changed."""
        self.play_turn(f"{opening} {case['play']}")
        starts = [index for index, beat in enumerate(self.match.history) if beat.option is None]
        end = self.match.position_at(starts[1]) if starts[1:] else self.position
        assert self.changes(end) == counts_in(case["then"], self.short)
        assert self.settled_eligibility() == set(case["next"].split())
