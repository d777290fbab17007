"""Events 49 to 72. A text that several cards share stands with the first."""

from sandtable.coin import pieces
from sandtable.coin.components import AVAILABLE, SHADED, UNSHADED, PieceGroup
from sandtable.coin.effects import (
    add,
    apply,
    either,
    in_spaces,
    make_ineligible,
    only_if,
    remove,
    works,
)
from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import Turn
from sandtable.coin.where import ANYWHERE
from sandtable.games.liberty.components import (
    BASE,
    BRITISH,
    BRITISH_CUBE,
    CONTINENTAL,
    CUBE,
    FORT,
    FRENCH,
    FRENCH_REGULAR,
    MILITIA,
    PATRIOTS,
    REBEL_UNIT,
    REBELS,
    REGULAR,
    ROYALIST_UNIT,
    ROYALISTS,
    TORY,
    UNAVAILABLE,
    UNITS_OF,
    WAR_PARTY,
    WEST_INDIES,
    friendly,
)
from sandtable.games.liberty.events.vocabulary import (
    choose_faction,
    event,
    free,
    free_in,
    free_now,
    make_eligible,
    march_and_battle,
    named,
    relocate,
    shift_box,
    swap_all,
)
from sandtable.games.liberty.state import CITY, COLONY, MAP, REBELLION_CONTROL, RESERVE
from sandtable.games.liberty.turn import lower_fni, on_behalf, raise_fni


@event(49, UNSHADED)
async def reforms_opposed(turn: Turn) -> None:
    shift_box(turn, "french_regular", 5, AVAILABLE, UNAVAILABLE)


@event(49, SHADED)
async def army_reformed(turn: Turn) -> None:
    shift_box(turn, "french_regular", 5, UNAVAILABLE, AVAILABLE)


@event(50, UNSHADED)
async def destaing_blunders(turn: Turn) -> None:
    make_ineligible(turn, FRENCH)
    await pieces.remove(turn, FRENCH_REGULAR, 2)


@event(50, SHADED)
async def destaing_arrives(turn: Turn) -> None:
    landing = add(FRENCH_REGULAR, 2, boxes={AVAILABLE: UNLIMITED, WEST_INDIES: UNLIMITED})
    await in_spaces(turn, COLONY, add(CONTINENTAL, 2), landing)


@event(51, UNSHADED)
async def powder_short(turn: Turn) -> None:
    await march_and_battle(turn, BRITISH, attacker_loss_bonus=-2)


@event(51, SHADED)
async def powder_plenty(turn: Turn) -> None:
    await march_and_battle(turn, PATRIOTS, defender_loss_bonus=2)


@event(52, UNSHADED)
async def fleet_misplaced(turn: Turn) -> None:
    await pieces.remove(turn, FRENCH_REGULAR, 4, MAP, optional=True)
    attacks = {f: free_now(turn, f, "op:battle", force_bonus=2) for f in (BRITISH, *REBELS)}
    able = (faction for faction, attack in attacks.items() if works(turn, ANYWHERE, attack))
    if faction := await choose_faction(turn, able, "Choose who gives Battle.", "beneficiary"):
        await in_spaces(on_behalf(turn, faction), ANYWHERE, attacks[faction])


@event(53, UNSHADED)
async def french_ports_closed(turn: Turn) -> None:
    turn.earn(BRITISH, 3)
    await lower_fni(turn, 2)


@event(53, SHADED)
async def french_ports_open(turn: Turn) -> None:
    turn.earn(BRITISH, -2)
    turn.earn(PATRIOTS, 2)
    await raise_fni(turn)


@event(54, UNSHADED)
async def sartine_resisted(turn: Turn) -> None:
    shift_box(turn, "blockade", 1, WEST_INDIES, UNAVAILABLE)


@event(54, SHADED)
async def sartine_reforms(turn: Turn) -> None:
    shift_box(turn, "blockade", 2, UNAVAILABLE, WEST_INDIES)


@event(55, UNSHADED)
async def french_press_in_the_caribbean(turn: Turn) -> None:
    await relocate(turn, FRENCH_REGULAR, 3, turn.board[WEST_INDIES])
    await apply(turn, turn.board[WEST_INDIES], free(FRENCH, "op:battle", may=True))
    await lower_fni(turn)


@event(55, SHADED)
async def british_answer_in_the_caribbean(turn: Turn) -> None:
    await relocate(turn, REGULAR, 4, turn.board[WEST_INDIES])
    await apply(turn, turn.board[WEST_INDIES], free(BRITISH, "op:battle"))


@event(56, UNSHADED)
async def turgot_objects(turn: Turn) -> None:
    turn.earn(PATRIOTS, -3)


@event(56, SHADED)
@event(59, SHADED)
async def patriots_gain_three(turn: Turn) -> None:
    turn.earn(PATRIOTS, 3)


@event(57, UNSHADED)
async def fleet_sails_south(turn: Turn) -> None:
    shift_box(turn, "french_regular", 2, AVAILABLE, WEST_INDIES)
    make_ineligible(turn, FRENCH)
    await lower_fni(turn)


@event(57, SHADED)
async def grenada(turn: Turn) -> None:
    await relocate(turn, REGULAR, 2, turn.board[WEST_INDIES])
    make_ineligible(turn, BRITISH)


@event(58, SHADED)
async def lafayette_goes_north(turn: Turn) -> None:
    for space in turn.find(named(turn, "new_york", "quebec", "northwest")):
        await apply(turn, space, swap_all(TORY, MILITIA))


@event(59, UNSHADED)
async def coudray_offends(turn: Turn) -> None:
    await in_spaces(turn, MAP, remove(CONTINENTAL, 2), remove(FRENCH_REGULAR, 2))


@event(60, UNSHADED)
async def brest_watched(turn: Turn) -> None:
    await lower_fni(turn, 2)
    turn.earn(FRENCH, -4)


@event(60, SHADED)
async def brest_fleet(turn: Turn) -> None:
    await raise_fni(turn)
    turn.earn(BRITISH, -3)


@event(61, SHADED)
async def vergennes_helps(turn: Turn) -> None:
    turn.earn(PATRIOTS, 3)
    turn.earn(FRENCH, 2)


@event(62, UNSHADED)
async def langlade_for_the_king(turn: Turn) -> None:
    await in_spaces(
        turn,
        named(turn, "new_york", "quebec", "northwest"),
        either(add(WAR_PARTY, 3), add(TORY, 3)),
    )


@event(62, SHADED)
async def langlade_opposed(turn: Turn) -> None:
    landing, rising = (
        only_if(named(turn, "quebec"), add(FRENCH_REGULAR, 3)),
        only_if(named(turn, "northwest"), add(MILITIA, 3)),
    )
    await in_spaces(turn, named(turn, "quebec", "northwest"), either(landing, rising))


@event(63, UNSHADED)
async def gibraltar_holds(turn: Turn) -> None:
    turn.earn(BRITISH, 1)
    await lower_fni(turn)
    turn.take(turn.board[WEST_INDIES], REGULAR, 2)


@event(63, SHADED)
async def gibraltar_drains(turn: Turn) -> None:
    turn.earn(BRITISH, -5)


@event(64, UNSHADED)
async def contraband_seized(turn: Turn) -> None:
    turn.earn(BRITISH, 3)
    await lower_fni(turn)


@event(65, UNSHADED)
async def necker_economises(turn: Turn) -> None:
    turn.earn(FRENCH, -4)


@event(65, SHADED)
async def necker_borrows(turn: Turn) -> None:
    turn.earn(FRENCH, 3)


@event(66, UNSHADED)
async def mississippi_reinforced(turn: Turn) -> None:
    await in_spaces(turn, named(turn, "florida", "southwest"), add(BRITISH_CUBE, 6))


@event(66, SHADED)
async def pensacola_taken(turn: Turn) -> None:
    florida = turn.board["florida"]
    able = [
        f for f in REBELS if any(free(f, op).can(turn, florida) for op in ("op:march", "op:battle"))
    ]
    if faction := await choose_faction(turn, able, "Choose who attacks Florida.", "beneficiary"):
        await march_and_battle(turn, faction, named(turn, "florida"), force_bonus=2)


@event(67, UNSHADED)
async def de_grasse_stays_south(turn: Turn) -> None:
    await lower_fni(turn)
    turn.take(turn.board[WEST_INDIES], FRENCH_REGULAR, 3)


@event(67, SHADED)
async def de_grasse_arrives(turn: Turn) -> None:
    faction = await choose_faction(
        turn, REBELS, "Choose the faction that places pieces and stays Eligible.", "beneficiary"
    )
    await free_in(turn, faction, "op:rally" if faction == PATRIOTS else "op:muster", ANYWHERE, 1)
    make_eligible(turn, faction)


@event(68, UNSHADED)
async def canada_invaded(turn: Turn) -> None:
    cubes = PieceGroup("cube", *(kind for kind in UNITS_OF[turn.faction] if kind in CUBE))
    await relocate(turn, cubes, 6, turn.board["quebec"], optional=True)
    await apply(turn, turn.board["quebec"], add(friendly(turn.faction, FORT)))


@event(69, UNSHADED)
async def suffren_sent_to_india(turn: Turn) -> None:
    await lower_fni(turn, 2)
    turn.earn(BRITISH, 2)


@event(69, SHADED)
async def suffren_succeeds(turn: Turn) -> None:
    await raise_fni(turn)
    turn.earn(FRENCH, 3)


@event(70, UNSHADED)
async def war_in_india(turn: Turn) -> None:
    await pieces.remove(turn, PieceGroup("Regular", *REGULAR, *FRENCH_REGULAR), 3)


@event(71, UNSHADED)
async def trade_enriches_patriots(turn: Turn) -> None:
    turn.earn(PATRIOTS, sum(city.value for city in turn.find(CITY & REBELLION_CONTROL)))


@event(71, SHADED)
async def trade_enriches_france(turn: Turn) -> None:
    turn.earn(FRENCH, 5)


@event(72, UNSHADED)
async def settlers_help(turn: Turn) -> None:
    units = ROYALIST_UNIT if turn.faction in ROYALISTS else REBEL_UNIT
    await in_spaces(turn, RESERVE, add(friendly(turn.faction, BASE)), add(units, 3))
