"""Events 1 to 24. A text that several cards share stands with the first."""

from sandtable.coin import pieces
from sandtable.coin.components import (
    ACTIVE_OPPOSITION,
    ACTIVE_SUPPORT,
    NEUTRAL,
    PASSIVE_OPPOSITION,
    SHADED,
    UNSHADED,
)
from sandtable.coin.effects import (
    Effect,
    add,
    apply,
    clear,
    either,
    if_any,
    in_spaces,
    make_ineligible,
    mark,
    remove,
    replace,
    set_to,
    shift,
)
from sandtable.coin.pieces import spread
from sandtable.coin.turn import Turn
from sandtable.coin.where import ANYWHERE, adjacent_to, has
from sandtable.core.board import Space
from sandtable.games.liberty.actions import british, skirmishes
from sandtable.games.liberty.components import (
    BASE,
    BRITISH,
    BRITISH_CUBE,
    BRITISH_FORT,
    CASUALTIES,
    CONTINENTAL,
    FACTIONS,
    FORT,
    FRENCH,
    HIDDEN_MILITIA,
    INDIANS,
    MILITIA,
    PATRIOT_FORT,
    PATRIOTS,
    PIECES_OF,
    PROPAGANDA,
    REGULAR,
    ROYALISTS,
    TORY,
    UNITS_OF,
    VILLAGE,
    WAR_PARTY,
)
from sandtable.games.liberty.events.vocabulary import (
    CAROLINAS,
    DEEP_SOUTH,
    activate_anywhere,
    choose_faction,
    event,
    free,
    march_and_battle,
    named,
)
from sandtable.games.liberty.state import CITY, COLONY, MAP, PROVINCE, REBELLION_CONTROL, RESERVE
from sandtable.games.liberty.supply import patriots_desert, tories_desert
from sandtable.games.liberty.turn import activate, lower_fni, on_behalf, raise_fni


@event(1, UNSHADED)
async def tarletons_quarter(turn: Turn) -> None:
    massacre = remove(CONTINENTAL, 2, to=CASUALTIES)
    await in_spaces(
        turn,
        MAP & has(PIECES_OF[BRITISH]),
        massacre,
        if_any(shift(ACTIVE_SUPPORT)),
        mark(PROPAGANDA, 2),
    )


@event(1, SHADED)
async def waxhaws_avenged(turn: Turn) -> None:
    await march_and_battle(turn, PATRIOTS, MAP, mark(PROPAGANDA, 2), shift(NEUTRAL))


@event(2, UNSHADED)
async def common_sense_answered(turn: Turn) -> None:
    landing = (add(REGULAR, 2, up_to=True), add(TORY, 2, up_to=True))
    await in_spaces(on_behalf(turn, BRITISH), CITY, *landing, mark(PROPAGANDA, 2))
    turn.earn(BRITISH, 4)


@event(2, SHADED)
async def common_sense(turn: Turn) -> None:
    await in_spaces(turn, CITY, shift(ACTIVE_OPPOSITION), mark(PROPAGANDA, 2), n=2)


@event(3, UNSHADED)
async def illinois_campaign_fails(turn: Turn) -> None:
    for space in turn.find(named(turn, "northwest", "southwest")):
        turn.take(space, PIECES_OF[PATRIOTS])


@event(3, SHADED)
async def illinois_campaign(turn: Turn) -> None:
    for space in turn.find(named(turn, "northwest", "southwest")):
        await apply(
            on_behalf(turn, PATRIOTS),
            space,
            add(MILITIA, 2, up_to=True),
            free(PATRIOTS, "sa:partisans", may=True),
        )


@event(4, UNSHADED)
async def penobscot_fails(turn: Turn) -> None:
    await pieces.remove(turn, MILITIA, 3)
    turn.earn(PATRIOTS, -2)


@event(4, SHADED)
async def penobscot_succeeds(turn: Turn) -> None:
    await apply(turn, turn.board["massachusetts"], add(BASE), add(MILITIA | WAR_PARTY, 3))


@event(5, UNSHADED)
@event(61, UNSHADED)
async def patriots_sidelined(turn: Turn) -> None:
    make_ineligible(turn, PATRIOTS)


@event(5, SHADED)
async def stirling_stands(turn: Turn) -> None:
    await march_and_battle(turn, PATRIOTS, may=True)


@event(6, UNSHADED)
async def arnold_betrays(turn: Turn) -> None:
    await in_spaces(turn, COLONY, remove(PATRIOT_FORT, to=CASUALTIES), remove(MILITIA, 2))


@event(6, SHADED)
async def arnold_leads(turn: Turn) -> None:
    await in_spaces(
        turn, MAP, remove(BRITISH_FORT, to=CASUALTIES), remove(BRITISH_CUBE, 2, to=CASUALTIES)
    )


@event(7, UNSHADED)
async def jones_contained(turn: Turn) -> None:
    turn.earn(BRITISH, 3)
    await lower_fni(turn)
    await in_spaces(turn, CITY | named(turn, "west_indies"), add(REGULAR, 2, up_to=True), up_to=1)


@event(7, SHADED)
async def jones_raids(turn: Turn) -> None:
    turn.earn(PATRIOTS, 5)
    await raise_fni(turn)


@event(8, UNSHADED)
async def spy_arrested(turn: Turn) -> None:
    await activate_anywhere(turn, HIDDEN_MILITIA, 3)


@event(8, SHADED)
async def spy_ring(turn: Turn) -> None:
    await pieces.remove(turn, BRITISH_CUBE, 3, MAP, to=CASUALTIES)


@event(9, UNSHADED)
async def steuben_ignored(turn: Turn) -> None:
    await _skirmishes(on_behalf(turn, BRITISH), skirmishes.BRITISH_SKIRMISH)


@event(9, SHADED)
async def steuben_drills(turn: Turn) -> None:
    await _skirmishes(on_behalf(turn, PATRIOTS), skirmishes.PATRIOT_SKIRMISH)


async def _skirmishes(turn: Turn, strike: skirmishes.SkirmishRule) -> None:
    """One Skirmish in up to three spaces, so Howe's fleet sails once."""
    struck: list[Space] = []

    async def skirmish(turn: Turn, space: Space) -> None:
        if turn.faction == BRITISH and not struck:
            await british.howe_sails(turn)
        struck.append(space)
        await skirmishes.strike_in(turn, strike, space)

    effect = Effect(
        "Skirmish", "sa:skirmish", lambda turn, s: skirmishes.ways(turn, strike, s), skirmish
    )
    await in_spaces(turn, ANYWHERE, effect, up_to=3)


@event(10, UNSHADED)
async def franklin_snubbed(turn: Turn) -> None:
    await in_spaces(turn, CITY, shift(ACTIVE_SUPPORT), n=2)


@event(10, SHADED)
async def franklin_charms(turn: Turn) -> None:
    turn.earn(FRENCH, 3)
    turn.earn(PATRIOTS, 2)


@event(11, UNSHADED)
async def kosciuszko_ignored(turn: Turn) -> None:
    await pieces.remove(on_behalf(turn, PATRIOTS), PATRIOT_FORT, 2)


@event(11, SHADED)
async def kosciuszko_builds(turn: Turn) -> None:
    units = UNITS_OF[PATRIOTS]
    build = replace(units, PATRIOT_FORT)._replace(
        can=lambda turn, space: (
            turn.count(space, units) and pieces.can_place(turn, space, PATRIOT_FORT)
        )
    )
    await in_spaces(on_behalf(turn, PATRIOTS), MAP & REBELLION_CONTROL, build, up_to=2)


@event(12, UNSHADED)
@event(13, UNSHADED)
async def soldiers_go_home(turn: Turn) -> None:
    await patriots_desert(turn)


@event(12, SHADED)
@event(64, SHADED)
async def patriots_raise_money(turn: Turn) -> None:
    turn.earn(PATRIOTS, 5)


@event(13, SHADED)
async def enlistments_renewed(turn: Turn) -> None:
    async def enlist(turn: Turn, space: Space) -> None:
        if await pieces.place(turn, space, MILITIA, promised=True):
            activate(turn, space, HIDDEN_MILITIA, 1)

    recruit = add(MILITIA)._replace(wording="add an Active Militia", do=enlist)
    await in_spaces(on_behalf(turn, PATRIOTS), has(MILITIA), recruit, up_to=4)


@event(14, UNSHADED)
async def frontier_trouble(turn: Turn) -> None:
    approach = either(free(INDIANS, "op:scout"), free(INDIANS, "op:march"))
    attack = either(free(INDIANS, "sa:war_path"), free(BRITISH, "op:battle"))
    await in_spaces(
        on_behalf(turn, INDIANS),
        named(turn, "north_carolina", "southwest"),
        if_any(approach),
        if_any(attack),
    )


@event(14, SHADED)
async def overmountain_men(turn: Turn) -> None:
    await march_and_battle(turn, PATRIOTS, named(turn, "north_carolina", "southwest"))


@event(15, UNSHADED)
async def virginia_resents(turn: Turn) -> None:
    await apply(turn, turn.board["virginia"], shift(ACTIVE_SUPPORT, 2), add(TORY, 2))


@event(15, SHADED)
async def morgans_rifles(turn: Turn) -> None:
    await march_and_battle(turn, PATRIOTS, COLONY, free(PATRIOTS, "sa:partisans"))


@event(16, UNSHADED)
async def satire_angers_tories(turn: Turn) -> None:
    await spread(turn, TORY, 2, MAP)


@event(16, SHADED)
async def satire_rallies(turn: Turn) -> None:
    await in_spaces(turn, CITY, set_to(PASSIVE_OPPOSITION))


@event(17, UNSHADED)
async def frontier_fort_abandoned(turn: Turn) -> None:
    await pieces.remove(turn, PATRIOT_FORT, 1, RESERVE)


@event(17, SHADED)
@event(96, SHADED)
async def village_lost(turn: Turn) -> None:
    await pieces.remove(turn, VILLAGE, 1)


@event(18, UNSHADED)
@event(44, UNSHADED)
async def one_faction_sidelined(turn: Turn) -> None:
    prompt = "Choose the faction that will be Ineligible until the end of the next card."
    make_ineligible(turn, await choose_faction(turn, FACTIONS, prompt, "ineligible"))


@event(19, UNSHADED)
@event(58, UNSHADED)
async def patriots_lose_four(turn: Turn) -> None:
    turn.earn(PATRIOTS, -4)


@event(19, SHADED)
async def hale_inspires(turn: Turn) -> None:
    await spread(turn, MILITIA, 3, MAP)
    turn.earn(PATRIOTS, 3)


@event(20, UNSHADED)
async def marines_sent_south(turn: Turn) -> None:
    await pieces.remove(on_behalf(turn, PATRIOTS), CONTINENTAL, 4)


@event(20, SHADED)
async def marines_defend_new_jersey(turn: Turn) -> None:
    await apply(on_behalf(turn, PATRIOTS), turn.board["new_jersey"], add(CONTINENTAL, 4))


@event(21, UNSHADED)
async def sumter_hunted(turn: Turn) -> None:
    await in_spaces(turn, named(turn, *DEEP_SOUTH), shift(ACTIVE_SUPPORT, 2))


@event(21, SHADED)
async def sumter_strikes(turn: Turn) -> None:
    await march_and_battle(turn, PATRIOTS, named(turn, *DEEP_SOUTH))


@event(22, UNSHADED)
async def officers_threaten(turn: Turn) -> None:
    await in_spaces(turn, COLONY, remove(UNITS_OF[PATRIOTS], 4))


@event(22, SHADED)
async def tories_revolt(turn: Turn) -> None:
    await tories_desert(turn)


@event(23, UNSHADED)
async def marion_lamed(turn: Turn) -> None:
    async def drive_out(turn: Turn, space: Space) -> None:
        units, where = UNITS_OF[PATRIOTS], PROVINCE & adjacent_to(space)
        if to := await turn.space(
            "Choose where the Patriots go.", where, "destination", pieces=units, place=space
        ):
            turn.take(space, units, to=to.id)

    rout = clear(UNITS_OF[PATRIOTS])._replace(wording="drive out all Patriot units", do=drive_out)
    await in_spaces(
        turn if turn.faction in ROYALISTS else on_behalf(turn, BRITISH),
        named(turn, *CAROLINAS),
        rout,
    )


@event(23, SHADED)
async def swamp_fox(turn: Turn) -> None:
    await in_spaces(turn, named(turn, *CAROLINAS) & has(MILITIA), remove(BRITISH_CUBE, 4))


@event(24, UNSHADED)
async def colonies_stay_divided(turn: Turn) -> None:
    for kinds, n in ((CONTINENTAL, 2), (MILITIA, 2), (PATRIOT_FORT, 1)):
        await pieces.remove(turn, kinds, n)


@event(24, SHADED)
async def independence_declared(turn: Turn) -> None:
    for _ in range(3):
        if not (spaces := await spread(turn, MILITIA, 1, MAP, optional=True)):
            break
        turn.put(spaces[0], "propaganda")
    await spread(turn, FORT, 1, MAP)
