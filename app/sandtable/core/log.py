"""The record of a game in a player's words."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from sandtable.core.wording import listed

Style = Literal["card", "action", "detail", "reason"]


class Line(NamedTuple):
    """A `card` line heads a card or a round, an `action` a faction's move or a phase.

    A `detail` is one effect, and a `reason` is a bot's account of a choice.
    """

    text: str
    style: Style = "detail"
    faction: str = ""
    spaces: tuple[str, ...] = ()
    rule: str = ""
    many: str = ""
    """The text for several at once, with `#` for the number. Such lines merge with their twins."""
    n: int = 1
    working: tuple[str, ...] = ()
    """How a bot got there: each condition tested and what met it."""
    secret: str = ""
    """The only factions that may read it while the game lasts, with spaces between."""
    public: str = ""
    """What the others read in its place. Without this they see no line."""

    @property
    def is_remark(self) -> bool:
        """Whether it is about the game rather than part of it, as a player's note is."""
        return self.style == "reason" and not self.faction


def seen_by(lines: Iterable[Line], faction: str | None) -> Iterator[Line]:
    """The lines as one faction, or with None an onlooker, may read them."""
    for line in lines:
        if not line.secret or faction in line.secret.split():
            yield line
        elif line.public:
            yield Line(line.public, line.style, line.faction, line.spaces, line.rule)


def merge(first: Line, second: Line) -> Line | None:
    """The one line that says both, if they tell of the same thing done again."""
    if not first.many or (first.many, first.spaces) != (second.many, second.spaces):
        return None
    total = first.n + second.n
    return first._replace(text=first.many.replace("#", str(total)), n=total)


def merged(lines: Iterable[Line]) -> list[Line]:
    """The log as it is read: three Sepoys moved one by one become one line."""
    result: list[Line] = []
    for line in lines:
        both = merge(result[-1], line) if result else None
        if both is None:
            result.append(line)
        else:
            result[-1] = both
    return result


def gathered(lines: Iterable[Line]) -> list[Line]:
    """Like `merged`, but a line also joins a twin that is not just before it."""
    result: list[Line] = []
    for line in lines:
        for index, earlier in enumerate(result):
            if both := merge(earlier, line):
                result[index] = both
                break
        else:
            result.append(line)
    return result


def action_name(text: str, earlier: Iterable[str]) -> str:
    """An action that is taken up again, after another, goes by the name that it began with."""
    return next(filter(text.startswith, earlier), text)


def title_of(actions: Iterable[Line]) -> str:
    """One title for the actions of a turn."""
    names: dict[str, None] = {}
    for line in actions:
        names[action_name(line.text, names)] = None
    return listed(names, 2)
