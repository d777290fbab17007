"""Events 19 to 36."""

from sandtable.coin import pieces
from sandtable.coin.components import (
    ACTIVE_OPPOSITION,
    ACTIVE_SUPPORT,
    AVAILABLE,
    NEUTRAL,
    PASSIVE_SUPPORT,
    SHADED,
    UNSHADED,
    PieceGroup,
)
from sandtable.coin.effects import (
    Effect,
    add,
    apply,
    branch,
    clear,
    either,
    if_any,
    in_spaces,
    later,
    mark,
    remove,
    set_to,
    shift,
    those,
    works,
)
from sandtable.coin.pieces import (
    bases_last,
    per_space,
    spread,
    transfer,
)
from sandtable.coin.turn import Turn
from sandtable.coin.where import (
    ANYWHERE,
    has,
)
from sandtable.core.board import Space
from sandtable.games.gandhi.actions.revolutionary_operations import attack_in
from sandtable.games.gandhi.components import (
    ACTIVE_GUERRILLA,
    ACTIVIST,
    BASE,
    CONGRESS,
    CONGRESS_ACTIVIST,
    CUBE,
    GANDHI,
    GUERRILLA,
    JAIL,
    LEAGUE,
    OUT_OF_PLAY,
    PIECE,
    PIECES_OF,
    PROTEST,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    SEPOY,
    STRIKE,
    UNDERGROUND,
    UNITY,
    UNREST,
    adversaries_of,
)
from sandtable.games.gandhi.events.vocabulary import (
    ADD_PROTEST,
    ADD_PROTEST_OR_UNREST,
    ADD_STATE,
    ADD_UNREST,
    ARREST_ALL,
    BENGAL,
    BIHAR,
    FROM_OUT_OF_PLAY,
    MILITANT,
    PUNJAB,
    REMOVE_ONE_THING,
    REMOVE_PROTEST_OR_UNREST,
    REMOVE_STATE,
    ROOM,
    activate,
    activate_anywhere,
    anywhere,
    bar_one_of,
    event,
    hide,
)
from sandtable.games.gandhi.state import (
    NO_RAJ_CONTROL,
    PROVINCE,
    RAILWAY,
    RAJ_CONTROL,
    gandhis_space,
)
from sandtable.games.gandhi.turn import captured_to, move_gandhi, restraint, unity


@event(19, UNSHADED)
async def assembly_bombers_caught(turn: Turn) -> None:
    await in_spaces(
        turn, ANYWHERE, either(remove(UNDERGROUND, 3, up_to=True), clear(ACTIVE_GUERRILLA))
    )


@event(19, SHADED)
async def assembly_bomb_heard(turn: Turn) -> None:
    await in_spaces(turn, RAJ_CONTROL, ADD_UNREST, add(GUERRILLA), n=2)


@event(20, UNSHADED)
async def jugantar_hunted(turn: Turn) -> None:
    for space in turn.find(BENGAL):
        await apply(turn, space, remove(GUERRILLA, per=CUBE), activate())


@event(20, SHADED)
async def jugantar_recruits(turn: Turn) -> None:
    await spread(turn, GUERRILLA, 3, BENGAL, optional=True)
    hide(turn, BENGAL)


@event(21, UNSHADED)
@event(22, UNSHADED)
async def leaders_outlawed(turn: Turn) -> None:
    def to(kind: str, earlier: int) -> str:
        return AVAILABLE if earlier < 2 else OUT_OF_PLAY

    await pieces.remove(turn, GUERRILLA, 4, to=to, optional=True)


@event(21, SHADED)
async def bhagat_singh_martyred(turn: Turn) -> None:
    await apply(turn, turn.board[PUNJAB], add(GUERRILLA, 4, up_to=True), ADD_UNREST)


@event(22, SHADED)
async def bose_rallies_from_abroad(turn: Turn) -> None:
    recruits, loss = add(GUERRILLA, 2), remove(adversaries_of(turn.faction))
    if turn.faction != REVOLUTIONARIES:
        # A Guerrilla just placed is an adversary too, so even an empty space takes the whole text.
        loss = if_any(loss)
    await in_spaces(turn, NO_RAJ_CONTROL, recruits, loss, n=2)


@event(23, UNSHADED)
async def kakori_robbers_traced(turn: Turn) -> None:
    manhunt = (if_any(activate(per=CUBE)), later(remove(ACTIVE_GUERRILLA, 5, up_to=True)))
    chosen = await in_spaces(turn, ANYWHERE, *manhunt, up_to=3)
    await pieces.remove(turn, ACTIVE_GUERRILLA, 5, those(chosen), optional=True)


@event(23, SHADED)
async def kakori_train_looted(turn: Turn) -> None:
    async def raid(turn: Turn, space: Space) -> None:
        if turn.count(space, CUBE):
            await attack_in(turn, space)
        hide(turn, those([space]))

    effect = Effect(
        "Attack at no cost, and then go Underground",
        "attack",
        lambda turn, space: turn.count(space, CUBE | ACTIVE_GUERRILLA),
        raid,
        CUBE,
    )
    await in_spaces(turn, has(GUERRILLA), effect, up_to=3)


@event(24, UNSHADED)
async def chittagong_betrayed(turn: Turn) -> None:
    found = await activate_anywhere(turn, 5, optional=True)
    where = those(found).said("be one where this Event Activated a Guerrilla")
    await in_spaces(turn, where, remove(ACTIVE_GUERRILLA, per=CUBE), up_to=3)


@event(24, SHADED)
async def chittagong_armoury_taken(turn: Turn) -> None:
    await in_spaces(
        turn, ANYWHERE, add(GUERRILLA, 2, boxes=FROM_OUT_OF_PLAY), ADD_UNREST, set_to(NEUTRAL)
    )


@event(25, UNSHADED)
async def montagu_stands_firm(turn: Turn) -> None:
    turn.adjust(RESTRAINT, -2)
    await anywhere(turn, REMOVE_PROTEST_OR_UNREST, up_to=2)


@event(25, SHADED)
async def montagu_overreaches(turn: Turn) -> None:
    turn.adjust(RESTRAINT, 2)
    await in_spaces(turn, has(PIECES_OF[turn.faction]), ADD_PROTEST_OR_UNREST, n=2)


@event(26, UNSHADED)
async def rowlatt_arrests(turn: Turn) -> None:
    await in_spaces(turn, ANYWHERE, remove(ACTIVIST, per=CUBE, to=JAIL, verb="arrest"), n=2)


@event(26, SHADED)
async def rowlatt_betrayal(turn: Turn) -> None:
    await in_spaces(turn, ANYWHERE, ADD_PROTEST_OR_UNREST, shift(ACTIVE_OPPOSITION), n=2)


@event(27, UNSHADED)
async def second_round_table_promises(turn: Turn) -> None:
    turn.set_track(RESTRAINT, 2)
    await in_spaces(turn, RAJ_CONTROL, set_to(PASSIVE_SUPPORT), n=2)


@event(27, SHADED)
async def second_round_table_disappoints(turn: Turn) -> None:
    turn.set_track(RESTRAINT, 4)
    await in_spaces(turn, RAJ_CONTROL, ADD_PROTEST, n=2)


@event(28, UNSHADED)
async def divide_and_rule(turn: Turn) -> None:
    turn.adjust(UNITY, -1)
    await in_spaces(turn, ROOM, add(BASE), shift(ACTIVE_SUPPORT, 2))


@event(28, SHADED)
async def hindu_muslim_unity(turn: Turn) -> None:
    turn.adjust(UNITY, 1)
    await in_spaces(turn, has(CONGRESS_ACTIVIST), shift(ACTIVE_OPPOSITION))


@event(29, UNSHADED)
async def india_act_keeps_the_crown(turn: Turn) -> None:
    await in_spaces(turn, ANYWHERE, REMOVE_STATE)
    await bar_one_of(turn, [CONGRESS, LEAGUE])


@event(29, SHADED)
async def india_act_devolves(turn: Turn) -> None:
    await in_spaces(turn, PROVINCE & NO_RAJ_CONTROL, either(add(BASE), ADD_STATE))


@event(30, UNSHADED)
async def fifth_column_feared(turn: Turn) -> None:
    await pieces.remove(turn, MILITANT, 5, RAJ_CONTROL, optional=True, allow=per_space(2))


@event(30, SHADED)
async def sepoys_sent_east(turn: Turn) -> None:
    await pieces.remove(turn, SEPOY, 5, optional=True, allow=per_space(2))


@event(31, UNSHADED)
async def champaran_arrest(turn: Turn) -> None:
    if space := gandhis_space(turn.game, turn.position):
        turn.take(space, GANDHI | ACTIVIST, to=JAIL)
        turn.take(space, PROTEST | UNREST)


@event(31, SHADED)
async def champaran_campaign(turn: Turn) -> None:
    if gandhis_space(turn.game, turn.position):
        move_gandhi(turn, BIHAR)
    await apply(turn, turn.board[BIHAR], ADD_PROTEST, add(ACTIVIST, 3, up_to=True))


@event(32, UNSHADED)
async def cellular_jail_exile(turn: Turn) -> None:
    await pieces.remove(turn, PIECE, 2, to=OUT_OF_PLAY)
    await activate_anywhere(turn, 4)


@event(32, SHADED)
async def cellular_jail_hunger_strike(turn: Turn) -> None:
    turn.earn(RAJ, -2 * turn.position.count(JAIL, ACTIVIST))
    turn.adjust(RESTRAINT, -2)


@event(33, UNSHADED)
async def flags_banned(turn: Turn) -> None:
    await in_spaces(turn, ANYWHERE, REMOVE_ONE_THING, up_to=restraint(turn))


@event(33, SHADED)
async def flags_flown(turn: Turn) -> None:
    await in_spaces(
        turn, ANYWHERE, remove(adversaries_of(turn.faction), allow=bases_last), up_to=unity(turn)
    )
    await transfer(turn, ACTIVIST, 5, JAIL, AVAILABLE)


@event(34, UNSHADED)
async def railways_cleared(turn: Turn) -> None:
    for railway in turn.find(RAILWAY):
        await apply(turn, railway, ARREST_ALL, clear(STRIKE))


@event(34, SHADED)
async def railways_blocked(turn: Turn) -> None:
    way = await branch(
        turn,
        activists=("Add up to 3 Activists", works(turn, RAILWAY, add(ACTIVIST))),
        strikes=("Add up to 2 Strikes", works(turn, RAILWAY, mark(STRIKE))),
    )
    if way == "activists":
        await spread(turn, ACTIVIST, 3, RAILWAY, optional=True)
    elif way == "strikes":
        await in_spaces(turn, RAILWAY, mark(STRIKE), up_to=2)


@event(35, UNSHADED)
async def gurdwara_bill(turn: Turn) -> None:
    await apply(turn, turn.board[PUNJAB], add(CUBE, 6, up_to=True))


@event(35, SHADED)
async def akali_movement(turn: Turn) -> None:
    await in_spaces(turn, ANYWHERE, ADD_PROTEST_OR_UNREST, shift(ACTIVE_OPPOSITION), up_to=2)


@event(36, UNSHADED)
async def quit_india_crushed(turn: Turn) -> None:
    async def round_up(turn: Turn, space: Space) -> None:
        arrests = await turn.roll(
            "for the Activists who are arrested",
            lambda n: f"The Raj arrests up to {ACTIVIST.some(n)} {turn.game.at(space)}",
            space,
        )
        await pieces.remove(turn, ACTIVIST, arrests, space, to=JAIL)

    arrests = ARREST_ALL._replace(wording="arrest as many Activists as a die shows", do=round_up)
    await in_spaces(turn, has(ACTIVIST), ADD_UNREST, arrests, set_to(NEUTRAL))


@event(36, SHADED)
async def quit_india_rises(turn: Turn) -> None:
    own, others = PIECES_OF[turn.faction], adversaries_of(turn.faction)
    if turn.faction != CONGRESS:
        others = PieceGroup(others.name, *others, *GANDHI)

    async def rise(turn: Turn, space: Space) -> None:
        strength = turn.count(space, own)
        rising = f"The rising {turn.game.at(space)}"
        what_for = f"for the rising {turn.game.at(space)}"
        if roll := await turn.roll_against(
            what_for, strength, f"{rising} succeeds", f"{rising} fails", space
        ):
            await pieces.remove(turn, others, roll, space, to=captured_to, allow=bases_last)

    rising = clear(others)._replace(
        wording="roll to remove adversaries (you need your number of pieces or less)", do=rise
    )
    await in_spaces(turn, has(own), rising, n=2)
