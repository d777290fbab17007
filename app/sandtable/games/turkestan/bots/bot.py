"""The table bot: one short rule for each kind of question."""

from collections.abc import Callable

from sandtable.core.decision import DONE, Decision
from sandtable.core.view import Choice, View
from sandtable.games.turkestan.bots import marching, recruiting
from sandtable.games.turkestan.bots.goals import gap, power, strongest
from sandtable.games.turkestan.components import AMBUSH, DIPLOMACY, HOLY_WAR, INDEX, RUSSIA
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces, strength


def _diplomacy(forces: Forces, decision: Decision) -> Choice:
    way, end = (
        ("lower", 0) if decision.faction == RUSSIA else ("raise", forces.data.tracks[INDEX].high)
    )
    if decision.option(way) and forces.position.tracks[INDEX] != end:
        return Choice(
            way, "Plays Diplomacy, because a low index helps Russia and a high one the Khanates."
        )
    return Choice("keep")


def _holy_war(forces: Forces, decision: Decision) -> Choice:
    return Choice(
        max(forces.data.khans, key=lambda sub: power(forces, sub)),
        "Chooses the Khanate with the strongest army.",
    )


def _kaufmann(forces: Forces, decision: Decision) -> Choice:
    active = decision.source.removeprefix("activate:")
    if active in forces.data.russian and decision.option(at := strongest(forces, active)):
        return Choice(at)
    return Choice(
        max(
            (o.id for o in decision.options), key=lambda at: strength(forces.data, forces.units[at])
        )
    )


def _retreat(forces: Forces, decision: Decision) -> Choice:
    side = decision.faction
    havens = [
        *forces.prizes(side),
        *(at for sub, at in forces.data.bases.items() if forces.side_of(sub) == side),
    ]
    at = min(
        (option.id for option in decision.options), key=lambda at: gap(forces.data, at, havens)
    )
    return Choice(at, "Retreats toward the nearest place that its side holds.")


def _lose(forces: Forces, decision: Decision) -> Choice:
    return Choice(
        min(decision.options, key=lambda option: forces.data.units[option.piece].strength).id
    )


def _pursue(forces: Forces, decision: Decision) -> Choice:
    return Choice("all" if decision.place in forces.data.prizes else DONE)


def _defend(_: Forces, decision: Decision) -> Choice:
    return Choice(AMBUSH if decision.option(AMBUSH) else "stand")


Rule = Callable[[Forces, Decision], Choice]
_HABITS: dict[str, tuple[Rule, str]] = {
    "defend": (_defend, "It plays Ambush whenever it is attacked."),
    DIPLOMACY: (
        _diplomacy,
        "It plays Diplomacy at once: Russia lowers the index, and the Khanates raise it.",
    ),
    "marker": (
        recruiting.marker,
        "Russia puts in one marker for each command, and then second ones for the strongest.",
    ),
    "first": (lambda *_: Choice("orenburg"), "Russia opens the campaign with Orenburg."),
    HOLY_WAR: (_holy_war, "Holy War goes to the strongest Khanate."),
    "lose": (_lose, "It loses its weakest unit."),
    "retreat": (_retreat, "It retreats toward the nearest place that its side holds."),
    "pursue": (_pursue, "It pursues only into a fortress or port, and then with every unit."),
}
HABITS = tuple(words for _, words in _HABITS.values())
_RULES: dict[str, Rule] = {purpose: rule for purpose, (rule, _) in _HABITS.items()} | {
    "recruit": recruiting.recruit,
    "sub_command": recruiting.recruit,
    "deploy": recruiting.recruit,
    "kaufmann": _kaufmann,
    "move": marching.choose_stack,
    "destination": marching.choose_hex,
    "target": marching.choose_target,
    "declare": marching.declare,
    "return": lambda _, asked: Choice(asked.options[0].id),
    "ride_on": lambda *_: Choice(DONE),
    "escort": lambda *_: Choice("along"),
}


class TurkestanBot:
    def __init__(self, data: TurkestanData) -> None:
        self.data = data

    def choose(self, view: View) -> Choice:
        decision = view.decision
        if len(decision.options) == 1:
            return Choice(decision.options[0].id)
        return _RULES[decision.purpose](Forces(self.data, view.position), decision)
