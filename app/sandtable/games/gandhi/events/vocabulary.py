"""The places and effects that Gandhi's cards speak of, beyond those of every COIN game."""

from sandtable.coin import pieces
from sandtable.coin.components import PieceGroup
from sandtable.coin.effects import (
    Effect,
    at_once,
    clear,
    either,
    in_spaces,
    make_ineligible,
    mark,
    remove,
)
from sandtable.coin.events import Events
from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import Turn
from sandtable.coin.where import ANYWHERE, NOWHERE, Where, among
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.gandhi.components import (
    ACTIVE_GUERRILLA,
    ACTIVIST,
    CUBE,
    FACTIONS,
    GUERRILLA,
    JAIL,
    LEAGUE,
    MUSLIM_STATE,
    OUT_OF_PLAY,
    PROTEST,
    RAJ,
    REVOLUTIONARIES,
    UNDERGROUND,
    UNREST,
)
from sandtable.games.gandhi.state import MUSLIM, room
from sandtable.games.gandhi.turn import can_become_state, make_muslim_state

event = Events()

PUNJAB, BIHAR, EAST_BENGAL = "punjab", "bihar", "east_bengal"
BENGAL = among(("west_bengal", "east_bengal"), "be West Bengal or East Bengal")
ROOM = Where("have room for a Base", lambda position, s: room(position, s, "league_base") > 0)

_LABELS = dict(zip(FACTIONS, ("Raj", "Congress", "Muslim League", "Revolutionaries"), strict=True))
FROM_OUT_OF_PLAY = {OUT_OF_PLAY: UNLIMITED}
FROM_JAIL = {JAIL: UNLIMITED}
MILITANT = ACTIVIST | GUERRILLA
UNIT = CUBE | MILITANT

ADD_PROTEST = mark(PROTEST)
ADD_UNREST = mark(PieceGroup("Unrest marker", "unrest", "strike"))
"""On a Railway it is a Strike (1.11)."""
ADD_PROTEST_OR_UNREST = either(ADD_PROTEST, ADD_UNREST)._replace(wording="add a Protest or Unrest")
REMOVE_PROTEST_OR_UNREST = either(remove(PROTEST), remove(UNREST))._replace(
    wording="remove a Protest or an Unrest marker"
)
REMOVE_ONE_THING = either(remove(MILITANT), remove(PROTEST), remove(UNREST))._replace(
    wording="remove an Activist, Guerrilla, Protest or Unrest marker"
)
ADD_STATE = Effect(
    "place a Muslim State", "place", can_become_state, make_muslim_state, MUSLIM_STATE
)
REMOVE_STATE = remove(MUSLIM_STATE)
ARREST_ALL = clear(ACTIVIST, to=JAIL, verb="arrest")
_PURGES = {RAJ: remove(ACTIVIST, per=CUBE), REVOLUTIONARIES: remove(ACTIVIST, per=GUERRILLA)}
_EITHER_PURGE = either(*_PURGES.values())._replace(
    wording="remove an Activist for each cube, or for each Guerrilla"
)


def purge(turn: Turn) -> Effect:
    """A non-player Raj counts only cubes, and non-player Revolutionaries only Guerrillas (8.3)."""
    return _PURGES.get(turn.faction, _EITHER_PURGE) if turn.is_non_player() else _EITHER_PURGE


def muslim_for_the_league(turn: Turn, where: Where, unless: Where = NOWHERE) -> Where:
    """A non-player League selects only those of the spaces that are Muslim (8.3)."""
    return where & (MUSLIM | unless) if turn.faction == LEAGUE and turn.is_non_player() else where


def activate(per: PieceGroup | None = None) -> Effect:
    """Activate every Guerrilla, or one `per` piece of a group."""

    def number(turn: Turn, space: Space) -> int:
        return turn.count(space, per) if per else UNLIMITED

    return Effect(
        f"Activate a Guerrilla for each {per.name}" if per else "Activate all Guerrillas",
        "activate",
        lambda turn, space: number(turn, space) and turn.count(space, UNDERGROUND),
        at_once(lambda turn, s: turn.flip(s, UNDERGROUND[0], ACTIVE_GUERRILLA[0], number(turn, s))),
        UNDERGROUND,
    )


def hide(turn: Turn, where: Where) -> None:
    for space in turn.find(where):
        turn.flip(space, ACTIVE_GUERRILLA[0], UNDERGROUND[0])


async def activate_anywhere(turn: Turn, n: int, *, optional: bool = False) -> list[Space]:
    """Activate Guerrillas one at a time, and say where."""
    spaces: list[Space] = []
    for left in range(n, 0, -1):
        hidden = pieces.present(turn, turn.board.spaces, UNDERGROUND)
        offers = [turn.offer(space.id, kind, space.id) for space, kind in hidden]
        prompt = f"Activate {'up to ' * (optional and left > 1)}{GUERRILLA.some(left)}."
        if not (found := await turn.piece(prompt, offers, "activate", done="No more" * optional)):
            break
        spaces.append(turn.board[found.origin])
        turn.flip(spaces[-1], UNDERGROUND[0], ACTIVE_GUERRILLA[0], 1)
    return spaces


async def anywhere(turn: Turn, effect: Effect, up_to: int) -> None:
    """Carry out an effect some number of times, perhaps more than once in one space."""
    for _ in range(up_to):
        if not await in_spaces(turn, ANYWHERE, effect, up_to=1):
            return


async def bar_one_of(turn: Turn, factions: list[str]) -> None:
    options = [Option(f, _LABELS[f]) for f in factions]
    prompt = "Choose the faction that will be Ineligible until the end of the next card."
    make_ineligible(turn, (await turn.choose(prompt, options, "ineligible")).id)
