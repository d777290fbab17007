"""The table bot of all seven nations: it goes once down its list (section 8)."""

from collections.abc import Callable, Iterator

from sandtable.core.decision import DONE
from sandtable.core.view import Choice, View
from sandtable.games.empires import legality, state
from sandtable.games.empires.data import HISTORY, NAMES, POLICIES, Wish
from sandtable.games.empires.procedures import WARSAW_FALLS_AT


def _why_skipped(view: View, wish: Wish) -> str:
    position, policy = view.position, POLICIES[wish.option]
    if wish.amount:
        done = position.tracks[f"sent:{policy.nation}:{wish.target}"] > 0
    else:
        done = state.listed(position, state.USED, policy.id)
    if done:
        return "Done this turn."
    if not state.is_true(position, wish.when):
        return "Its time has not come."
    barred = legality.why_barred(position, policy)
    return barred or (wish.target and legality.why_not_target(position, policy, wish.target))


def _turn(view: View) -> Choice:
    working: list[str] = []
    for wish in HISTORY.bots[view.decision.faction]:
        policy, option = POLICIES[wish.option], f"option:{wish.option}"
        why = _why_skipped(view, wish)
        if not why and view.decision.option(option):
            return Choice(option, f"{policy.label}: the next on its list", tuple(working))
        working.append(f"{policy.label}: {why}")
    return Choice(DONE)


def _wishes(view: View) -> Iterator[Wish]:
    """Those of its list that the option in hand could meet."""
    for wish in HISTORY.bots[view.decision.faction]:
        if view.decision.source == f"option:{wish.option}" and not _why_skipped(view, wish):
            yield wish


def _target(view: View) -> Choice:
    wanted = (wish.target for wish in _wishes(view) if view.decision.option(wish.target))
    return Choice(next(wanted, view.decision.options[0].id))


def _amount(view: View) -> Choice:
    most, [to] = len(view.decision.options), view.decision.chosen
    wanted = next((wish.amount for wish in _wishes(view) if wish.target == to), most)
    reason = f"{most} to {NAMES[to]}: all that it can send" if most < wanted else ""
    return Choice(str(min(wanted, most)), reason)


def _battle(view: View) -> Choice:
    face, rebels = view.random("warsaw").randint(1, 10), view.decision.due
    reason = f"Rolled {face} for {rebels} rebels, who win at {WARSAW_FALLS_AT} in all"
    return Choice("won" if face + rebels >= WARSAW_FALLS_AT else "lost", reason)


def _first(view: View) -> Choice:
    return Choice(view.decision.options[0].id)


_PROCEDURES: dict[str, Callable[[View], Choice]] = {
    "turn": _turn,
    "target": _target,
    "amount": _amount,
    "battle": _battle,
    "host": _first,
    "free_french": lambda view: Choice("option:france_10", "It always fights on"),
    "ships": lambda view: Choice(str(HISTORY.french_ships), "As many ships as in the script"),
    # It never reports, but may be given a seat in the middle of someone's report.
    "fact": lambda view: Choice(DONE),
    "particular": _first,
}


class TableBot:
    def choose(self, view: View) -> Choice:
        return _PROCEDURES[view.decision.purpose](view)
