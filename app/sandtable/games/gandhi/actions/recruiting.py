"""What the three Rallies share: adding pieces, or trading some for a Base."""

from sandtable.coin import pieces
from sandtable.coin.components import PieceGroup
from sandtable.coin.turn import Turn, shared_option
from sandtable.coin.where import Where
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.gandhi.turn import unity


def _can_build(turn: Turn, space: Space, unit: PieceGroup, base: PieceGroup | None) -> bool:
    if base is None or turn.count(space, unit) < unity(turn):
        return False
    return pieces.can_place(turn, space, base)


def can_recruit(turn: Turn, unit: PieceGroup, base: PieceGroup | None) -> Where:
    return Where(
        f"be one where you can place {unit.some(1)}, and you have none to place",
        lambda _, space: pieces.can_place(turn, space, unit) or _can_build(turn, space, unit, base),
    )


def _ways(
    turn: Turn, space: Space, unit: PieceGroup, base: PieceGroup | None, most: int
) -> list[Option]:
    kind = unit[0]
    stock = most if turn.can_put(space, kind) >= most else pieces.obtainable(turn, space, kind)
    options = [
        shared_option(f"place:{n}", f"Place {unit.some(n)}", piece=kind)
        for n in range(min(most, stock), 0, -1)
    ]
    if base and _can_build(turn, space, unit, base):
        label = f"Trade {unit.some(unity(turn))} for a Base"
        options.append(shared_option("base", label, piece=base[0]))
    return options


async def recruit(
    turn: Turn, space: Space, unit: PieceGroup, base: PieceGroup | None, most: int
) -> None:
    """Place up to `most` units, or replace as many as Unity with a Base."""
    options = turn.table.work_out(lambda: _ways(turn, space, unit, base, most))
    option = await turn.choose(f"Choose how to Rally in {space.name}.", options, "rally", space)
    if base and option.id == "base":
        await pieces.remove(turn, unit, unity(turn), space)
        await pieces.place(turn, space, base, promised=True)
    else:
        await pieces.place(turn, space, unit, int(option.id.removeprefix("place:")), promised=True)
