"""What one choice would gain a bot, by the worth of the places that it changes."""

from sandtable.coin.components import AVAILABLE
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.gandhi.arjuna.sight import Sight
from sandtable.games.gandhi.components import JAIL, KINDS, OUT_OF_PLAY, PIECES_OF
from sandtable.games.gandhi.state import room

_ACTIVATE = (("guerrilla_underground", -1), ("guerrilla_active", 1))


def of_piece(sight: Sight, option: Option) -> float:
    """Moving the piece that an option stands for, to where the option sends it."""
    judge, position, kind = sight.judge, sight.position, option.piece
    if option.origin == option.target and sight.decision.purpose == "activate":
        return judge.change(position, option.origin, *_ACTIVATE)
    gain = judge.change(position, option.origin, (kind, -1))
    if option.target:
        gain += judge.change(position, option.target, (KINDS[kind].stock, 1))
    return round(gain, 3)


def of_space(sight: Sight, space: Space) -> float:
    """The main effect that an Event has in store for a space."""
    if space not in sight.gains:
        sight.gains[space] = _main_effect(sight, space)
    return sight.gains[space]


def _main_effect(sight: Sight, space: Space) -> float:
    decision, judge, position = sight.decision, sight.judge, sight.position
    gains, level = [], sight.level(space)
    if (toward := decision.toward) is not None and space.kind != "railway":
        step = toward if decision.purpose == "set" else level + (toward > level) - (toward < level)
        gains.append(judge.level(position, space, step))
    if decision.purpose in ("place", "recall"):
        gains += [
            _placing(sight, space, kind) for kind in decision.pieces if _fits(sight, space, kind)
        ]
    elif decision.purpose == "activate":
        gains.append(
            sight.count(space, decision.pieces) and judge.change(position, space.id, *_ACTIVATE)
        )
    elif decision.purpose != "shift":
        gains += [
            removing(sight, space, kind) for kind in decision.pieces if sight.count(space, (kind,))
        ]
    return round(max(gains, default=0), 3)


def removing(sight: Sight, space: Space, kind: str) -> float:
    return sight.judge.change(sight.position, space.id, (kind, -1))


def _fits(sight: Sight, space: Space, kind: str) -> bool:
    if not KINDS[kind].faction:
        return kind == "muslim_state" or room(sight.position, space, kind) > 0
    counts = sight.position.counts
    at_hand = counts[AVAILABLE][kind] or counts[OUT_OF_PLAY][kind] or counts[JAIL][kind]
    return (at_hand > 0 or kind == "gandhi") and room(sight.position, space, kind) > 0


def _placing(sight: Sight, space: Space, kind: str) -> float:
    gain = sight.judge.change(sight.position, space.id, (kind, 1))
    if kind in PIECES_OF[sight.faction] and sight.decision.purpose == "recall":
        return 0  # a bot never takes its own pieces off the map to place them
    return gain
