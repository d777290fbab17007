"""A match played in the game's own words, and positions as lines of text."""

from typing import ClassVar

from sandtable.core.log import merged
from sandtable.session.local import LocalSession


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

    def option_id(self, word):
        """The option that a test's word stands for."""
        place, _, kind = word.partition(":")
        if place in self.position.counts and kind in self.short:
            return f"{place}:{self.short[kind]}"
        return word

    def play(self, *answers):
        """Give answers in order. One string may hold several, and `x*3` is `x` three times.

        Three forms only look: `+x` must be offered, `-x` must not, and `=a,b` are all the spaces.
        """
        for word in " ".join(answers).split():
            short, _, times = word.lstrip("+-=").partition("*")
            for _ in range(int(times or 1)):
                answer = self.option_id(short)
                context = (word, self.decision.prompt, sorted(self.options))
                if word[0] == "=":
                    assert self.spaces == set(filter(None, answer.split(","))), context
                else:
                    assert (answer in self.options) == (word[0] != "-"), context
                if word[0] not in "+-=":
                    self.match.choose(answer)
        return self

    def at(self, place):
        return {kind: n for kind, n in self.position.counts[place].items() if n}

    def __getitem__(self, name):
        """A track or a flag."""
        return (self.position.tracks | self.position.flags)[name]

    def count(self, place, kind):
        return self.position.counts[place][self.short.get(kind, kind)]

    def track(self, name):
        """A track's value, or a space's level from -2 to 2."""
        return self.position.tracks[self.short.get(name, name)]

    def log(self):
        return [line.text for line in self.match.log()]


def log_for(match, seat):
    """The log as a session gives it to a seat."""
    return merged(entry.line for entry in LocalSession(match).log(seat))
