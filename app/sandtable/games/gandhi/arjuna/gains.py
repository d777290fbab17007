"""What one choice would gain a bot, by the worth of the places that it changes."""

from sandtable.coin.components import AVAILABLE
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.components import JAIL, KINDS, OUT_OF_PLAY, PIECES_OF
from sandtable.games.gandhi.state import room

_ACTIVATE = (("guerrilla_underground", -1), ("guerrilla_active", 1))


def of_piece(context: ArjunaContext, option: Option) -> float:
    """Moving the piece that an option stands for, to where the option sends it."""
    appraiser, position, kind = context.appraiser, context.position, option.piece
    if option.origin == option.target and context.decision.purpose == "activate":
        return appraiser.change(position, option.origin, *_ACTIVATE)
    gain = appraiser.change(position, option.origin, (kind, -1))
    if option.target:
        gain += appraiser.change(position, option.target, (KINDS[kind].stock, 1))
    return round(gain, 3)


def of_space(context: ArjunaContext, space: Space) -> float:
    """The main effect that an Event has in store for a space."""
    if space not in context.gains:
        context.gains[space] = _main_effect(context, space)
    return context.gains[space]


def _main_effect(context: ArjunaContext, space: Space) -> float:
    decision, appraiser, position = context.decision, context.appraiser, context.position
    gains, level = [], context.level(space)
    if (toward := decision.toward) is not None and space.kind != "railway":
        step = toward if decision.purpose == "set" else level + (toward > level) - (toward < level)
        gains.append(appraiser.level(position, space, step))
    if decision.purpose in ("place", "recall"):
        gains += [
            _placing(context, space, kind)
            for kind in decision.pieces
            if _fits(context, space, kind)
        ]
    elif decision.purpose == "activate":
        gains.append(
            context.count(space, decision.pieces)
            and appraiser.change(position, space.id, *_ACTIVATE)
        )
    elif decision.purpose != "shift":
        gains += [
            removing(context, space, kind)
            for kind in decision.pieces
            if context.count(space, (kind,))
        ]
    return round(max(gains, default=0), 3)


def removing(context: ArjunaContext, space: Space, kind: str) -> float:
    return context.appraiser.change(context.position, space.id, (kind, -1))


def _fits(context: ArjunaContext, space: Space, kind: str) -> bool:
    if not KINDS[kind].faction:
        return kind == "muslim_state" or room(context.position, space, kind) > 0
    counts = context.position.counts
    at_hand = counts[AVAILABLE][kind] or counts[OUT_OF_PLAY][kind] or counts[JAIL][kind]
    return (at_hand > 0 or kind == "gandhi") and room(context.position, space, kind) > 0


def _placing(context: ArjunaContext, space: Space, kind: str) -> float:
    gain = context.appraiser.change(context.position, space.id, (kind, 1))
    if kind in PIECES_OF[context.faction] and context.decision.purpose == "recall":
        return 0  # a bot never takes its own pieces off the map to place them
    return gain
