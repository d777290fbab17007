"""What a turn has achieved, read off the views before and after it."""

from sandtable.core.position import Position
from sandtable.core.story import Aims
from sandtable.core.wording import counted, places
from sandtable.games.budapest import state
from sandtable.games.budapest.components import (
    BARRICADE,
    DISABLED,
    FLED,
    GARRISON,
    LOST,
    MOMENTUM,
    OBSTACLES,
    READINESS,
    REGIMENT,
    RESOLVED,
    SOVIET,
    UNKNOWN_WOUNDED,
)
from sandtable.games.budapest.data import BudapestData


def aims(data: BudapestData, before: Position, after: Position, faction: str) -> Aims:
    def gain(place: str, kinds: tuple[str, ...]) -> int:
        return after.count(place, kinds) - before.count(place, kinds)

    def where(sentence: str, kinds: tuple[str, ...], sign: int = 1) -> str:
        names = [d.name for d in data.districts if sign * gain(d.id, kinds) > 0]
        return sentence.format(places(names)) if names else ""

    def on_map(kinds: tuple[str, ...]) -> int:
        return sum(gain(district.id, kinds) for district in data.districts)

    disabled, wounded = tuple(DISABLED.values()), (*data.wounded, UNKNOWN_WOUNDED)
    hand, readiness = state.hand_size(after, faction), after.tracks[READINESS]
    drawn = hand - state.hand_size(before, faction)
    passed = state.has_passed(after, faction) and not state.has_passed(before, faction)
    cards = {
        "draw": f"take {counted(drawn, 'card')} for this round" * (drawn > 0),
        "wait": f"keep {counted(hand, 'card')} in hand" * (passed and hand > 0),
    }
    if faction == SOVIET:
        killed, held = (gain(LOST, tuple(each)) for each in (data.insurgents, data.civilians))
        return {
            "headline": "resolve the Headline" * (after.flags[RESOLVED] > before.flags[RESOLVED]),
            "arrest": where(f"arrest {counted(held, 'civilian')} in {{}}", data.any_civilian, -1)
            * (held > 0),
            "kill": where(f"kill {counted(killed, 'insurgent')} in {{}}", data.any_insurgent, -1)
            * (killed > 0),
            "garrison": where("place a Garrison in {}", (GARRISON, DISABLED[GARRISON])),
            "rally": where("make Disabled units active again in {}", disabled, -1)
            * (on_map(disabled) < 0),
            "wound": where("wound insurgents in {}", wounded),
            "clear": where("clear the streets in {}", OBSTACLES, -1),
            "reveal": where("reveal insurgents in {}", data.revealed),
            "move": where("move Regiments into {}", (REGIMENT, DISABLED[REGIMENT])),
            "ready": f"raise Readiness to {readiness}" * (readiness > before.tracks[READINESS]),
            **cards,
        }
    fled = gain(FLED, tuple(data.civilians))
    freed = state.working_garrisons(data, after)
    blocked = [d.name for d in state.working_garrisons(data, before) if d not in freed]
    old, new = before.tracks[MOMENTUM], after.tracks[MOMENTUM]
    verb = "bring new insurgents" if on_map(data.any_insurgent) > 0 else "move insurgents"
    return {
        "flee": where(f"help {counted(fled, 'civilian')} to flee from {{}}", data.any_civilian, -1)
        * (fled > 0),
        "disable": where("Disable Soviet units in {}", disabled) * (on_map(disabled) > 0),
        "block": f"stop the Garrison in {places(blocked)} from working" * bool(blocked),
        "barricade": where("build a Barricade in {}", (BARRICADE,)),
        "move": where(f"{verb} to {{}}", data.any_insurgent),
        "hide": where("hide insurgents in {}", data.revealed, -1)
        * (on_map(data.revealed) < 0 <= on_map(data.any_insurgent)),
        "momentum": f"raise Momentum from {old} to {new}" * (new > old),
        **cards,
    }
