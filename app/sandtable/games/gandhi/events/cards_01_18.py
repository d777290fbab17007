"""Events 1 to 18."""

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
    PieceGroup,
    resources_of,
)
from sandtable.coin.effects import (
    Effect,
    add,
    apply,
    at_once,
    branch,
    clear,
    either,
    if_any,
    in_spaces,
    later,
    remove,
    set_to,
    shift,
    stay_eligible,
    those,
    works,
)
from sandtable.coin.game import UNLIMITED
from sandtable.coin.pieces import (
    bases_last,
    from_spaces,
    per_space,
    spread,
    transfer,
)
from sandtable.coin.turn import Turn
from sandtable.coin.where import (
    ANYWHERE,
    SUPPORT,
    adjacent_to,
    among,
    has,
)
from sandtable.core.board import Space
from sandtable.games.gandhi.components import (
    ACTIVIST,
    BASE,
    CONGRESS,
    CONGRESS_ACTIVIST,
    CUBE,
    GANDHI,
    GUERRILLA,
    JAIL,
    LEAGUE,
    LEAGUE_ACTIVIST,
    OUT_OF_PLAY,
    PIECE,
    PIECES_OF,
    PROTEST,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    SEPOY,
    TRACKS,
    TROOP,
    UNITY,
    UNREST,
    adversaries_of,
)
from sandtable.games.gandhi.events.vocabulary import (
    ADD_PROTEST,
    ADD_STATE,
    ADD_UNREST,
    ARREST_ALL,
    BENGAL,
    FROM_JAIL,
    FROM_OUT_OF_PLAY,
    MILITANT,
    PUNJAB,
    REMOVE_PROTEST_OR_UNREST,
    REMOVE_STATE,
    ROOM,
    anywhere,
    event,
    muslim_for_the_league,
)
from sandtable.games.gandhi.state import (
    CITY,
    MUSLIM,
    NO_RAJ_CONTROL,
    PROVINCE,
    STATE,
    gandhis_place,
    gandhis_space,
)
from sandtable.games.gandhi.turn import captured_to, move_gandhi, restraint, unity


@event(1, UNSHADED)
async def garrisons_reinforced(turn: Turn) -> None:
    boxes = {AVAILABLE: UNLIMITED, OUT_OF_PLAY: 3}
    await spread(turn, CUBE, 6, CITY | PROVINCE, optional=True, boxes=boxes)


@event(1, SHADED)
async def sepoys_mutiny(turn: Turn) -> None:
    def to(kind: str, earlier: int) -> str:
        return AVAILABLE if earlier < 3 else OUT_OF_PLAY

    await pieces.remove(turn, SEPOY, 5, to=to, optional=True, allow=per_space(2))


@event(2, UNSHADED)
async def irwin_talks_fail(turn: Turn) -> None:
    await pieces.remove(turn, ACTIVIST, 5, SUPPORT, to=JAIL, optional=True)


@event(2, SHADED)
async def irwin_frees_prisoners(turn: Turn) -> None:
    pairs = await turn.roll(
        "for the Activists who leave Jail",
        lambda n: f"Up to {2 * n} Activists leave Jail, twice the roll",
    )
    await spread(turn, ACTIVIST, 2 * pairs, boxes=FROM_JAIL)


@event(3, UNSHADED)
async def london_pays(turn: Turn) -> None:
    turn.earn(RAJ, 5 * restraint(turn))


@event(3, SHADED)
async def london_economises(turn: Turn) -> None:
    face = await turn.roll(
        "for the Resources that the Raj loses",
        lambda n: f"The Raj loses up to {2 * n} Resources, twice the roll",
    )
    turn.earn(RAJ, -2 * face)


@event(4, UNSHADED)
async def simon_commission_calms(turn: Turn) -> None:
    await pieces.remove(turn, ACTIVIST, 4, optional=True)
    await anywhere(turn, remove(PROTEST), up_to=1)
    await anywhere(turn, remove(UNREST), up_to=1)


@event(4, SHADED)
async def simon_commission_enrages(turn: Turn) -> None:
    await spread(turn, ACTIVIST, 4, optional=True)
    await anywhere(turn, ADD_UNREST, up_to=2)


@event(5, UNSHADED)
async def first_round_table_asserts_rule(turn: Turn) -> None:
    await in_spaces(turn, MUSLIM, if_any(REMOVE_STATE), shift(ACTIVE_SUPPORT, 2))


@event(5, SHADED)
async def first_round_table_boycotted(turn: Turn) -> None:
    await in_spaces(turn, muslim_for_the_league(turn, STATE), set_to(PASSIVE_OPPOSITION), up_to=3)


def _rout(group: PieceGroup) -> Effect:
    def take_all(turn: Turn, space: Space) -> None:
        for kind in group:
            turn.take(space, (kind,), to=captured_to(kind))

    return clear(group)._replace(do=at_once(take_all))


@event(6, UNSHADED)
async def chauri_chaura_station_burns(turn: Turn) -> None:
    rout = either(*map(_rout, PIECES_OF.values()))
    await in_spaces(turn, has(PROTEST), rout._replace(wording="remove all of one faction's pieces"))


@event(6, SHADED)
async def chauri_chaura_reprisal(turn: Turn) -> None:
    await in_spaces(turn, has(ACTIVIST) & has(TROOP), ADD_UNREST, remove(CUBE, 2), set_to(NEUTRAL))


@event(7, UNSHADED)
async def nehru_divides_congress(turn: Turn) -> None:
    await spread(turn, SEPOY, 5, has(CONGRESS_ACTIVIST), optional=True, boxes=FROM_OUT_OF_PLAY)


@event(7, SHADED)
async def nehru_inspires(turn: Turn) -> None:
    boxes = {AVAILABLE: UNLIMITED, OUT_OF_PLAY: 2}
    await spread(turn, MILITANT, 4, has(PIECES_OF[CONGRESS]), optional=True, boxes=boxes)


@event(8, UNSHADED)
async def press_backs_the_raj(turn: Turn) -> None:
    await in_spaces(
        turn, has(PROTEST | UNREST), remove(MILITANT, per=CUBE), REMOVE_PROTEST_OR_UNREST
    )


@event(8, SHADED)
async def press_backs_gandhi(turn: Turn) -> None:
    await in_spaces(turn, has(PROTEST), shift(ACTIVE_OPPOSITION), up_to=2)


@event(9, UNSHADED)
async def jallianwala_bagh_cows(turn: Turn) -> None:
    await in_spaces(turn, has(TROOP), ADD_UNREST, remove(MILITANT, per=CUBE), n=2)


@event(9, SHADED)
async def jallianwala_bagh_outrages(turn: Turn) -> None:
    killing = remove(PIECE, 4, up_to=True, allow=bases_last)
    await in_spaces(turn, has(CUBE), ADD_UNREST, killing, shift(ACTIVE_OPPOSITION, 2))


@event(10, UNSHADED)
async def aundh_fails(turn: Turn) -> None:
    await in_spaces(turn, STATE, shift(NEUTRAL), up_to=restraint(turn))


@event(10, SHADED)
async def aundh_shares_power(turn: Turn) -> None:
    await in_spaces(turn, STATE, ADD_PROTEST, up_to=3)
    turn.adjust(RESTRAINT, 2)


@event(11, UNSHADED)
async def aga_khan_palace_arrest(turn: Turn) -> None:
    if space := gandhis_space(turn.game, turn.position):
        turn.take(space, GANDHI | ACTIVIST, to=JAIL)
    turn.adjust(UNITY, -1)


@event(11, SHADED)
async def aga_khan_palace_release(turn: Turn) -> None:
    if not turn.position.count(JAIL, GANDHI | ACTIVIST):
        return
    jailed = gandhis_place(turn.position) == JAIL
    prompt = f"Choose a space for {'Gandhi and ' * jailed}3 Activists from Jail."
    if space := await turn.space(prompt, ANYWHERE, "place", pieces=GANDHI if jailed else ACTIVIST):
        if jailed:
            move_gandhi(turn, space.id)
        await pieces.place(turn, space, ACTIVIST, 3, boxes=FROM_JAIL)
    await transfer(turn, ACTIVIST, UNLIMITED, JAIL, AVAILABLE, at_least=UNLIMITED)


@event(12, UNSHADED)
async def dharasana_gates_held(turn: Turn) -> None:
    async def sour(turn: Turn, space: Space) -> None:
        if ADD_UNREST.can(turn, space):
            await apply(turn, space, remove(PROTEST), ADD_UNREST)

    swap = ADD_UNREST._replace(wording="replace the Protest with Unrest", do=sour)
    await in_spaces(turn, has(CUBE) & has(PROTEST), ARREST_ALL, swap, n=2)


@event(12, SHADED)
async def dharasana_march(turn: Turn) -> None:
    await in_spaces(turn, has(ACTIVIST), ADD_PROTEST, up_to=3)
    turn.adjust(RESTRAINT, -1)
    stay_eligible(turn)


@event(13, UNSHADED)
async def caliphate_divides(turn: Turn) -> None:
    where = MUSLIM & PROVINCE & NO_RAJ_CONTROL
    way = await branch(
        turn,
        unity=("Lower Unity by 2", unity(turn) > TRACKS[UNITY].low),
        state=("Place a Muslim State", works(turn, where, ADD_STATE)),
    )
    if way == "unity":
        turn.adjust(UNITY, -2)
    elif way == "state":
        await in_spaces(turn, where, ADD_STATE)


@event(13, SHADED)
async def caliphate_unites(turn: Turn) -> None:
    turn.adjust(UNITY, 2)
    await transfer(turn, PIECE, 3, OUT_OF_PLAY, AVAILABLE, at_least=3)


@event(14, UNSHADED)
async def cells_broken_up(turn: Turn) -> None:
    await pieces.remove(turn, GUERRILLA, 4, optional=True, allow=from_spaces(2))
    turn.earn(REVOLUTIONARIES, -3)


@event(14, SHADED)
async def martyrs(turn: Turn) -> None:
    purse = resources_of(REVOLUTIONARIES)
    can_earn = (
        turn.keeps_resources(REVOLUTIONARIES) and turn.position.tracks[purse] < TRACKS[purse].high
    )
    way = await branch(
        turn,
        guerrillas=("Add 5 Guerrillas in Bengal", works(turn, BENGAL, add(GUERRILLA))),
        resources=("Gain 5 Resources", can_earn),
    )
    if way == "guerrillas":
        await spread(turn, GUERRILLA, 5, BENGAL)
    elif way == "resources":
        turn.earn(REVOLUTIONARIES, 5)


@event(15, UNSHADED)
async def qissa_khwani_order(turn: Turn) -> None:
    crackdown = remove(adversaries_of(RAJ), per=SEPOY, allow=bases_last)
    crackdown = crackdown._replace(wording="remove an adversary piece for each Sepoy")
    await in_spaces(turn, ~has(TROOP), ADD_UNREST, crackdown)


@event(15, SHADED)
async def qissa_khwani_massacre(turn: Turn) -> None:
    await in_spaces(turn, has(CUBE), ADD_UNREST, shift(ACTIVE_OPPOSITION, 2))


@event(16, UNSHADED)
async def pamphlet_divides(turn: Turn) -> None:
    chosen = await in_spaces(turn, MUSLIM, ADD_UNREST, later(remove(BASE)), up_to=2)
    await pieces.remove(turn, BASE, 1, those(chosen))


@event(16, SHADED)
async def pamphlet_names_pakistan(turn: Turn) -> None:
    await spread(turn, BASE, 2, MUSLIM & PROVINCE, optional=True)


@event(17, UNSHADED)
async def frontier_watched(turn: Turn) -> None:
    where = among([PUNJAB], "be Punjab") | (PROVINCE & adjacent_to(turn.board[PUNJAB]))
    calm = shift(PASSIVE_SUPPORT)
    way = await branch(
        turn,
        remove=("Remove up to 4 Activists", works(turn, where, remove(ACTIVIST))),
        shift=("Shift 2 spaces", works(turn, where, calm)),
    )
    if way == "remove":
        await pieces.remove(turn, ACTIVIST, 4, where, optional=True)
    elif way == "shift":
        await in_spaces(turn, where, calm, n=2)


@event(17, SHADED)
async def frontier_gandhi(turn: Turn) -> None:
    await in_spaces(turn, has(LEAGUE_ACTIVIST), ADD_PROTEST, n=2)
    stay_eligible(turn, LEAGUE)


@event(18, UNSHADED)
async def jinnah_goes_his_own_way(turn: Turn) -> None:
    for space in await in_spaces(turn, ROOM, add(BASE), shift(ACTIVE_SUPPORT)):
        await in_spaces(turn, adjacent_to(space), shift(ACTIVE_SUPPORT))


@event(18, SHADED)
async def jinnah_backs_congress(turn: Turn) -> None:
    turn.adjust(UNITY, 1)
    await spread(turn, ACTIVIST, 4, MUSLIM, optional=True)
