"""Deploy, Garrison, Sweep and Assault (3.2)."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.components import AVAILABLE, PieceGroup
from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import Turn, labelled
from sandtable.coin.where import Where, among, has
from sandtable.core.board import Board, Space
from sandtable.core.decision import DONE, Option
from sandtable.games.gandhi.actions.sepoys import (
    SepoyPayment,
    sepoy_cost,
    sepoy_terms,
    usable_cubes,
)
from sandtable.games.gandhi.components import (
    CUBE,
    KINDS,
    OUT_OF_PLAY,
    RAJ,
    SEPOY,
    TROOP,
    UNDERGROUND,
    VICEROY,
    WAVELL,
)
from sandtable.games.gandhi.house_rules import GARRISON_ASSAULT, GARRISON_CUBES
from sandtable.games.gandhi.state import (
    CITY,
    NOT_RAILWAY,
    RAILWAY,
    active_non_raj,
    exposed,
    is_state,
    targets,
)
from sandtable.games.gandhi.turn import GANDHI_ARRESTED, captured_to

DEPLOY_CUBES = 6

Could = Callable[[Turn, Space, PieceGroup], object]
"""Whether some cubes could do anything in a space."""


def _with_affordable_cubes(turn: Turn, must: str, could: Could) -> Where:
    usable = usable_cubes(turn)
    where = Where(must, lambda position, space: could(turn, space, CUBE))
    if usable is CUBE:
        return where
    must = "be one where Troops can act, because you cannot pay for Sepoys"
    return where & Where(must, lambda position, space: could(turn, space, TROOP))


def _cost(could: Could) -> Callable[[Turn, Space], int]:
    """Where Troops can do nothing, to select a space is to pay for its Sepoys."""
    return lambda turn, space: 0 if could(turn, space, TROOP) else sepoy_cost(turn)


# Deploy


def _could_deploy(turn: Turn, space: Space, cubes: PieceGroup) -> int:
    return turn.position.count(AVAILABLE, cubes)


async def _deploy_in(turn: Turn, city: Space) -> None:
    hire, stock = SepoyPayment(turn, city), turn.position.counts[AVAILABLE]

    def offered() -> list[Option]:
        return [
            turn.offer(AVAILABLE, k, city.id, hire.price_of(k)) for k in hire.usable if stock[k]
        ]

    for placed in range(DEPLOY_CUBES):
        offers = turn.table.work_out(offered)
        left = DEPLOY_CUBES - placed
        cubes = f"up to {CUBE.some(left)}" if left > 1 else "one more cube"
        prompt = f"Place {cubes} in {city.name}."
        done = f"Done in {city.name}" if placed else ""
        if not (
            cube := await turn.piece(prompt, offers, "place", done=done, place=city, up_to=left)
        ):
            return
        hire.use(cube.piece)
        turn.put(city, cube.piece)


async def _call_up_cubes(turn: Turn) -> None:
    await pieces.transfer(turn, CUBE, 2, OUT_OF_PLAY, AVAILABLE, at_least=int(not turn.run.moves))


DEPLOY = Activity(
    "op:deploy",
    "Deploy",
    "3.2.1",
    "Place up to 6 cubes in each City chosen, then make 2 Out of Play cubes Available.",
    "Choose a City to Deploy cubes in.",
    where=lambda turn: (
        CITY
        & _with_affordable_cubes(
            turn, "be one that you can place a cube in, and you have none Available", _could_deploy
        )
    ),
    each=_deploy_in,
    cost=_cost(_could_deploy),
    terms=sepoy_terms,
    pieces=usable_cubes,
    closing=_call_up_cubes,
    needs_no_space=lambda turn: turn.position.count(OUT_OF_PLAY, CUBE),
)


# Moving cubes in and finding Guerrillas: what Garrison and Sweep share


def _movers(
    turn: Turn, space: Space, origins: Iterable[Space], cubes: PieceGroup, enough: int = UNLIMITED
) -> list[tuple[str, str]]:
    """Each (origin, kind) of cube that could come into a space. To offer it, one is enough."""
    counts, selected = turn.position.counts, turn.run.selected
    barred, movers = "troop" if is_state(turn.position, space) else "", []
    for origin in origins:
        row = counts[origin.id]
        for kind in cubes:
            free = row[kind] and kind != barred and not row["protest"]
            if free and origin is not space and origin.id not in selected:
                movers.append((origin.id, kind))
                if len(movers) == enough:
                    return movers
    return movers


def _finds_guerrillas(turn: Turn, space: Space, cubes: PieceGroup) -> bool:
    return bool(turn.count(space, UNDERGROUND) and turn.count(space, cubes))


async def _move_in(
    turn: Turn,
    space: Space,
    hire: SepoyPayment,
    origins: Sequence[Space],
    most: int,
    may_stop: Callable[[], object],
) -> int:
    """Bring cubes into a space, then Activate a Guerrilla for each that counts there."""

    def offered() -> list[Option]:
        movers = _movers(turn, space, origins, hire.usable)
        return [turn.offer(origin, kind, space.id, hire.price_of(kind)) for origin, kind in movers]

    moved, prompt = 0, f"Move cubes into {turn.game.place_names[space.id]}."
    while moved < most:
        offers = turn.table.work_out(offered)
        done = "Move no more" if moved else "Move none"
        cube = await turn.piece(
            prompt, offers, "move", done=done if may_stop() else "", place=space
        )
        if cube is None:
            break
        hire.use(cube.piece)
        turn.move(cube.origin, space.id, cube.piece)
        moved += 1
    unfound = turn.count(space, UNDERGROUND) > turn.count(space, TROOP)
    if unfound and await _hire_those_there(turn, space, hire, "Activate more Guerrillas"):
        hire.use("sepoy")
    turn.flip(space, "guerrilla_underground", "guerrilla_active", turn.count(space, hire.counted))
    return moved


async def _hire_those_there(turn: Turn, space: Space, hire: SepoyPayment, to: str) -> bool:
    if not (hire.due and hire.usable is CUBE and turn.count(space, SEPOY)):
        return False
    yes = Option("sepoys", "Use the Sepoys too", piece="sepoy", cost=hire.due)
    prompt = f"If you pay for the Sepoys {turn.game.at(space)}, they can {to}."
    return await turn.confirm(prompt, yes, "Troops only", space)


# Garrison


def _could_garrison(turn: Turn, railway: Space, cubes: PieceGroup) -> object:
    return (
        turn.run.tally["cubes"] < turn.game.house[GARRISON_CUBES]
        and _movers(turn, railway, turn.board.spaces, cubes, 1)
    ) or _garrison_has_work(turn, railway, cubes)


def _garrison_has_work(turn: Turn, railway: Space, cubes: PieceGroup) -> object:
    """Whether the cubes already there are reason enough: the closing Assault is free."""
    return _finds_guerrillas(turn, railway, cubes) or (
        could_assault(turn, railway, CUBE) and turn.game.house[GARRISON_ASSAULT]
    )


async def _garrison_in(turn: Turn, railway: Space) -> None:
    hire, run, before = SepoyPayment(turn, railway), turn.run, turn.run.moves
    run.tally["cubes"] += await _move_in(
        turn,
        railway,
        hire,
        turn.board.spaces,
        turn.game.house[GARRISON_CUBES] - run.tally["cubes"],
        lambda: run.moves > before or _garrison_has_work(turn, railway, hire.counted),
    )


async def _assault_one_railway(turn: Turn) -> None:
    if not turn.game.house[GARRISON_ASSAULT]:
        return
    where = among(
        turn.run.selected, "be one of the Railways that you have just Garrisoned"
    ) & _has_a_target(turn)
    prompt = "You may Assault on one of the Railways that you Garrisoned, at no cost."
    done = "No Assault" if turn.run.moves else ""
    if railway := await turn.space(prompt, where, "assault", done=done):
        await assault_in(turn, railway, SepoyPayment(turn, railway, free=True))


GARRISON = Activity(
    "op:garrison",
    "Garrison",
    "3.2.2",
    "Move up to 6 cubes onto Railways and Activate Guerrillas there. "
    "Then Assault on one of them at no cost.",
    "Choose a Railway to Garrison.",
    where=lambda turn: (
        RAILWAY
        & _with_affordable_cubes(
            turn, "have cubes that can act there, or be one that cubes can move to", _could_garrison
        )
    ),
    each=_garrison_in,
    cost=_cost(_could_garrison),
    terms=sepoy_terms,
    pieces=usable_cubes,
    closing=_assault_one_railway,
)


# Sweep


def sweep_origins(turn: Turn, space: Space) -> tuple[Space, ...]:
    """The adjacent spaces, and those across one open Railway."""
    position, open_railways = turn.position, []
    for railway in turn.board.neighbours(space):
        if railway.kind == "railway":
            row = position.counts[railway.id]
            if not (row["strike"] or row["protest"] or active_non_raj(position, railway)):
                open_railways.append(railway)
    return _next_to_any(turn.board, space, *open_railways)


@lru_cache(maxsize=1024)
def _next_to_any(board: Board, *spaces: Space) -> tuple[Space, ...]:
    return tuple(dict.fromkeys(other for space in spaces for other in board.neighbours(space)))


def _in_reach(turn: Turn, space: Space, cubes: PieceGroup) -> object:
    """A cube is mostly next door, which spares a look along the Railways."""
    return _movers(turn, space, turn.board.neighbours(space), cubes, 1) or _movers(
        turn, space, sweep_origins(turn, space), cubes, 1
    )


def could_sweep(turn: Turn, space: Space, cubes: PieceGroup) -> object:
    return _in_reach(turn, space, cubes) or _finds_guerrillas(turn, space, cubes)


async def sweep_in(turn: Turn, space: Space, may_stop: Callable[[], object] | None = None) -> None:
    """Sweep into a space. With `may_stop` it is free, and goes on until that is true."""
    hire, before = SepoyPayment(turn, space, free=may_stop is not None), turn.run.moves
    await _move_in(
        turn,
        space,
        hire,
        sweep_origins(turn, space),
        turn.game.forces["troop"] + turn.game.forces["sepoy"],
        may_stop
        or (lambda: turn.run.moves > before or _finds_guerrillas(turn, space, hire.counted)),
    )


SWEEP = Activity(
    "op:sweep",
    "Sweep",
    "3.2.3",
    "Move cubes in from adjacent spaces or across a Railway, "
    "and Activate Guerrillas where they arrive.",
    "Choose a space to Sweep into.",
    where=lambda turn: (
        NOT_RAILWAY
        & _with_affordable_cubes(
            turn,
            "be one that your cubes can reach, or where they can Activate Guerrillas",
            could_sweep,
        )
    ),
    each=sweep_in,
    cost=_cost(could_sweep),
    terms=sepoy_terms,
    pieces=usable_cubes,
)


# Assault


def could_assault(turn: Turn, space: Space, cubes: PieceGroup) -> object:
    return turn.count(space, cubes) and exposed(turn.position, space, RAJ)


def _has_a_target(turn: Turn) -> Where:
    must = "have an Active adversary piece that can be removed"
    return has(CUBE) & Where(must, lambda position, space: exposed(position, space, RAJ))


def capture(turn: Turn, space: Space, kind: str) -> None:
    turn.move(space.id, captured_to(kind), kind)
    if kind == "gandhi":
        turn.notes.add(GANDHI_ARRESTED)


def _targets_in_all(turn: Turn, space: Space) -> int:
    """The Active pieces that enough hits would take: all but Bases with hidden guards."""
    row, now = turn.position.counts[space.id], exposed(turn.position, space, RAJ)
    guarded = row["revolutionaries_base"] if row["guerrilla_underground"] else 0
    if not {"league_activist", "league_base"}.intersection(now):
        guarded += row["league_base"]
    return active_non_raj(turn.position, space) - guarded


async def assault_in(turn: Turn, space: Space, hire: SepoyPayment) -> None:
    troops = turn.count(space, TROOP)
    if not troops or (
        _targets_in_all(turn, space) > troops
        and await _hire_those_there(turn, space, hire, "remove more pieces")
    ):
        hire.use("sepoy")
    hits, done = turn.count(space, hire.counted), ""
    while hits:
        offers = [
            labelled(turn.offer(space.id, kind, captured_to(kind)), KINDS[kind].name)
            for kind in targets(turn.game, turn.position, space, RAJ)
        ]
        prompt = (
            f"Choose whose pieces to remove {turn.game.at(space)}. You can remove up to {hits}."
        )
        if not (target := await turn.piece(prompt, offers, "remove", done=done, place=space)):
            return
        faction, done = KINDS[target.piece].faction, "Stop here"
        capture(turn, space, target.piece)
        hits -= 1
        while hits and (
            kinds := [k for k in exposed(turn.position, space, RAJ) if KINDS[k].faction == faction]
        ):
            capture(turn, space, kinds[0])
            hits -= 1


def _wavell_sweeps(turn: Turn, space: Space) -> bool:
    viceroy = turn.position.flags[VICEROY]
    return viceroy == WAVELL and not turn.run.tally["swept"] and space.kind != "railway"


def _could_sweep_and_assault(turn: Turn, space: Space, cubes: PieceGroup) -> object:
    if could_assault(turn, space, cubes):
        return True
    return (
        _wavell_sweeps(turn, space)
        and (exposed(turn.position, space, RAJ) or turn.count(space, UNDERGROUND))
        and (turn.count(space, cubes) or _in_reach(turn, space, cubes))
    )


async def _assault_in(turn: Turn, space: Space) -> None:
    hire = SepoyPayment(turn, space)
    if _wavell_sweeps(turn, space) and could_sweep(turn, space, CUBE):
        prompt = (
            f"Lord Wavell allows one free Sweep before an Assault. Do you use it in {space.name}?"
        )
        options = [Option("sweep", "Sweep first")]
        if could_assault(turn, space, hire.usable):
            options.append(Option(DONE, "Just Assault"))
        if (await turn.ask("confirm", prompt, options, "sweep", place=space)).id != DONE:
            turn.run.tally["swept"] = 1
            turn.say(f"Lord Wavell gives the Raj a free Sweep into {space.name}.", space, "2.5")
            await sweep_in(turn, space, may_stop=lambda: turn.count(space, hire.usable))
    await assault_in(turn, space, hire)


def _assault_where(turn: Turn) -> Where:
    must = "have an Active adversary piece that can be removed"
    wavell = turn.position.flags[VICEROY] == WAVELL
    where = _with_affordable_cubes(
        turn, must, _could_sweep_and_assault if wavell else could_assault
    )
    return where.explained_by(has(CUBE))


ASSAULT = Activity(
    "op:assault",
    "Assault",
    "3.2.4",
    "Each cube removes an Active adversary piece in its space. Activists and Gandhi go to Jail.",
    "Choose a space to Assault.",
    where=_assault_where,
    each=_assault_in,
    cost=_cost(_could_sweep_and_assault),
    terms=sepoy_terms,
    pieces=usable_cubes,
)
