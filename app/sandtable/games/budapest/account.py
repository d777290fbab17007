"""A Soviet turn, or all of a round's turns, in a few sentences. It reads only two views."""

from collections.abc import Iterator

from sandtable.core.position import Position
from sandtable.core.wording import counted, listed
from sandtable.games.budapest.components import (
    BARRICADE,
    DISABLED,
    FLED,
    GARRISON,
    LOST,
    MOMENTUM,
    PHASE,
    PRESTIGE,
    READINESS,
    REGIMENT,
    RESOLVED,
    RUBBLE,
    TRACKS,
    UNKNOWN_WOUNDED,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.wording import changed

_MOST_NAMED = 3


def fighting(data: BudapestData, before: Position, after: Position) -> Iterator[str]:
    def gain(place: str, kinds: tuple[str, ...]) -> int:
        return after.count(place, kinds) - before.count(place, kinds)

    def where(kinds: tuple[str, ...], sign: int = 1) -> str:
        return listed((d.name for d in data.districts if sign * gain(d.id, kinds) > 0), _MOST_NAMED)

    # Of many turns, the two ends no longer tell who went where.
    one_turn = after.flags[PHASE] == before.flags[PHASE]
    for sentence, places in (
        ("Regiments move into {}.", where((REGIMENT, DISABLED[REGIMENT])) * one_turn),
        ("The Soviet garrisons {}.", where((GARRISON, DISABLED[GARRISON]))),
        ("The Soviet clears the Barricade in {}.", where((BARRICADE,), -1)),
        ("The Soviet clears the Rubble in {}.", where((RUBBLE,), -1)),
        ("The Soviet Rallies in {}.", where(tuple(DISABLED.values()), -1)),
        ("Insurgents are revealed in {}.", where(data.revealed) * one_turn),
        ("Insurgents are wounded in {}.", where((*data.wounded, UNKNOWN_WOUNDED)) * one_turn),
        ("Soviet units are Disabled in {}.", where(tuple(DISABLED.values()))),
    ):
        if places:
            yield sentence.format(places)
    fled = gain(FLED, tuple(data.civilians))
    for verb, noun, kinds, everywhere in (
        ("kills", "insurgent", tuple(data.insurgents), data.any_insurgent),
        ("arrests", "civilian", tuple(data.civilians), data.any_civilian),
    ):
        if lost := gain(LOST, kinds):
            place = f" in {where(everywhere, -1)}" * one_turn
            yield f"The Soviet {verb} {counted(lost, noun)}{place}."
    if fled:
        yield f"{counted(fled, 'civilian')} {'flees' if fled == 1 else 'flee'} the city."
    yield from _tracks(before, after)


def recruits(data: BudapestData, before: Position, after: Position) -> str:
    gains = {
        d.name: after.count(d.id, data.any_insurgent) - before.count(d.id, data.any_insurgent)
        for d in data.districts
    }
    if not (total := sum(gains.values())):
        return ""
    where = listed(name for name, n in gains.items() if n)
    return f"Reinforcements bring {counted(total, 'new insurgent')} to {where}."


def _tracks(before: Position, after: Position) -> Iterator[str]:
    prestige = before.tracks[PRESTIGE]
    if after.flags[RESOLVED] and not before.flags[RESOLVED]:
        prestige = TRACKS[PRESTIGE].clamp(prestige + 1)
        yield "The Soviet resolves the Headline, for 1 Prestige."
    if (lost := prestige - after.tracks[PRESTIGE]) > 0:
        yield f"Killing unarmed insurgents costs the Soviet {lost} Prestige."
    for track in (MOMENTUM, READINESS):
        if before.tracks[track] != after.tracks[track]:
            yield f"{changed(track, before.tracks[track], after.tracks[track])}."
