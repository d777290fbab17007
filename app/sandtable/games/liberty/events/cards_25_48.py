"""Events 25 to 48. A text that several cards share stands with the first."""

from sandtable.coin import pieces
from sandtable.coin.components import (
    ACTIVE_OPPOSITION,
    NEUTRAL,
    PASSIVE_OPPOSITION,
    PASSIVE_SUPPORT,
    SHADED,
    UNSHADED,
    PieceGroup,
)
from sandtable.coin.effects import (
    add,
    apply,
    clear,
    either,
    if_any,
    in_spaces,
    later,
    make_ineligible,
    mark,
    remove,
    shift,
)
from sandtable.coin.turn import Turn
from sandtable.coin.where import adjacent_to, has
from sandtable.core.wording import counted
from sandtable.games.liberty.components import (
    BRITISH,
    BRITISH_CUBE,
    BRITISH_FORT,
    CONTINENTAL,
    FACTIONS,
    FRENCH,
    FRENCH_REGULAR,
    HIDDEN_MILITIA,
    HIDDEN_WAR_PARTY,
    INDIANS,
    MILITIA,
    PATRIOTS,
    PIECES_OF,
    PROPAGANDA,
    REGULAR,
    TORY,
    UNITS_OF,
    WAR_PARTY,
    WEST_INDIES,
)
from sandtable.games.liberty.events.vocabulary import (
    ACTIVATE_MILITIA,
    DEEP_SOUTH,
    RESERVES_FIRST,
    activate_anywhere,
    choose_faction,
    event,
    free,
    free_in,
    make_eligible,
    march_and_battle,
    named,
    swap_all,
    withdraw,
)
from sandtable.games.liberty.state import BRITISH_CONTROL, CITY, COLONY, MAP
from sandtable.games.liberty.supply import on_map
from sandtable.games.liberty.turn import lower_fni, on_behalf, raise_fni


@event(25, UNSHADED)
async def prisoners_handled(turn: Turn) -> None:
    await in_spaces(turn, CITY, shift(PASSIVE_SUPPORT), n=2)


@event(25, SHADED)
async def prison_ships_shame(turn: Turn) -> None:
    await in_spaces(turn, CITY, add(MILITIA), shift(PASSIVE_OPPOSITION), mark(PROPAGANDA), n=2)


@event(26, UNSHADED)
async def martin_raises_tories(turn: Turn) -> None:
    await apply(turn, turn.board["north_carolina"], either(add(BRITISH_FORT), add(TORY, 2)))


@event(26, SHADED)
async def martin_foiled(turn: Turn) -> None:
    await march_and_battle(turn, PATRIOTS, named(turn, "north_carolina"), may=True)


@event(27, UNSHADED)
async def queens_rangers(turn: Turn) -> None:
    await in_spaces(turn, COLONY & BRITISH_CONTROL, add(TORY, 2, boxes=RESERVES_FIRST), n=2)


@event(27, SHADED)
async def queens_rangers_resented(turn: Turn) -> None:
    await in_spaces(turn, CITY, shift(ACTIVE_OPPOSITION), add(MILITIA), n=2)


@event(28, UNSHADED)
async def moores_creek_tories(turn: Turn) -> None:
    await in_spaces(turn, MAP, swap_all(MILITIA, TORY, 2))


@event(28, SHADED)
async def moores_creek_patriots(turn: Turn) -> None:
    await in_spaces(turn, MAP, swap_all(TORY, MILITIA, 2))


@event(29, UNSHADED)
async def plans_leaked(turn: Turn) -> None:
    groups = {PATRIOTS: MILITIA, INDIANS: WAR_PARTY}
    owed = {
        f: on_map(turn, g) // 2 - on_map(turn, PieceGroup(g.name, g[1])) for f, g in groups.items()
    }
    prompt = "Choose the faction that must Activate half of its Militia or War Parties."
    if victim := await choose_faction(turn, (f for f in owed if owed[f] > 0), prompt, "victim"):
        hidden = HIDDEN_MILITIA if victim == PATRIOTS else HIDDEN_WAR_PARTY
        await activate_anywhere(on_behalf(turn, victim), hidden, owed[victim])


@event(30, UNSHADED)
async def hessians_arrive(turn: Turn) -> None:
    where = MAP & BRITISH_CONTROL & has(REGULAR)
    await in_spaces(turn, where, add(REGULAR, 2, up_to=True, boxes=RESERVES_FIRST), up_to=3)
    turn.earn(BRITISH, 2)


@event(30, SHADED)
async def hessians_settle(turn: Turn) -> None:
    await pieces.remove(on_behalf(turn, BRITISH), REGULAR, on_map(turn, REGULAR) // 5, MAP)


@event(31, UNSHADED)
async def kings_rangers(turn: Turn) -> None:
    await in_spaces(turn, named(turn, *DEEP_SOUTH), add(BRITISH_FORT), add(TORY, 2))


@event(31, SHADED)
async def sons_of_liberty(turn: Turn) -> None:
    await in_spaces(
        on_behalf(turn, PATRIOTS),
        named(turn, *DEEP_SOUTH),
        add(MILITIA, 2),
        free(PATRIOTS, "sa:partisans", may=True),
    )


@event(32, UNSHADED)
async def britannia_lands(turn: Turn) -> None:
    await in_spaces(
        turn, COLONY, *(add(kind, 2, up_to=True, boxes=RESERVES_FIRST) for kind in (REGULAR, TORY))
    )


@event(32, SHADED)
async def commerce_shines(turn: Turn) -> None:
    if income := len(turn.find(CITY & BRITISH_CONTROL)) // 2:
        prompt = f"Choose the faction that gains {counted(income, 'Resource')}."
        turn.earn(await choose_faction(turn, FACTIONS, prompt, "beneficiary"), income)


@event(33, UNSHADED)
async def falmouth_cowed(turn: Turn) -> None:
    turn.earn(PATRIOTS, -3)
    await pieces.remove(on_behalf(turn, PATRIOTS), MILITIA, 2)


@event(33, SHADED)
async def falmouth_outraged(turn: Turn) -> None:
    await free_in(turn, PATRIOTS, "op:rally", adjacent_to(turn.board["massachusetts"]), 2)
    turn.earn(PATRIOTS, 3)


@event(34, UNSHADED)
async def admiralty_prepared(turn: Turn) -> None:
    turn.earn(BRITISH, 6)
    await lower_fni(turn)


@event(34, SHADED)
async def admiralty_short_of_ships(turn: Turn) -> None:
    await raise_fni(turn)
    make_ineligible(turn, BRITISH)


@event(35, UNSHADED)
async def tryon_plot(turn: Turn) -> None:
    await in_spaces(
        turn,
        named(turn, "new_york", "new_york_city"),
        remove(PIECES_OF[PATRIOTS], 2),
        if_any(ACTIVATE_MILITIA),
    )


@event(35, SHADED)
async def tryon_foiled(turn: Turn) -> None:
    await in_spaces(
        turn, named(turn, "new_york") | adjacent_to(turn.board["new_york"]), clear(TORY)
    )


@event(36, UNSHADED)
async def the_saintes(turn: Turn) -> None:
    await pieces.remove(on_behalf(turn, FRENCH), FRENCH_REGULAR, 3)
    await lower_fni(turn)


@event(36, SHADED)
async def dominica(turn: Turn) -> None:
    turn.take(turn.board[WEST_INDIES], REGULAR, 4)


@event(37, UNSHADED)
async def armada_drains_france(turn: Turn) -> None:
    turn.earn(PATRIOTS, -2)
    turn.earn(FRENCH, -3)
    await lower_fni(turn)


@event(37, SHADED)
async def armada_distracts(turn: Turn) -> None:
    await pieces.remove(turn, REGULAR, 4, MAP)
    await raise_fni(turn)


@event(38, UNSHADED)
async def royal_greens(turn: Turn) -> None:
    greens = add(BRITISH_CUBE, 4, up_to=True, boxes=RESERVES_FIRST)
    await in_spaces(on_behalf(turn, BRITISH), named(turn, "quebec", "new_york"), greens, up_to=1)
    make_eligible(turn, BRITISH)


@event(38, SHADED)
async def greens_answered(turn: Turn) -> None:
    await apply(turn, turn.board["new_york"], either(add(MILITIA, 3), add(WAR_PARTY, 3)))


@event(39, UNSHADED)
async def king_mob(turn: Turn) -> None:
    await in_spaces(turn, CITY, shift(NEUTRAL), n=3)


@event(40, UNSHADED)
async def chesapeake_won(turn: Turn) -> None:
    await lower_fni(turn, 3)
    turn.earn(BRITISH, 2)


@event(40, SHADED)
async def chesapeake_lost(turn: Turn) -> None:
    await raise_fni(turn, 3)


@event(41, UNSHADED)
async def pitt_ignored(turn: Turn) -> None:
    await in_spaces(turn, COLONY, shift(PASSIVE_SUPPORT, 2), n=2)


@event(41, SHADED)
async def pitt_heartens(turn: Turn) -> None:
    await in_spaces(turn, COLONY, shift(PASSIVE_OPPOSITION, 2), n=2)


@event(42, UNSHADED)
async def danbury_burned(turn: Turn) -> None:
    turn.earn(PATRIOTS, -3)
    await apply(on_behalf(turn, BRITISH), turn.board["connecticut_rhode_island"], add(TORY))


@event(42, SHADED)
async def ridgefield(turn: Turn) -> None:
    await apply(
        on_behalf(turn, PATRIOTS),
        turn.board["connecticut_rhode_island"],
        add(MILITIA, 3),
        add(CONTINENTAL),
    )


@event(43, UNSHADED)
async def muskets_arrive(turn: Turn) -> None:
    await in_spaces(
        on_behalf(turn, BRITISH),
        MAP & has(REGULAR),
        add(TORY, 2, up_to=True, boxes=RESERVES_FIRST),
        up_to=3,
    )


@event(43, SHADED)
async def muskets_sink(turn: Turn) -> None:
    await pieces.remove(on_behalf(turn, BRITISH), TORY, on_map(turn, TORY) // 3)


@event(45, UNSHADED)
async def economy_thrives(turn: Turn) -> None:
    turn.earn(BRITISH, 6)


@event(45, SHADED)
async def empire_costs(turn: Turn) -> None:
    turn.earn(BRITISH, -4)


@event(46, UNSHADED)
async def burke_conciliates(turn: Turn) -> None:
    await in_spaces(turn, MAP, add(TORY, boxes=RESERVES_FIRST), n=3)


@event(46, SHADED)
async def burke_condemns(turn: Turn) -> None:
    await in_spaces(turn, CITY, shift(PASSIVE_OPPOSITION), n=2)


@event(47, UNSHADED)
async def tories_thrive(turn: Turn) -> None:
    await in_spaces(turn, COLONY & BRITISH_CONTROL, add(TORY, 3))


@event(47, SHADED)
async def tories_flee(turn: Turn) -> None:
    await in_spaces(turn, COLONY, swap_all(TORY, MILITIA), mark(PROPAGANDA, 2))


@event(48, UNSHADED)
async def scatter_his_enemies(turn: Turn) -> None:
    await march_and_battle(turn, BRITISH, may_battle=True)


@event(48, SHADED)
async def kings_mercies(turn: Turn) -> None:
    sharing = {f: MAP & has(REGULAR) & has(UNITS_OF[f]) for f in (PATRIOTS, FRENCH, INDIANS)}
    able = (faction for faction, where in sharing.items() if turn.find(where))
    if faction := await choose_faction(
        turn, able, "Choose the faction that moves its units away.", "beneficiary"
    ):
        units, mover = UNITS_OF[faction], on_behalf(turn, faction)
        leave = later(clear(units))._replace(wording="move units away", purpose="withdraw")
        origins = await in_spaces(mover, sharing[faction], leave, n=3)
        await withdraw(mover, units, origins, from_each=True)
