"""Events 73 to 96. A text that several cards share stands with the first."""

from collections.abc import Sequence

from sandtable.coin import pieces
from sandtable.coin.components import (
    ACTIVE_SUPPORT,
    NEUTRAL,
    SHADED,
    UNSHADED,
    PieceGroup,
)
from sandtable.coin.effects import (
    Effect,
    add,
    apply,
    clear,
    either,
    if_any,
    in_spaces,
    mark,
    remove,
    replace,
    shift,
    stay_eligible,
    those,
)
from sandtable.coin.pieces import Taken, bases_last, spread
from sandtable.coin.turn import Turn
from sandtable.coin.where import adjacent_to, has, next_to
from sandtable.core.board import Space
from sandtable.core.wording import counted
from sandtable.games.liberty import scoring
from sandtable.games.liberty.components import (
    BASE,
    BRITISH,
    BRITISH_CUBE,
    CASUALTIES,
    FACTIONS,
    FRENCH_REGULAR,
    INDIANS,
    MILITIA,
    PATRIOTS,
    PIECE,
    PIECES_OF,
    RAID,
    REBEL_UNIT,
    REGULAR,
    ROYALIST_UNIT,
    ROYALISTS,
    TORY,
    UNITS_OF,
    VILLAGE,
    WAR_PARTY,
    enemies_of,
    friendly,
)
from sandtable.games.liberty.events.vocabulary import (
    ACTIVATE_MILITIA,
    DEEP_SOUTH,
    THE_SOUTH,
    choose_faction,
    event,
    free,
    free_in,
    named,
    withdraw,
)
from sandtable.games.liberty.state import (
    COLONY,
    MAP,
    PROVINCE,
    RESERVE,
)
from sandtable.games.liberty.supply import on_map
from sandtable.games.liberty.turn import hide, on_behalf


@event(73, UNSHADED)
async def sullivan_expedition(turn: Turn) -> None:
    await pieces.remove(turn, BASE, 1, named(turn, "new_york", "northwest", "quebec"))


@event(74, UNSHADED)
async def chickasaw_alliance(turn: Turn) -> None:
    if income := scoring.totals(turn.game, turn.position).villages // 2:
        prompt = f"Choose the faction that gains {counted(income, 'Resource')}."
        turn.earn(await choose_faction(turn, ROYALISTS, prompt, "beneficiary"), income)


@event(74, SHADED)
async def back_country_battles(turn: Turn) -> None:
    def clash(more: PieceGroup, fewer: PieceGroup) -> Effect:
        async def do(turn: Turn, space: Space) -> None:
            await apply(turn, space, remove(more, 2), remove(fewer))

        return remove(more, 2)._replace(
            wording=f"remove {more.some(2)} and {fewer.some(1)}",
            can=lambda turn, space: turn.count(space, more) >= min(2, turn.count(space, fewer)),
            do=do,
        )

    await in_spaces(
        turn,
        has(WAR_PARTY) & has(MILITIA),
        either(clash(MILITIA, WAR_PARTY), clash(WAR_PARTY, MILITIA)),
        n=2,
    )


@event(75, UNSHADED)
async def six_nations_take_up_arms(turn: Turn) -> None:
    gathered = await free_in(turn, INDIANS, "op:gather", RESERVE, 3)
    await in_spaces(on_behalf(turn, INDIANS), those(gathered), free(INDIANS, "sa:war_path"))


@event(75, SHADED)
async def six_nations_punished(turn: Turn) -> None:
    await pieces.remove(turn, PIECES_OF[INDIANS], 3, turn.board["northwest"], allow=bases_last)


@event(76, UNSHADED)
async def lieutenants_defect(turn: Turn) -> None:
    await in_spaces(on_behalf(turn, BRITISH), PROVINCE, replace(MILITIA, TORY, 3))


@event(76, SHADED)
async def hand_raids(turn: Turn) -> None:
    await pieces.remove(on_behalf(turn, BRITISH), VILLAGE, 2)


@event(77, UNSHADED)
async def burgoyne_heeded(turn: Turn) -> None:
    await in_spaces(
        on_behalf(turn, INDIANS), has(PIECES_OF[BRITISH]) & has(PIECES_OF[INDIANS]), add(VILLAGE)
    )
    for space in turn.board.spaces:
        hide(turn, space, WAR_PARTY)


@event(77, SHADED)
async def burgoyne_defied(turn: Turn) -> None:
    where = has(PIECES_OF[BRITISH]) & has(PIECES_OF[INDIANS])
    await in_spaces(turn, where, remove(PIECES_OF[BRITISH], allow=bases_last), mark(RAID), n=3)


@event(78, UNSHADED)
async def cherry_valley_terrifies(turn: Turn) -> None:
    units = UNITS_OF[PATRIOTS]
    await pieces.remove(on_behalf(turn, PATRIOTS), units, on_map(turn, units) // 4)


@event(78, SHADED)
async def cherry_valley_enrages(turn: Turn) -> None:
    await in_spaces(turn, has(TORY | PIECES_OF[INDIANS]), add(MILITIA), n=4)


@event(79, UNSHADED)
async def oneida_settle(turn: Turn) -> None:
    await in_spaces(turn, COLONY, add(VILLAGE), add(WAR_PARTY, 2))


@event(79, SHADED)
async def oneida_driven_out(turn: Turn) -> None:
    await in_spaces(turn, COLONY, remove(VILLAGE), remove(WAR_PARTY, 2))


@event(80, UNSHADED)
async def escape_in_the_confusion(turn: Turn) -> None:
    able = (faction for faction in FACTIONS if on_map(turn, PIECES_OF[faction]))
    if victim := await choose_faction(
        turn, able, "Choose the faction that loses pieces.", "victim"
    ):
        own, owner = PIECES_OF[victim], on_behalf(turn, victim)
        # The non-players' instructions show that the executing faction picks the spaces, and
        # that one with a single piece will do (8.3.1).
        pair = remove(own, 2)._replace(do=lambda turn, space: pieces.remove(owner, own, 2, space))
        await in_spaces(turn, MAP, pair, n=2)


@event(81, UNSHADED)
async def creeks_rise(turn: Turn) -> None:
    await in_spaces(turn, named(turn, *DEEP_SOUTH), add(WAR_PARTY, 2), mark(RAID), add(VILLAGE))


@event(81, SHADED)
async def creeks_checked(turn: Turn) -> None:
    await pieces.remove(turn, WAR_PARTY, 2, named(turn, *DEEP_SOUTH))


@event(82, UNSHADED)
async def shawnee_raid(turn: Turn) -> None:
    await in_spaces(
        on_behalf(turn, INDIANS), named(turn, *THE_SOUTH), add(WAR_PARTY), mark(RAID), n=4
    )


@event(82, SHADED)
async def shawnee_repulsed(turn: Turn) -> None:
    def villages_last(turn: Turn, space: Space, kind: str, taken: Sequence[Taken]) -> bool:
        return kind in WAR_PARTY or not turn.find(named(turn, *THE_SOUTH) & has(WAR_PARTY))

    await pieces.remove(turn, PIECES_OF[INDIANS], 3, named(turn, *THE_SOUTH), allow=villages_last)


@event(83, UNSHADED)
async def carleton_wins_quebec(turn: Turn) -> None:
    turn.set_level(turn.board["quebec_city"], ACTIVE_SUPPORT)
    await apply(turn, turn.board["quebec"], add(WAR_PARTY, 2))


@event(83, SHADED)
async def quebec_in_chaos(turn: Turn) -> None:
    units = PieceGroup("unit", *ROYALIST_UNIT, *REBEL_UNIT)

    async def settle(turn: Turn, space: Space) -> None:
        bases = await pieces.place(turn, space, BASE, optional=True)
        await pieces.place(turn, space, units, 3 - bases.total(), optional=True)

    await in_spaces(
        turn, named(turn, "quebec", "quebec_city"), add(PIECE, 3, up_to=True)._replace(do=settle)
    )


@event(84, UNSHADED)
async def frontier_encroaches(turn: Turn) -> None:
    await free_in(turn, INDIANS, "op:gather", COLONY, 2)


@event(84, SHADED)
async def frontier_burned(turn: Turn) -> None:
    await pieces.remove(on_behalf(turn, PATRIOTS), VILLAGE, 1)


@event(85, UNSHADED)
async def mississippi_raids(turn: Turn) -> None:
    await apply(on_behalf(turn, BRITISH), turn.board["southwest"], add(BRITISH_CUBE, 3))


@event(85, SHADED)
async def mississippi_defended(turn: Turn) -> None:
    await apply(turn, turn.board["southwest"], add(UNITS_OF[PATRIOTS], 2), add(FRENCH_REGULAR, 2))


@event(86, UNSHADED)
async def stockbridge_fights(turn: Turn) -> None:
    await in_spaces(turn, named(turn, "massachusetts") | has(PIECES_OF[INDIANS]), ACTIVATE_MILITIA)


@event(86, SHADED)
async def stockbridge_joins(turn: Turn) -> None:
    await in_spaces(turn, named(turn, "massachusetts") | has(PIECES_OF[INDIANS]), add(MILITIA, 3))


@event(87, UNSHADED)
async def gnadenhutten(turn: Turn) -> None:
    await pieces.remove(turn, PIECE, 1, turn.board["pennsylvania"])
    stay_eligible(turn)


@event(88, UNSHADED)
async def fog(turn: Turn) -> None:
    own = UNITS_OF[turn.faction]
    shared = {
        f: turn.find(MAP & has(own) & has(PIECES_OF[f])) for f in FACTIONS if f != turn.faction
    }
    prompt = "Choose the faction that your units move away from."
    if other := await choose_faction(turn, (f for f in shared if shared[f]), prompt, "victim"):
        await withdraw(turn, own, shared[other])


@event(89, UNSHADED)
async def hardship_makes_tories(turn: Turn) -> None:
    await pieces.replace(turn, UNITS_OF[PATRIOTS], TORY, 4)


@event(89, SHADED)
async def hardship_makes_patriots(turn: Turn) -> None:
    await pieces.replace(turn, TORY, MILITIA, 3)


@event(90, UNSHADED)
async def ararats_hill(turn: Turn) -> None:
    await spread(turn, friendly(turn.faction, BASE), 1, MAP)


@event(90, SHADED)
async def world_turned_upside_down(turn: Turn) -> None:
    await pieces.remove(turn, REGULAR, 2, MAP, to=CASUALTIES)


@event(91, UNSHADED)
async def allies_assisted(turn: Turn) -> None:
    await in_spaces(turn, RESERVE, add(VILLAGE), add(WAR_PARTY, 2))


@event(91, SHADED)
async def allies_neglected(turn: Turn) -> None:
    await pieces.remove(turn, VILLAGE, 1, RESERVE)


@event(92, UNSHADED)
async def cherokees_supplied(turn: Turn) -> None:
    own = PieceGroup(BASE.name, *(kind for kind in PIECES_OF[turn.faction] if kind in BASE))
    await in_spaces(turn, MAP & has(own), add(own))


@event(93, UNSHADED)
async def wyoming_massacre(turn: Turn) -> None:
    where = COLONY & next_to(turn.board, RESERVE).said("be next to an Indian Reserve")
    await in_spaces(turn, where, if_any(shift(NEUTRAL)), if_any(mark(RAID)), up_to=3)


@event(93, SHADED)
async def wyoming_avenged(turn: Turn) -> None:
    await pieces.remove(
        turn, WAR_PARTY, 4, named(turn, "pennsylvania") | adjacent_to(turn.board["pennsylvania"])
    )


@event(94, UNSHADED)
async def oriskany(turn: Turn) -> None:
    tories_muster = free(BRITISH, "op:muster", regulars_landed=1)
    await apply(
        turn, turn.board["new_york"], free(INDIANS, "op:gather"), tories_muster, clear(MILITIA)
    )


@event(94, SHADED)
async def camp_sacked(turn: Turn) -> None:
    turn.take(turn.board["new_york"], PIECES_OF[INDIANS])


@event(95, UNSHADED)
async def ohio_country_erupts(turn: Turn) -> None:
    enemy_base = PieceGroup(
        f"enemy {BASE.name}", *(kind for kind in BASE if kind in enemies_of(turn.faction))
    )
    units = ROYALIST_UNIT if turn.faction in ROYALISTS else REBEL_UNIT
    await apply(turn, turn.board["northwest"], remove(enemy_base), add(units, 3))


@event(96, UNSHADED)
async def confederacy_restored(turn: Turn) -> None:
    await in_spaces(
        on_behalf(turn, INDIANS),
        RESERVE,
        if_any(free(INDIANS, "op:gather")),
        if_any(free(INDIANS, "sa:war_path")),
        n=2,
    )
