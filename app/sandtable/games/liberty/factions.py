"""What each faction may do on its turn (2.3)."""

from sandtable.coin.activity import Activity
from sandtable.coin.sequence import Repertoire
from sandtable.coin.turn import Turn
from sandtable.games.liberty.actions import british, french, indians, patriots, rally
from sandtable.games.liberty.components import BRITISH, FRENCH, INDIANS, PATRIOTS


def _repertoire(
    commands: tuple[Activity, ...], specials: tuple[Activity, ...], income: int
) -> Repertoire:
    async def passing(turn: Turn) -> None:
        turn.earn(turn.faction, income)

    summary = f"Gain {income} Resource{'s' * (income > 1)}."
    return Repertoire(
        commands,
        specials,
        passing,
        summary,
        unlimited=Turn.is_non_player,
        special_needs_operation=True,
    )


REPERTOIRES = {
    BRITISH: _repertoire(
        (british.MUSTER, british.GARRISON, british.MARCH, british.BATTLE),
        (british.COMMON_CAUSE_ACTIVITY, british.SKIRMISH, british.NAVAL_PRESSURE),
        income=2,
    ),
    PATRIOTS: _repertoire(
        (rally.RALLY, patriots.MARCH, patriots.BATTLE, patriots.RABBLE_ROUSING),
        (patriots.PERSUASION, patriots.PARTISANS, patriots.SKIRMISH),
        income=1,
    ),
    FRENCH: _repertoire(
        (french.AGENT_MOBILIZATION, french.HORTALEZ, french.MUSTER, french.MARCH, french.BATTLE),
        (french.PREPARER_LA_GUERRE, french.SKIRMISH, french.NAVAL_PRESSURE),
        income=2,
    ),
    INDIANS: _repertoire(
        (rally.GATHER, indians.MARCH, indians.SCOUT, indians.RAID),
        (indians.TRADE, indians.WAR_PATH, indians.PLUNDER),
        income=1,
    ),
}
ACTIVITIES = {
    faction: {each.id: each for each in (*own.operations, *own.specials)}
    for faction, own in REPERTOIRES.items()
}
