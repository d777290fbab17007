"""What the end of the round would do to Morale and Prestige now, cause by cause (4.6)."""

from typing import NamedTuple

from sandtable.core.position import Position
from sandtable.core.wording import counted
from sandtable.games.budapest import state
from sandtable.games.budapest.components import (
    DISABLED,
    GARRISON,
    LOST,
    MOMENTUM,
    MORALE,
    PRESTIGE,
    ROUND,
    TRACKS,
)
from sandtable.games.budapest.data import BudapestData


class Cause(NamedTuple):
    track: str
    by: int
    what: str
    """It can follow "for"."""


def morale_causes(data: BudapestData, position: Position) -> list[Cause]:
    whats = (
        f"{state.size(position, LOST)} units killed or arrested",
        counted(len(state.working_garrisons(data, position)), "working Garrison"),
        counted(state.on_map(data, position, (DISABLED[GARRISON],)), "Disabled Garrison"),
    )
    terms = zip(state.morale_terms(data, position).values(), whats, strict=True)
    return [Cause(MORALE, by, what) for by, what in terms if by]


def causes(data: BudapestData, view: Position) -> list[Cause]:
    """Only the Headline can change Morale in the last round, since the game ends first."""
    penalty = news.penalty if (news := state.headline(data, view)) else {}
    found = [
        Cause(track, by, "the unresolved Headline")
        for track, by in penalty.items()
        if track in (MORALE, PRESTIGE)
    ]
    momentum = TRACKS[MOMENTUM].clamp(view.tracks[MOMENTUM] + penalty.get(MOMENTUM, 0))
    added = momentum - view.tracks[MOMENTUM]
    source = f", of which the unresolved Headline adds {added}" * bool(added)
    found.append(Cause(PRESTIGE, -(momentum // 2), f"{momentum} Momentum{source}"))
    if view.tracks[ROUND] < len(data.rounds):
        found += morale_causes(data, view)
    return sorted((cause for cause in found if cause.by), key=lambda cause: cause.track)


def change(found: list[Cause], track: str) -> int:
    return sum(cause.by for cause in found if cause.track == track)
