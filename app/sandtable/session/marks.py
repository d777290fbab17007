"""Which spaces to mark as changed."""

from sandtable.core.display import Display, SpaceDisplay
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN
from sandtable.session.visibility import Visible


def changed_spaces(old: Display, new: Display) -> frozenset[str]:
    return frozenset(
        name for name, now in new.spaces.items() if _contents(now) != _contents(old.spaces[name])
    )


def changed_by_bots(match: Match, visible: Visible) -> frozenset[str]:
    """What differs from before the bots' answers that have followed a person's last one."""
    person = match.last_choice(("person",))
    since = range(0 if person is None else person, match.cursor)
    first = next((index for index in since if match.history[index].by == "bot"), None)
    if first is None or all(seat.who != HUMAN for seat in match.seats.values()):
        return frozenset()
    return changed_spaces(visible.display(first), visible.display(match.cursor))


def _contents(space: SpaceDisplay) -> list[tuple[str, int]]:
    return [(m.art, m.n) for m in space.markers] + [(s.art, s.n) for s in space.stacks]
