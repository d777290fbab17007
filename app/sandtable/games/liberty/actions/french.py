"""The French Commands (3.5) and Special Activities (4.5)."""

from sandtable.coin.activity import Activity
from sandtable.coin.components import AVAILABLE, resources_of
from sandtable.coin.turn import Turn
from sandtable.coin.where import Where, among
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.liberty.actions import battle, moving, skirmishes
from sandtable.games.liberty.actions.moving import Moved, Mover, Movers
from sandtable.games.liberty.components import (
    CONTINENTAL,
    FNI,
    FRENCH,
    FRENCH_REGULAR,
    PATRIOTS,
    PIECES_OF,
    UNAVAILABLE,
    WEST_INDIES,
)
from sandtable.games.liberty.state import (
    BELOW_ACTIVE_SUPPORT,
    MAP,
    OVERSEAS,
    REBELLION_CONTROL,
    SETTLED,
    allied,
    squadrons,
)
from sandtable.games.liberty.turn import can_afford, charge, priced, raise_fni, rearrange_blockades


def _needs_treaty(turn: Turn) -> str:
    return (
        ""
        if allied(turn.position)
        else "You cannot do this until the Treaty of Alliance has been played."
    )


# French Agent Mobilization


_OPEN_TO_AGENTS = (
    among(
        ("quebec", "new_york", "new_hampshire", "massachusetts"),
        "be Quebec, New York, New Hampshire or Massachusetts",
    )
    & BELOW_ACTIVE_SUPPORT
)
_RECRUITS = (
    Option("place:militia_underground", "Place 2 Militia", piece="militia_underground"),
    Option("place:continental", "Place a Continental", piece="continental"),
)


def _recruits(turn: Turn, space: Space) -> list[Option]:
    return [option for option in _RECRUITS if turn.can_put(space, option.piece)]


async def _mobilize_in(turn: Turn, space: Space) -> None:
    option = await turn.choose(
        f"Choose which Patriot units to place in {space.name}.",
        _recruits(turn, space),
        "agents",
        space,
    )
    turn.put(space, option.piece, 1 if option.piece in CONTINENTAL else 2)


AGENT_MOBILIZATION = Activity(
    "op:french_agent_mobilization",
    "Agent Mobilization",
    "3.5.1",
    "Place 2 Militia or a Continental in Quebec, New York, New Hampshire or Massachusetts.",
    "Choose a Province for your agents.",
    where=lambda turn: (
        _OPEN_TO_AGENTS
        & Where(
            "be one where you can place Militia or a Continental, and none is Available",
            lambda _, space: _recruits(turn, space),
        )
    ),
    each=_mobilize_in,
    cost=lambda turn, space: 1,
    terms=priced("Choose 1 Province. It costs 1 Resource."),
    most=lambda turn: 1,
    refused=lambda turn: (
        "You cannot do this once the Treaty of Alliance has been played." * allied(turn.position)
    ),
)


# Roderigue Hortalez et Cie


def _purse(turn: Turn) -> int:
    return turn.position.tracks[resources_of(FRENCH)]


async def _fund_the_patriots(turn: Turn) -> None:
    prompt = "How many Resources do you send? The Patriots gain one more than that."
    options = [Option(str(n), str(n), cost=n) for n in range(1, _purse(turn) + 1)]
    amount = int((await turn.ask("number", prompt, options, "fund", always=True)).id)
    turn.earn(FRENCH, -amount)
    turn.earn(PATRIOTS, amount + 1)


HORTALEZ = Activity(
    "op:roderigue_hortalez",
    "Hortalez et Cie",
    "3.5.2",
    "Send Resources to the Patriots. They gain one more than you pay.",
    opening=_fund_the_patriots,
    refused=lambda turn: "" if _purse(turn) else "You have no Resources to send.",
)


# Muster

_LANDINGS = ((SETTLED & REBELLION_CONTROL) | OVERSEAS).said(
    "be a City or Colony with Rebellion Control, or the West Indies"
)


def _can_fortify(turn: Turn, space: Space) -> bool:
    enough = turn.count(space, FRENCH_REGULAR) >= 2 and can_afford(turn, PATRIOTS)
    return enough and turn.can_put(space, "patriot_fort") > 0


async def _muster_in(turn: Turn, space: Space) -> None:
    most = min(4, turn.can_put(space, "french_regular"))
    numbers = range(most, -_can_fortify(turn, space), -1) or [0]
    prompt = f"How many French Regulars land {turn.game.at(space)}?"
    turn.put(space, "french_regular", await turn.number(prompt, numbers, "regulars", space))
    if _can_fortify(turn, space):
        yes = Option("fort", "Build a Patriot Fort", piece="patriot_fort")
        prompt = (
            "You may trade 2 Regulars for a Patriot Fort"
            + ". The Patriots pay 1 Resource for it" * (not turn.run.free)
        )
        if await turn.confirm(f"{prompt}.", yes, "No Fort", space):
            charge(turn, PATRIOTS)
            turn.take(space, FRENCH_REGULAR, 2)
            turn.put(space, "patriot_fort")


MUSTER = Activity(
    "op:muster",
    "Muster",
    "3.5.3",
    "Land up to 4 Regulars in the West Indies or in one space with Rebellion Control. "
    "You may then build a Fort.",
    "Choose the space to Muster in.",
    where=lambda turn: (
        _LANDINGS
        & Where(
            "have 2 Regulars to trade for a Fort, because you have none Available to land",
            lambda _, space: turn.can_put(space, "french_regular") or _can_fortify(turn, space),
        )
    ),
    each=_muster_in,
    cost=lambda turn, space: 2,
    terms=priced("Choose 1 space. It costs 2 Resources."),
    most=lambda turn: 1,
    refused=_needs_treaty,
)


# March


def _marchers(turn: Turn, space: Space) -> Movers:
    origins = moving.by_land_or_sea(turn, REBELLION_CONTROL)(space)

    def movers(moved: Moved) -> list[Mover]:
        price = int(not any(kind in CONTINENTAL for _, kind in moved))
        regulars = moving.ready(turn, origins, FRENCH_REGULAR)
        followers = moving.escorted(turn, moved, "french_regular", CONTINENTAL, price)
        if not can_afford(turn, PATRIOTS, price):
            return regulars if turn.count(space, PIECES_OF[PATRIOTS]) else []
        if turn.count(space, PIECES_OF[PATRIOTS]):
            return regulars + followers
        # With no Patriot there, the first Regular must be one that a Continental can follow.
        return followers or [m for m in regulars if moving.unmoved(turn, m.origin, "continental")]

    return movers


def _march_where(turn: Turn) -> Where:
    must = "be one that your Regulars can reach"
    if not (regulars := moving.holding(turn, FRENCH_REGULAR)):
        return MAP & among((), must)
    reach = moving.by_land_or_sea(turn, REBELLION_CONTROL)
    escorted = regulars & moving.holding(turn, CONTINENTAL) if can_afford(turn, PATRIOTS) else set()

    def origins(space: Space) -> set[Space]:
        able = regulars if turn.count(space, PIECES_OF[PATRIOTS]) else escorted
        return able.intersection(reach(space))

    return MAP & moving.can_come(
        turn, "have a Patriot piece, because no Continental can come along", origins
    ).explained_by(moving.can_come(turn, must, lambda space: regulars.intersection(reach(space))))


async def _march_to(turn: Turn, space: Space) -> None:
    await moving.bring(
        turn,
        space,
        _marchers(turn, space),
        "Regulars, each with up to one Continental,",
        may_stop=lambda moved: moved and turn.count(space, PIECES_OF[PATRIOTS]),
        pay=lambda turn, cost: charge(turn, PATRIOTS, cost),
    )


MARCH = Activity(
    "op:march",
    "March",
    "3.5.4",
    "Move Regulars to adjacent spaces, or by sea between Rebellion Cities. "
    "They must join Patriots or bring Continentals.",
    "Choose a space to March to.",
    where=_march_where,
    each=_march_to,
    cost=lambda turn, space: 1,
    terms=priced(
        "Each destination costs 1 Resource. The Patriots pay 1 if Continentals come along."
    ),
    refused=_needs_treaty,
)

BATTLE = battle.command(
    FRENCH,
    "3.5.5",
    "Fight the Royalists in spaces where you both have pieces. The Patriots may join in.",
    _needs_treaty,
)


# Special Activities


async def _prepare_for_war(turn: Turn) -> None:
    waiting = turn.position.counts[UNAVAILABLE]
    regulars, options = min(3, waiting["french_regular"]), []
    if regulars:
        options.append(
            Option(
                "regulars",
                f"Make {FRENCH_REGULAR.some(regulars)} Available",
                piece="french_regular",
            )
        )
    if waiting["blockade"]:
        options.append(Option("squadron", "Send a Squadron to the West Indies", piece="blockade"))
    options.append(Option("resources", "Gain 2 Resources"))
    if not (turn.run.operation or turn.run.free or _purse(turn)):
        options = options[-1:]  # nothing else would pay for the Command that must follow
    option = await turn.choose("Choose how France prepares.", options, "prepare")
    if option.id == "regulars":
        turn.move(UNAVAILABLE, AVAILABLE, "french_regular", regulars)
    elif option.id == "squadron":
        turn.move(UNAVAILABLE, WEST_INDIES, "blockade")
    else:
        turn.earn(FRENCH, 2)


PREPARER_LA_GUERRE = Activity(
    "sa:preparer_la_guerre",
    "Préparer la Guerre",
    "4.5.1",
    "Make 3 Regulars Available, send a Squadron to the West Indies, or gain 2 Resources.",
    opening=_prepare_for_war,
    earns=lambda turn: True,
)

SKIRMISH = skirmishes.activity(
    skirmishes.FRENCH_SKIRMISH,
    "4.5.2",
    "Regulars remove a British cube. If you give up a Regular, they remove two, "
    "or a Fort that has no cubes.",
    apart_from=("op:battle", "op:muster"),
    refused=_needs_treaty,
)


async def _press_at_sea(turn: Turn) -> None:
    if squadrons(turn.position):
        await raise_fni(turn)
    else:
        await rearrange_blockades(turn, must=True)


def _no_fleet(turn: Turn) -> str:
    afloat = squadrons(turn.position) + turn.position.tracks[FNI]
    return _needs_treaty(turn) or ("" if afloat else "France has no Squadron at sea.")


NAVAL_PRESSURE = Activity(
    "sa:naval_pressure",
    "Naval Pressure",
    "4.5.3",
    "Blockade a City with a Squadron from the West Indies. If none is there, move your Blockades.",
    opening=_press_at_sea,
    refused=_no_fleet,
)
