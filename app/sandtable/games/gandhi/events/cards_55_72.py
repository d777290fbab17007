"""Events 55 to 72."""

from sandtable.coin import pieces
from sandtable.coin.components import (
    ACTIVE_OPPOSITION,
    ACTIVE_SUPPORT,
    AVAILABLE,
    NEUTRAL,
    PASSIVE_OPPOSITION,
    PASSIVE_SUPPORT,
    SHADED,
    UNSHADED,
)
from sandtable.coin.effects import (
    add,
    apply,
    at_once,
    branch,
    clear,
    either,
    if_any,
    in_spaces,
    later,
    only_if,
    remove,
    replace,
    set_to,
    shift,
    stay_eligible,
    those,
    works,
)
from sandtable.coin.game import UNLIMITED
from sandtable.coin.pieces import (
    FROM_AVAILABLE,
    spread,
    transfer,
)
from sandtable.coin.turn import Turn
from sandtable.coin.where import (
    ANYWHERE,
    NOWHERE,
    OPPOSITION,
    SUPPORT,
    adjacent_to,
    among,
    has,
    next_to,
)
from sandtable.core.board import Space
from sandtable.games.gandhi.components import (
    ACTIVE_GUERRILLA,
    ACTIVIST,
    BASE,
    CONGRESS_ACTIVIST,
    CUBE,
    GANDHI,
    GUERRILLA,
    LEAGUE_ACTIVIST,
    OUT_OF_PLAY,
    PROTEST,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    SEPOY,
    STRIKE,
    TROOP,
    UNDERGROUND,
    UNITY,
    UNREST,
)
from sandtable.games.gandhi.events.vocabulary import (
    ADD_PROTEST,
    ADD_STATE,
    ADD_UNREST,
    ARREST_ALL,
    EAST_BENGAL,
    FROM_OUT_OF_PLAY,
    MILITANT,
    PUNJAB,
    REMOVE_STATE,
    UNIT,
    event,
    hide,
    muslim_for_the_league,
)
from sandtable.games.gandhi.state import (
    MUSLIM,
    NO_RAJ_CONTROL,
    PRINCELY_STATE,
    PROVINCE,
    RAILWAY,
    RAJ_CONTROL,
    STATE,
    gandhis_space,
)
from sandtable.games.gandhi.turn import move_gandhi, restraint


@event(55, UNSHADED)
async def salt_march_shrugged_off(turn: Turn) -> None:
    if space := gandhis_space(turn.game, turn.position):
        await apply(turn, space, remove(PROTEST), ARREST_ALL, shift(ACTIVE_SUPPORT))


@event(55, SHADED)
async def salt_march(turn: Turn) -> None:
    free = gandhis_space(turn.game, turn.position)
    if not (free or works(turn, ANYWHERE, ADD_PROTEST)):
        return
    route: list[Space] = []
    for prompt in ("Choose a space for a Protest.", "Choose a space next to it for another."):
        where = adjacent_to(route[0]) if route else ANYWHERE
        chosen = [space.id for space in route]
        if space := await turn.space(prompt, where, "place", pieces=PROTEST, chosen=chosen):
            route.append(space)
            await apply(turn, space, ADD_PROTEST)
    prompt = "Choose which of the two gets Gandhi and 2 Activists."
    if free and (end := await turn.space(prompt, those(route), "place", pieces=GANDHI)):
        move_gandhi(turn, end.id)
        await apply(turn, end, add(ACTIVIST, 2))


@event(56, UNSHADED)
async def telangana_crushed(turn: Turn) -> None:
    calm = if_any(clear(PROTEST | UNREST))._replace(wording="remove the Protest and all Unrest")
    states = muslim_for_the_league(turn, PRINCELY_STATE)
    await in_spaces(turn, states, calm, shift(ACTIVE_SUPPORT), up_to=3)


@event(56, SHADED)
async def telangana_rises(turn: Turn) -> None:
    persons_support = NOWHERE if turn.is_non_player(RAJ) else SUPPORT
    states = muslim_for_the_league(turn, PRINCELY_STATE, unless=persons_support)
    await in_spaces(turn, states, shift(ACTIVE_OPPOSITION), n=3)


@event(57, UNSHADED)
async def jails_fill(turn: Turn) -> None:
    await pieces.remove(turn, ACTIVIST, 2, to=OUT_OF_PLAY, optional=True)
    await spread(turn, CUBE | GUERRILLA, 2, optional=True, boxes=FROM_OUT_OF_PLAY)


@event(57, SHADED)
async def naidu_inspires(turn: Turn) -> None:
    boxes = {AVAILABLE: UNLIMITED, OUT_OF_PLAY: 2}
    await spread(turn, ACTIVIST, 4, has(PROTEST), optional=True, boxes=boxes)


@event(58, UNSHADED)
async def patel_distracts(turn: Turn) -> None:
    states, most = STATE, restraint(turn)
    if turn.faction == REVOLUTIONARIES and turn.is_non_player():  # Guerrillas come first (8.3)
        placed = await in_spaces(turn, states, add(GUERRILLA), up_to=most)
        states, most = states & ~those(placed), most - len(placed)
    effect = either(remove(ACTIVIST), add(GUERRILLA), set_to(NEUTRAL))
    await in_spaces(turn, states, effect, up_to=most)


@event(58, SHADED)
async def patel_converts(turn: Turn) -> None:
    await in_spaces(turn, ANYWHERE, replace(GUERRILLA | SEPOY, ACTIVIST), up_to=3)


@event(59, UNSHADED)
async def british_cloth_sells(turn: Turn) -> None:
    turn.earn(RAJ, 3 * len(turn.find(RAILWAY & ~has(STRIKE | ACTIVIST))))
    turn.adjust(RESTRAINT, -1)


@event(59, SHADED)
async def homespun(turn: Turn) -> None:
    turn.earn(RAJ, -3 * len(turn.find(RAILWAY & has(STRIKE | ACTIVIST))))
    turn.adjust(RESTRAINT, 1)


@event(60, UNSHADED)
async def press_censored(turn: Turn) -> None:
    for railway in turn.find(RAILWAY):
        turn.take(railway, MILITANT)


@event(60, SHADED)
async def young_india(turn: Turn) -> None:
    where = RAILWAY & next_to(turn.board, OPPOSITION).said("be next to a space with Opposition")
    await in_spaces(turn, where, add(MILITANT), up_to=4)


@event(61, UNSHADED)
async def simla_divides(turn: Turn) -> None:
    chosen = await in_spaces(turn, MUSLIM & PROVINCE, shift(PASSIVE_SUPPORT), up_to=2)
    turn.adjust(UNITY, -len(chosen))


@event(61, SHADED)
async def simla_two_states(turn: Turn) -> None:
    turn.set_track(UNITY, 3)
    await spread(turn, BASE, 2, PROVINCE & NO_RAJ_CONTROL, optional=True)


@event(62, UNSHADED)
async def famine_relief(turn: Turn) -> None:
    turn.set_level(turn.board[EAST_BENGAL], PASSIVE_SUPPORT)
    await in_spaces(turn, adjacent_to(turn.board[EAST_BENGAL]), set_to(PASSIVE_SUPPORT))


@event(62, SHADED)
async def famine_denounced(turn: Turn) -> None:
    effects = {"opposition": set_to(PASSIVE_OPPOSITION), "unrest": ADD_UNREST}
    way = await branch(
        turn,
        opposition=("Set to Passive Opposition", works(turn, RAJ_CONTROL, effects["opposition"])),
        unrest=("Unrest", works(turn, RAJ_CONTROL, effects["unrest"])),
    )
    if way:
        await in_spaces(turn, RAJ_CONTROL, effects[way], n=2)


@event(63, UNSHADED)
async def caste_divisions_exploited(turn: Turn) -> None:
    chosen = await in_spaces(turn, ANYWHERE, shift(PASSIVE_OPPOSITION), up_to=3)
    turn.earn(RAJ, 3 * len(chosen))


@event(63, SHADED)
async def ambedkar_organises(turn: Turn) -> None:
    await transfer(turn, MILITANT, 3, OUT_OF_PLAY, AVAILABLE)
    stay_eligible(turn)


@event(64, UNSHADED)
async def communal_award(turn: Turn) -> None:
    await pieces.replace(
        turn, CONGRESS_ACTIVIST, SEPOY | LEAGUE_ACTIVIST | GUERRILLA, 3, optional=True
    )
    turn.adjust(UNITY, -1)


@event(64, SHADED)
async def poona_pact(turn: Turn) -> None:
    await in_spaces(turn, has(PROTEST), shift(ACTIVE_OPPOSITION), remove(PROTEST), up_to=3)


@event(65, UNSHADED)
async def bengal_split(turn: Turn) -> None:
    way = await branch(
        turn,
        state=("Remove a Muslim State", works(turn, ANYWHERE, REMOVE_STATE)),
        arrest=("Arrest in 2 States", works(turn, STATE, ARREST_ALL)),
    )
    if way == "state":
        await in_spaces(turn, ANYWHERE, REMOVE_STATE)
    elif way == "arrest":
        await in_spaces(turn, STATE, ARREST_ALL, up_to=2)


@event(65, SHADED)
async def bengal_united(turn: Turn) -> None:
    where = PROVINCE & NO_RAJ_CONTROL
    way = await branch(
        turn,
        state=("Place a Muslim State", works(turn, where, ADD_STATE)),
        protests=("Add Protests in 3 States", works(turn, STATE, ADD_PROTEST)),
    )
    if way == "state":
        await in_spaces(turn, where, ADD_STATE)
    elif way == "protests":
        await in_spaces(turn, STATE, ADD_PROTEST, n=3)


@event(66, UNSHADED)
async def fast_unheeded(turn: Turn) -> None:
    await in_spaces(turn, has(CONGRESS_ACTIVIST) & has(LEAGUE_ACTIVIST), ADD_UNREST, up_to=2)
    turn.adjust(UNITY, -1)


@event(66, SHADED)
async def fast_ends_riots(turn: Turn) -> None:
    await pieces.replace(turn, GUERRILLA, ACTIVIST, 3, optional=True)
    turn.adjust(RESTRAINT, 1)


@event(67, UNSHADED)
async def landlords_back_the_raj(turn: Turn) -> None:
    await in_spaces(turn, STATE, shift(ACTIVE_SUPPORT), up_to=3)
    await in_spaces(turn, ANYWHERE, REMOVE_STATE)


@event(67, SHADED)
async def estates_broken_up(turn: Turn) -> None:
    dismissals = later(remove(SEPOY, 4, up_to=True))._replace(wording="remove some of the 4 Sepoys")
    chosen = await in_spaces(turn, STATE, shift(ACTIVE_OPPOSITION), dismissals, up_to=3)
    await pieces.remove(turn, SEPOY, 4, those(chosen), optional=True)


@event(68, UNSHADED)
async def red_fort_convictions(turn: Turn) -> None:
    most = await turn.roll(
        "for the Guerrillas who are removed",
        lambda n: f"The Event may remove up to {GUERRILLA.some(n)}",
    )
    await pieces.remove(turn, GUERRILLA, most, optional=True)
    turn.adjust(RESTRAINT, -2)


@event(68, SHADED)
async def red_fort_vindication(turn: Turn) -> None:
    turn.adjust(RESTRAINT, 2)
    turn.earn(RAJ, -2 * restraint(turn))


@event(69, UNSHADED)
async def invasion_feared(turn: Turn) -> None:
    where = among([EAST_BENGAL], "be East Bengal") | adjacent_to(turn.board[EAST_BENGAL])
    await spread(
        turn, CUBE | ACTIVIST, 3, where, optional=True, boxes={**FROM_AVAILABLE, **FROM_OUT_OF_PLAY}
    )


@event(69, SHADED)
async def national_army_diverts(turn: Turn) -> None:
    way = await branch(
        turn,
        hide=("All go Underground", turn.find(has(ACTIVE_GUERRILLA))),
        guerrillas=("Add up to 4 Guerrillas", works(turn, MUSLIM, add(GUERRILLA))),
    )
    if way == "hide":
        hide(turn, ANYWHERE)
    elif way == "guerrillas":
        await spread(turn, GUERRILLA, 4, MUSLIM, optional=True)


@event(70, UNSHADED)
async def bose_exiled(turn: Turn) -> None:
    await pieces.remove(turn, UNIT, 2, to=OUT_OF_PLAY)
    turn.earn(REVOLUTIONARIES, -3)


@event(70, SHADED)
async def forward_bloc(turn: Turn) -> None:
    await in_spaces(turn, ANYWHERE, add(MILITANT, boxes=FROM_OUT_OF_PLAY), up_to=3)


@event(71, UNSHADED)
async def nankana_unrest(turn: Turn) -> None:
    await apply(turn, turn.board[PUNJAB], ADD_UNREST)
    await in_spaces(turn, adjacent_to(turn.board[PUNJAB]) & ~has(TROOP), ADD_UNREST)


@event(71, SHADED)
async def nankana_mourned(turn: Turn) -> None:
    move_gandhi(turn, PUNJAB)
    turn.shift(turn.board[PUNJAB], ACTIVE_OPPOSITION, 2)


@event(72, UNSHADED)
async def riots_put_down(turn: Turn) -> None:
    def suppress(turn: Turn, space: Space) -> None:
        turn.earn(REVOLUTIONARIES, turn.take(space, ACTIVE_GUERRILLA))

    await in_spaces(
        turn, has(ACTIVIST), clear(ACTIVE_GUERRILLA)._replace(do=at_once(suppress)), up_to=3
    )


@event(72, SHADED)
async def calcutta_killings(turn: Turn) -> None:
    await in_spaces(
        turn, has(UNDERGROUND), either(add(GUERRILLA), only_if(NO_RAJ_CONTROL, ADD_UNREST)), up_to=4
    )
