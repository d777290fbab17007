"""Events 37 to 54."""

from collections.abc import Sequence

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
    make_ineligible,
    remove,
    replace,
    set_to,
    shift,
    stay_eligible,
    those,
    works,
)
from sandtable.coin.pieces import (
    Taken,
    spread,
    transfer,
)
from sandtable.coin.turn import Turn
from sandtable.coin.where import (
    ANYWHERE,
    Where,
    has,
)
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.gandhi.components import (
    ACTIVE_GUERRILLA,
    ACTIVIST,
    BASE,
    CONGRESS,
    CONGRESS_ACTIVIST,
    CUBE,
    FACTIONS,
    GUERRILLA,
    JAIL,
    KINDS,
    LEAGUE,
    MUSLIM_STATE,
    OUT_OF_PLAY,
    PIECE,
    PIECES_OF,
    PROTEST,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES_BASE,
    SEPOY,
    STRIKE,
    TROOP,
    UNDERGROUND,
    UNREST,
)
from sandtable.games.gandhi.events.vocabulary import (
    ADD_STATE,
    ADD_UNREST,
    ARREST_ALL,
    FROM_JAIL,
    FROM_OUT_OF_PLAY,
    MILITANT,
    REMOVE_ONE_THING,
    REMOVE_PROTEST_OR_UNREST,
    REMOVE_STATE,
    UNIT,
    activate,
    bar_one_of,
    event,
    muslim_for_the_league,
    purge,
)
from sandtable.games.gandhi.state import (
    MUSLIM,
    NO_RAJ_CONTROL,
    NOT_RAILWAY,
    PRINCELY_STATE,
    PROVINCE,
    RAILWAY,
    STATE,
    protests_on_map,
)


@event(37, UNSHADED)
async def delhi_proposals_accepted(turn: Turn) -> None:
    await in_spaces(turn, PROVINCE & NO_RAJ_CONTROL, ADD_STATE)
    await in_spaces(turn, MUSLIM, set_to(PASSIVE_SUPPORT), n=2)
    stay_eligible(turn, LEAGUE)


@event(37, SHADED)
async def delhi_proposals_divide(turn: Turn) -> None:
    await in_spaces(turn, has(MUSLIM_STATE), REMOVE_STATE, if_any(add(REVOLUTIONARIES_BASE)))


@event(38, UNSHADED)
async def partition_denied(turn: Turn) -> None:
    await in_spaces(
        turn, has(MUSLIM_STATE | BASE), either(REMOVE_STATE, remove(BASE)), set_to(PASSIVE_SUPPORT)
    )


@event(38, SHADED)
async def lahore_resolution(turn: Turn) -> None:
    settlers = PieceGroup("piece", *(kind for kind in PIECE if kind not in TROOP))
    await in_spaces(turn, MUSLIM & PROVINCE, ADD_STATE, add(settlers, 2, boxes=FROM_OUT_OF_PLAY))


@event(39, UNSHADED)
async def red_shirts_split(turn: Turn) -> None:
    await in_spaces(turn, MUSLIM, purge(turn), n=2)


@event(39, SHADED)
async def red_shirts_convert(turn: Turn) -> None:
    await in_spaces(turn, MUSLIM, replace(SEPOY | GUERRILLA, ACTIVIST, 3, up_to=True))


@event(40, UNSHADED)
async def wartime_arrests(turn: Turn) -> None:
    turn.adjust(RESTRAINT, -2)
    await in_spaces(turn, has(PROTEST), ARREST_ALL, up_to=3)


@event(40, SHADED)
async def war_effort_refused(turn: Turn) -> None:
    turn.adjust(RESTRAINT, 2)
    await in_spaces(turn, ANYWHERE, shift(ACTIVE_OPPOSITION), n=2)


@event(41, UNSHADED)
async def leaders_jailed(turn: Turn) -> None:
    pairs = await turn.roll(
        "for the Activists who are arrested",
        lambda n: f"Up to {2 * n} Activists may be arrested, twice the roll",
    )
    await pieces.remove(turn, ACTIVIST, 2 * pairs, to=JAIL, optional=True)


@event(41, SHADED)
async def leaders_freed(turn: Turn) -> None:
    freed = await turn.roll(
        "for the Activists who leave Jail",
        lambda n: f"The Event frees up to {ACTIVIST.some(n)} from Jail",
    )
    await spread(turn, ACTIVIST, freed, boxes=FROM_JAIL, most_spaces=3)


@event(42, UNSHADED)
async def odwyer_killing_condemned(turn: Turn) -> None:
    await in_spaces(
        turn, has(GUERRILLA) & has(TROOP), clear(ACTIVE_GUERRILLA), if_any(activate()), up_to=2
    )


@event(42, SHADED)
async def amritsar_avenged(turn: Turn) -> None:
    await in_spaces(turn, has(UNREST | PROTEST), either(remove(TROOP), remove(SEPOY, 3)), up_to=2)


@event(43, UNSHADED)
async def mill_strike_broken(turn: Turn) -> None:
    await in_spaces(turn, ANYWHERE, purge(turn), up_to=2)
    turn.adjust(RESTRAINT, -1)


@event(43, SHADED)
async def mill_workers_join(turn: Turn) -> None:
    await in_spaces(
        turn, has(PROTEST | UNREST), replace(GUERRILLA, ACTIVIST, 2, up_to=True), up_to=2
    )


@event(44, UNSHADED)
async def republicans_executed(turn: Turn) -> None:
    for space in dict(await pieces.remove(turn, GUERRILLA, 2, NOT_RAILWAY, optional=True)):
        turn.shift(space, ACTIVE_SUPPORT)


@event(44, SHADED)
async def republicans_spread(turn: Turn) -> None:
    recruits = later(add(GUERRILLA, 4, up_to=True))._replace(
        wording="place some of the 4 Guerrillas"
    )
    chosen = await in_spaces(turn, ANYWHERE, recruits, shift(ACTIVE_OPPOSITION), n=2)
    await spread(turn, GUERRILLA, 4, those(chosen), optional=True)


@event(45, UNSHADED)
async def liquor_boycott_fails(turn: Turn) -> None:
    await bar_one_of(turn, [faction for faction in FACTIONS if faction != turn.faction])
    stay_eligible(turn)


@event(45, SHADED)
async def liquor_boycott_bites(turn: Turn) -> None:
    turn.earn(RAJ, -3 * protests_on_map(turn.game, turn.position))


@event(46, UNSHADED)
async def bardoli_settled(turn: Turn) -> None:
    states = muslim_for_the_league(turn, PRINCELY_STATE)
    await in_spaces(turn, states, shift(ACTIVE_SUPPORT), up_to=3)


@event(46, SHADED)
async def bardoli_rent_strike(turn: Turn) -> None:
    await in_spaces(turn, muslim_for_the_league(turn, STATE), shift(ACTIVE_OPPOSITION), up_to=2)


@event(47, UNSHADED)
async def lathi_charge(turn: Turn) -> None:
    await in_spaces(turn, has(CUBE), REMOVE_ONE_THING, up_to=2)


def _one_base(turn: Turn, space: Space, kind: str, taken: Sequence[Taken]) -> bool:
    return kind not in BASE or not any(earlier in BASE for _, earlier in taken)


@event(47, SHADED)
async def lajpat_rai_avenged(turn: Turn) -> None:
    where = has(UNDERGROUND)
    way = await branch(
        turn,
        remove=("Remove 3 pieces", turn.find(where)),
        replace=("Replace 2 pieces", works(turn, where, replace(PIECE, MILITANT))),
    )
    if way == "remove":
        await pieces.remove(turn, PIECE, 3, where, allow=_one_base)
    elif way == "replace":
        await pieces.replace(turn, PIECE, MILITANT, 2, where, allow=_one_base)


@event(48, UNSHADED)
async def harijan_campaign_resented(turn: Turn) -> None:
    await in_spaces(turn, ~has(CONGRESS_ACTIVIST), shift(NEUTRAL), up_to=3)


@event(48, SHADED)
async def harijan_campaign_stirs(turn: Turn) -> None:
    mixed = Where(
        "have pieces of two factions or more",
        lambda _, space: sum(turn.count(space, own) > 0 for own in PIECES_OF.values()) > 1,
    )
    await in_spaces(turn, mixed, either(ADD_UNREST, shift(PASSIVE_OPPOSITION)), n=2)


@event(49, UNSHADED)
async def independence_day_ignored(turn: Turn) -> None:
    async def court(turn: Turn, space: Space) -> None:
        may_buy = turn.faction == RAJ if turn.is_non_player() else turn.can_pay(2)
        if may_buy and turn.can_shift(space, ACTIVE_SUPPORT):
            yes = Option("shift", "Shift toward Support", cost=2)
            if await turn.confirm(
                f"You may pay 2 Resources to shift {space.name} a level toward Support.",
                yes,
                "No shift",
                space,
            ):
                turn.pay(2)
                turn.shift(space, ACTIVE_SUPPORT)

    courting = if_any(shift(ACTIVE_SUPPORT))._replace(
        wording="shift toward Support if you pay 2 Resources", do=court
    )
    await in_spaces(turn, has(PROTEST | UNREST), REMOVE_PROTEST_OR_UNREST, courting, up_to=2)


@event(49, SHADED)
async def independence_day_declared(turn: Turn) -> None:
    await in_spaces(turn, has(PROTEST), remove(PROTEST), if_any(shift(ACTIVE_OPPOSITION)), up_to=3)


@event(50, UNSHADED)
async def paramilitaries_threaten(turn: Turn) -> None:
    on_map = {KINDS[kind].faction for _, kind in pieces.present(turn, turn.board.spaces, UNIT)}
    if len(on_map) < 2:
        return
    named: set[str] = set()

    async def exile(n: int, *, of_named: bool, optional: bool) -> bool:
        def allow(turn: Turn, space: Space, kind: str, taken: Sequence[Taken]) -> bool:
            return (KINDS[kind].faction in named) == of_named

        gone = await pieces.remove(turn, UNIT, n, to=OUT_OF_PLAY, optional=optional, allow=allow)
        named.update(KINDS[kind].faction for _, kind in gone)
        return bool(gone)

    # One piece of each of two factions comes first, so that the rest cannot leave one out.
    if await exile(1, of_named=False, optional=True):
        await exile(1, of_named=False, optional=False)
        await exile(2, of_named=True, optional=True)


@event(50, SHADED)
async def paramilitaries_rejected(turn: Turn) -> None:
    def two_factions(kind: str, moved: Sequence[str]) -> bool:
        return len({KINDS[each].faction for each in (kind, *moved)}) <= 2

    await transfer(turn, PIECE, 4, OUT_OF_PLAY, AVAILABLE, allow=two_factions)


@event(51, UNSHADED)
async def salt_tax_collected(turn: Turn) -> None:
    for railway in turn.find(RAILWAY):
        await apply(turn, railway, ARREST_ALL)
    turn.earn(RAJ, 2 * len(turn.find(RAILWAY & ~has(STRIKE))))


@event(51, SHADED)
async def salt_tax_defied(turn: Turn) -> None:
    await spread(turn, MILITANT, 3, RAILWAY, optional=True)
    turn.adjust(RESTRAINT, -2)


@event(52, UNSHADED)
async def election_backlash(turn: Turn) -> None:
    await in_spaces(turn, has(CONGRESS_ACTIVIST), shift(ACTIVE_SUPPORT), up_to=2)
    make_ineligible(turn, CONGRESS)


@event(52, SHADED)
async def election_landslide(turn: Turn) -> None:
    await in_spaces(turn, has(PIECES_OF[CONGRESS]), shift(ACTIVE_OPPOSITION), add(MILITANT), n=2)


@event(53, UNSHADED)
async def rent_strike_fails(turn: Turn) -> None:
    await pieces.remove(turn, UNIT, 2, to=OUT_OF_PLAY, optional=True)
    stay_eligible(turn)


@event(53, SHADED)
async def rent_strike_succeeds(turn: Turn) -> None:
    await spread(turn, PIECE, 3, optional=True, boxes=FROM_OUT_OF_PLAY)
    make_ineligible(turn, RAJ)


@event(54, UNSHADED)
async def princes_back_the_raj(turn: Turn) -> None:
    hunt = remove(GUERRILLA, per=CUBE)
    levy = later(add(SEPOY, 6, up_to=True))._replace(wording="place some of the 6 Sepoys")
    chosen = await in_spaces(turn, STATE, levy, later(hunt), up_to=3)
    await spread(turn, SEPOY, 6, those(chosen), optional=True)
    for state in chosen:
        await apply(turn, state, hunt)


@event(54, SHADED)
async def princes_stand_apart(turn: Turn) -> None:
    dismiss = Effect(
        "remove all but one Sepoy",
        "remove",
        lambda turn, space: turn.count(space, SEPOY) > 1,
        at_once(lambda turn, space: turn.take(space, SEPOY, turn.count(space, SEPOY) - 1)),
        SEPOY,
    )
    await in_spaces(turn, PRINCELY_STATE, either(dismiss, shift(ACTIVE_OPPOSITION)), up_to=3)
