"""The special instructions for Events marked with a musket (8.3.1), by faction and card."""

from collections.abc import Callable
from typing import NamedTuple

from sandtable.coin.components import ACTIVE_OPPOSITION, SHADED, UNSHADED, PieceGroup
from sandtable.coin.game import NON_PLAYERS
from sandtable.coin.priorities import lacking
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.measures import Line, fact, pieces
from sandtable.games.liberty.bots.outcome import EventOutcome
from sandtable.games.liberty.components import (
    BRITISH,
    BRITISH_FORT,
    FRENCH,
    FRENCH_REGULAR,
    HIDDEN_MILITIA,
    INDIANS,
    MILITIA,
    PATRIOT_FORT,
    PATRIOTS,
    PIECES_OF,
    REBEL_PIECE,
    REBELLION,
    REGULAR,
    TORY,
    UNITS_OF,
    VILLAGE,
    WAR_PARTY,
    enemies_of,
)
from sandtable.games.liberty.state import control


class Instruction(NamedTuple):
    wording: str
    needs: Callable[[EventOutcome], object] = bool
    """If the trial fails this, the bot takes a Command instead."""
    sides: tuple[str, ...] = ()
    """The texts to try in turn, where that is not the faction's usual one."""
    spaces: tuple[Line, ...] = ()
    """What decides its spaces, ahead of the usual priorities."""
    kinds: tuple[str, ...] = ()
    """The pieces to place, where there is a choice."""
    targets: tuple[str, ...] = ()
    """The factions to choose."""


def _places(group: PieceGroup) -> Callable[[EventOutcome], object]:
    return lambda outcome: outcome.placed(group)


def _removes(group: PieceGroup) -> Callable[[EventOutcome], object]:
    return lambda outcome: outcome.removed(group)


def _exposed(base: PieceGroup) -> m.Fact:
    """A faction that gives up two pieces loses a Fort or Village if it has at most one unit."""
    units = PIECES_OF[INDIANS if base is VILLAGE else PATRIOTS]
    return fact(
        f"it has {base.some(1)} that would be lost",
        lambda context, s: (
            context.count(s, base) > 0 and context.count(s, units) - context.count(s, base) < 2
        ),
    )


def _tories_for_new_york(outcome: EventOutcome) -> bool:
    before = outcome.before
    hostile = before.tracks["new_york"] == ACTIVE_OPPOSITION and not before.count("new_york", TORY)
    return hostile and bool(outcome.placed(TORY))


def _takes_quebec_city(outcome: EventOutcome) -> bool:
    city = outcome.game.board["quebec_city"]
    return control(outcome.before, city) != REBELLION == control(outcome.after, city)


def _beside(
    target: PieceGroup, company: PieceGroup, *also: str
) -> Callable[[EventOutcome], object]:
    return lambda outcome: any(
        space.id in also or outcome.before.count(space.id, company)
        for space in outcome.removed(target)
    )


_QUEBEC_CITY = "quebec_city"
_IN_QUEBEC_CITY = m.called("Quebec City", "quebec_city")
_TIPS_QUEBEC_CITY = fact(
    "Control of Quebec City would change",
    lambda context, s: s.id == _QUEBEC_CITY and m.changes_control(context, s, "continental", 3),
)
_OUTNUMBERED = fact(
    "the Rebellion outnumbers the British there",
    lambda context, s: 0 < context.count(s, PIECES_OF[BRITISH]) < context.count(s, REBEL_PIECE),
)
_SIDELINE = Instruction("only against an Eligible enemy", EventOutcome.sidelines_an_enemy)
_SET_UP_BATTLE = Instruction(
    "only to March into a Battle in which it is the stronger", EventOutcome.fights_well
)
_GOOD_BATTLE = Instruction(
    "remove no French, and only for a Battle in which it is the stronger",
    EventOutcome.fights_well,
)
_SLIP_AWAY = Instruction(
    "March out of a space shared with an enemy",
    lambda outcome: (
        outcome.marches
        and any(
            outcome.before.count(move.src, enemies_of(outcome.faction))
            for move in outcome.moves(UNITS_OF[outcome.faction])
        )
    ),
)
_NEW_VILLAGE = Instruction("only to place a Village", _places(VILLAGE))
_RAZE_FORT = Instruction("only to remove a British Fort", _removes(BRITISH_FORT))
_AT_VILLAGES = Instruction("Village spaces first", spaces=(m.A_VILLAGE,))
_UNSHADED = Instruction("use the unshaded text", sides=(UNSHADED,))

INSTRUCTIONS: dict[str, dict[str, Instruction]] = {
    BRITISH: {
        "18": _SIDELINE,
        "23": Instruction("drive Patriots from Support to elsewhere", spaces=(m.SUPPORT,)),
        "29": Instruction(
            "only against the Patriots, to Activate 4 or more Militia",
            lambda outcome: outcome.flipped(HIDDEN_MILITIA) >= 4,
            targets=(PATRIOTS,),
        ),
        "30": Instruction(
            "if it must remove Regulars, leave one in each space",
            spaces=(
                fact(
                    "it has a Regular to spare",
                    lambda context, s: (
                        context.decision.purpose == "remove" and context.count(s, REGULAR) > 1
                    ),
                ),
            ),
        ),
        "44": _SIDELINE,
        "51": _SET_UP_BATTLE,
        "52": Instruction(
            "remove French where the British are outnumbered", spaces=(_OUTNUMBERED,)
        ),
        "62": Instruction(
            "only to put the first Tories in a New York at Active Opposition",
            _tories_for_new_york,
            spaces=(m.called("New York", "new_york"),),
            kinds=TORY,
        ),
        "70": Instruction(
            "only to remove French from the West Indies or from beside the British",
            _beside(FRENCH_REGULAR, PIECES_OF[BRITISH], "west_indies"),
            spaces=(m.WEST_INDIES, m.BRITISH_PIECES),
        ),
        "80": Instruction(
            "only to remove Rebellion pieces from Cities",
            lambda outcome: any(space.kind == "city" for space in outcome.removed(REBEL_PIECE)),
            spaces=(m.CITY,),
        ),
        "88": _SLIP_AWAY,
        "95": Instruction("place War Parties first", kinds=WAR_PARTY),
    },
    PATRIOTS: {
        "8": Instruction(
            "not if a person plays the French",
            lambda outcome: FRENCH in outcome.before.flags[NON_PLAYERS].split(),
        ),
        "18": _SIDELINE,
        "29": Instruction("choose the Indians", targets=(INDIANS,)),
        "44": _SIDELINE,
        "51": _SET_UP_BATTLE,
        "52": _GOOD_BATTLE,
        "70": Instruction(
            "remove British from beside the Patriots", spaces=(pieces(PIECES_OF[PATRIOTS]),)
        ),
        "71": _UNSHADED,
        "80": Instruction(
            "only to cost the Indians a Village",
            _removes(VILLAGE),
            spaces=(_exposed(VILLAGE),),
            targets=(INDIANS,),
        ),
        "83": Instruction(
            "Quebec City if that changes Control, and otherwise Quebec",
            spaces=(_TIPS_QUEBEC_CITY, m.called("Quebec", "quebec")),
        ),
        "86": _AT_VILLAGES,
        "88": _SLIP_AWAY,
        "90": _UNSHADED,
    },
    FRENCH: {
        "52": _GOOD_BATTLE,
        "62": Instruction(
            "only to place Militia",
            _places(MILITIA),
            spaces=(m.called("the Northwest", "northwest"),),
            kinds=MILITIA,
        ),
        "70": Instruction(
            "only to remove British from beside the Rebellion",
            _beside(REGULAR, REBEL_PIECE),
            spaces=(m.REBEL_PIECES,),
        ),
        "73": _RAZE_FORT._replace(spaces=(pieces(BRITISH_FORT),)),
        "83": Instruction(
            "only to take Control of Quebec City", _takes_quebec_city, spaces=(_IN_QUEBEC_CITY,)
        ),
        "88": _SLIP_AWAY,
        "89": Instruction("Active Support first", spaces=(m.FULL_SUPPORT,)),
        "95": _RAZE_FORT,
    },
    INDIANS: {
        "4": _NEW_VILLAGE._replace(sides=(SHADED,)),
        "18": _SIDELINE,
        "21": Instruction("spaces with no Village first", spaces=(lacking(m.A_VILLAGE),)),
        "22": _AT_VILLAGES,
        "29": Instruction("choose the Patriots", targets=(PATRIOTS,)),
        "32": Instruction("use the shaded text", sides=(SHADED,)),
        "38": Instruction(
            "use the shaded text, only to place War Parties", _places(WAR_PARTY), (SHADED,)
        ),
        "44": _SIDELINE,
        "70": _AT_VILLAGES,
        "72": _NEW_VILLAGE,
        "80": Instruction(
            "only to cost the Patriots a Fort",
            _removes(PATRIOT_FORT),
            spaces=(_exposed(PATRIOT_FORT),),
            targets=(PATRIOTS,),
        ),
        "83": Instruction(
            "use the shaded text for a Village, and otherwise the unshaded",
            lambda outcome: outcome.side == UNSHADED or outcome.placed(VILLAGE),
            (SHADED, UNSHADED),
            spaces=(m.called("Quebec", "quebec"),),
        ),
        "86": _AT_VILLAGES,
        "88": _SLIP_AWAY,
        "89": _AT_VILLAGES,
        "90": _NEW_VILLAGE,
    },
}
NONE = Instruction("")


def instruction_for(faction: str, card: str) -> Instruction:
    return INSTRUCTIONS[faction].get(card, NONE)
