"""The moves of the Redeploy Phase (6.4): any distance, each piece once."""

from collections import Counter
from collections.abc import Callable

from sandtable.coin.turn import Turn, shared_option
from sandtable.coin.where import Where, among, has, outside
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.wording import capital
from sandtable.games.gandhi.components import (
    CONGRESS,
    CUBE,
    GUERRILLA,
    KINDS,
    LEAGUE,
    LEAGUE_ACTIVIST,
    LEAGUE_BASE,
    PIECES_OF,
    RAJ,
    REVOLUTIONARIES,
    REVOLUTIONARIES_BASE,
    TROOP,
)
from sandtable.games.gandhi.house_rules import SEPOYS_STAY, TROOPS_STAY
from sandtable.games.gandhi.state import (
    CITY,
    NO_RAJ_CONTROL,
    NOT_RAILWAY,
    PROVINCE,
    RAILWAY,
    RAJ_CONTROL,
)

TROOP_UPKEEP = 2
"""For each Troop left in a Province."""


def _as_it_stands(turn: Turn, where: Where) -> Where:
    """Control is read once, as a faction's moves begin."""
    return among(turn.table.work_out(lambda: {space.id for space in turn.find(where)}), where.must)


async def _move_pieces(
    turn: Turn,
    kinds: tuple[str, ...],
    destinations: Callable[[str], Where],
    must_leave: Callable[[Space, str], object],
    price: Callable[[], int] = lambda: 0,
) -> None:
    """Move pieces until none has to, the faction can pay the `price` of stopping, and it stops."""
    arrived, counts = turn.run.tally, turn.position.counts

    def choices() -> tuple[str, list[Option], list[str], str | Option]:
        offers, stuck = [], []
        for space in turn.board.spaces:
            row = counts[space.id]
            for kind in kinds:
                if row[kind] and row[kind] > arrived[space.id, kind]:
                    offer = turn.offer(space.id, kind)
                    if must_leave(space, kind):
                        offer = offer._replace(note="It must move.")
                        stuck.append(offer)
                    offers.append(offer)
        if stuck:
            origin, kind = stuck[0].origin, stuck[0].piece
            who = capital(KINDS[kind].some(counts[origin][kind]))
            prompt = (
                f"Choose a piece to move. {who} must still leave {turn.game.place_names[origin]}."
            )
            return prompt, offers, [offer.id for offer in stuck], ""
        if not turn.can_pay(due := price()):
            prompt = (
                "Move Troops to Cities: "
                f"you cannot pay {TROOP_UPKEEP} Resources for each Troop in a Province."
            )
            return prompt, offers, [], ""
        done = shared_option(DONE, "Finish Redeploy", cost=due)
        return "You may move more pieces, over any distance.", offers, [], done

    while True:
        prompt, offers, must, done = turn.table.work_out(choices)
        mover = await turn.piece(prompt, offers, "move", done=done, must=must, usual_end=True)
        if not mover:
            return
        origin = turn.board[mover.origin]
        where = destinations(mover.piece) & outside(
            [origin.id], "be the one that the piece is already in"
        )
        prompt = f"Choose where the {KINDS[mover.piece].name} from {origin.name} goes."
        if mover.piece == "gandhi":
            prompt = "Choose where Gandhi goes."
        to = await turn.space(prompt, where, "destination", pieces=(mover.piece,), place=origin)
        assert to is not None  # there are always Cities and Princely States
        if not turn.run.moves:
            turn.announce()
        turn.move(origin.id, to.id, mover.piece)
        arrived[to.id, mover.piece] += 1


async def _raj(turn: Turn) -> None:
    provinces = turn.find(PROVINCE)
    held = _as_it_stands(turn, CITY | (PROVINCE & RAJ_CONTROL))
    held = held.said("be a City, or a Province with Raj Control")
    lost = _as_it_stands(turn, PROVINCE & NO_RAJ_CONTROL)
    stays = {"troop": turn.game.house[TROOPS_STAY], "sepoy": turn.game.house[SEPOYS_STAY]}
    upkeep = TROOP_UPKEEP if turn.keeps_resources() else 0

    def price() -> int:
        return upkeep and upkeep * sum(turn.count(province, TROOP) for province in provinces)

    def destinations(kind: str) -> Where:
        if kind != "troop":
            return held | RAILWAY if stays["sepoy"] else held
        # A Troop moves once, so one sent to a Province must be one that the Raj can pay for.
        sent = sum(turn.run.tally[province.id, "troop"] for province in provinces)
        if turn.can_pay(upkeep * (sent + 1)):
            return held
        return CITY.said("be a City, because you cannot pay to keep another Troop in a Province")

    def must_leave(space: Space, kind: str) -> bool:
        return turn.meets(space, lost) or (space.kind == "railway" and not stays[kind])

    if upkeep:
        turn.run.terms = (
            f"Each Troop left in a Province costs {upkeep} Resources. "
            "Each City keeps only one Troop."
        )
    await _move_pieces(turn, CUBE, destinations, must_leave, price)
    surplus = Counter({city: turn.count(city, TROOP) - 1 for city in turn.find(CITY)})
    if not turn.run.moves and (price() or +surplus):
        turn.announce()
    turn.pay(price())
    for city, troops in (+surplus).items():
        turn.take(city, TROOP, troops)


async def _others(turn: Turn, kinds: tuple[str, ...], base: Where | None, railways: bool) -> None:
    free = (NOT_RAILWAY & NO_RAJ_CONTROL).said("not have Raj Control")
    where = _as_it_stands(turn, free | base if base else free).explained_by(NOT_RAILWAY)
    await _move_pieces(
        turn,
        kinds,
        lambda kind: where,
        lambda space, kind: not railways and space.kind == "railway",
    )


async def _congress(turn: Turn) -> None:
    await _others(turn, PIECES_OF[CONGRESS], None, railways=False)


async def _league(turn: Turn) -> None:
    await _others(turn, LEAGUE_ACTIVIST, has(LEAGUE_BASE), railways=False)


async def _revolutionaries(turn: Turn) -> None:
    await _others(turn, GUERRILLA, has(REVOLUTIONARIES_BASE), railways=True)


MOVES = {RAJ: _raj, CONGRESS: _congress, LEAGUE: _league, REVOLUTIONARIES: _revolutionaries}
