"""The table bot of all seven nations: it goes once down its list (section 8)."""

from collections.abc import Callable, Iterator

from sandtable.core.decision import DONE, PAYMENT
from sandtable.core.view import Choice, View
from sandtable.games.empires import legality, state
from sandtable.games.empires.data import EmpiresData
from sandtable.games.empires.data_format import BotPriority
from sandtable.games.empires.house_rules import WARSAW_FALLS_AT


def _why_skipped(data: EmpiresData, view: View, priority: BotPriority) -> str:
    position, policy = view.position, data.policies[priority.option]
    if priority.amount:
        done = position.tracks[f"sent:{policy.nation}:{priority.target}"] > 0
    else:
        done = state.listed(position, state.USED, policy.id)
    if done:
        return "It has already done this in this turn."
    if not state.is_true(position, priority.when):
        return "The bot's condition for it is not met."
    barred = legality.why_barred(data, position, policy)
    return barred or (
        priority.target and legality.why_not_target(data, position, policy, priority.target)
    )


def _turn(data: EmpiresData, view: View) -> Choice:
    working: list[str] = []
    for priority in data.history.bots[view.decision.faction]:
        policy, option = data.policies[priority.option], f"option:{priority.option}"
        why = _why_skipped(data, view, priority)
        if not why and view.decision.option(option):
            return Choice(option, f"{policy.label}. {priority.why}", tuple(working))
        working.append(f"{policy.label}: {why}")
    return Choice(DONE)


def _priorities(data: EmpiresData, view: View) -> Iterator[BotPriority]:
    """Those of its list that the option in hand could meet."""
    for priority in data.history.bots[view.decision.faction]:
        if view.decision.source == f"option:{priority.option}" and not _why_skipped(
            data, view, priority
        ):
            yield priority


def _target(data: EmpiresData, view: View) -> Choice:
    wanted = (
        priority.target
        for priority in _priorities(data, view)
        if view.decision.option(priority.target)
    )
    return Choice(next(wanted, view.decision.options[0].id))


def _amount(data: EmpiresData, view: View) -> Choice:
    most, [to] = len(view.decision.options), view.decision.chosen
    listed = (priority.amount for priority in _priorities(data, view) if priority.target == to)
    wanted = next(listed, int(view.decision.suggested) if data.battles else most)
    reason = f"It would send {wanted}, but can send only {most}." if most < wanted else ""
    return Choice(str(min(wanted, most)), reason)


def _battle(data: EmpiresData, view: View) -> Choice:
    face, rebels = view.random("warsaw").randint(1, 10), view.decision.due
    needed = data.house[WARSAW_FALLS_AT]
    reason = f"The {rebels} rebels needed {needed - rebels} or more, and rolled {face}."
    return Choice("won" if face + rebels >= needed else "lost", reason)


def _first(data: EmpiresData, view: View) -> Choice:
    return Choice(view.decision.options[0].id)


_PROCEDURES: dict[str, Callable[[EmpiresData, View], Choice]] = {
    "turn": _turn,
    "target": _target,
    "amount": _amount,
    "battle": _battle,
    "host": _first,
    PAYMENT: lambda data, view: Choice(DONE),
    "free_french": lambda data, view: Choice("option:france_10", "France always fights on."),
    "ships": lambda data, view: Choice(
        str(data.history.french_ships), "It counts as many ships as the scripted war has."
    ),
    # It never reports, but may be given a seat in the middle of someone's report.
    "fact": lambda data, view: Choice(DONE),
    "particular": _first,
}


class EmpiresBot:
    def __init__(self, data: EmpiresData) -> None:
        self.data = data

    def choose(self, view: View) -> Choice:
        return _PROCEDURES[view.decision.purpose](self.data, view)
