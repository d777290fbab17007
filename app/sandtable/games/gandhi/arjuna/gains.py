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
    if (gain := context.gains.get(space)) is not None:
        return gain
    if (seen := context.gains_seen) is None:
        decision = context.decision
        at_hand = [_at_hand(context, kind) for kind in decision.pieces]
        seen = context.gains_seen = context.appraiser.memo(
            context.faction, decision.purpose, decision.toward, decision.pieces, *at_hand
        )
    position = context.position
    key = (space, position.tracks[space.id], *position.counts[space.id].values())
    if (gain := seen.get(key)) is None:
        gain = seen.keep(key, _main_effect(context, space))
    context.gains[space] = gain
    return gain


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
    return _at_hand(context, kind) and room(context.position, space, kind) > 0


def _at_hand(context: ArjunaContext, kind: str) -> bool:
    counts = context.position.counts
    return kind == "gandhi" or any(counts[box][kind] for box in (AVAILABLE, OUT_OF_PLAY, JAIL))


def _placing(context: ArjunaContext, space: Space, kind: str) -> float:
    gain = context.appraiser.change(context.position, space.id, (kind, 1))
    if kind in PIECES_OF[context.faction] and context.decision.purpose == "recall":
        return 0  # a bot never takes its own pieces off the map to place them
    return gain
