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


_BY_POSITION: dict[str, Callable[[Forces, Decision], Choice]] = {
    DIPLOMACY: _diplomacy,
    "recruit": recruiting.recruit,
    "sub_command": recruiting.recruit,
    "deploy": recruiting.recruit,
    "marker": recruiting.marker,
    HOLY_WAR: _holy_war,
    "kaufmann": _kaufmann,
    "move": marching.choose_stack,
    "destination": marching.choose_hex,
    "target": marching.choose_target,
    "declare": marching.declare,
    "retreat": _retreat,
    "lose": _lose,
    "pursue": _pursue,
}
_BY_DECISION: dict[str, Callable[[Decision], str]] = {
    "first": lambda _: "orenburg",
    "return": lambda asked: asked.options[0].id,
    "defend": lambda asked: AMBUSH if asked.option(AMBUSH) else "stand",
    "ride_on": lambda _: DONE,
    "escort": lambda _: "along",
}


class TurkestanBot:
    def __init__(self, data: TurkestanData) -> None:
        self.data = data

    def choose(self, view: View) -> Choice:
        decision = view.decision
        if len(decision.options) == 1:
            return Choice(decision.options[0].id)
        if decision.purpose in _BY_DECISION:
            return Choice(_BY_DECISION[decision.purpose](decision))
        return _BY_POSITION[decision.purpose](Forces(self.data, view.position), decision)
