"""What a rule asks, and the answers that it will take."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

CHANCE = "chance"
"""The seat that rolls dice and draws cards."""
DONE = "done"
"""The option that ends a selection or declines something optional."""
END_TURN = "end_turn"
"""The purpose of the Decision with which a person at the window confirms their turn."""
INTERRUPT = "interrupt"
"""The purpose of a routine chance to break in, which `done` declines."""
PAYMENT = "payment"
"""The purpose of a Decision in which `done` agrees to pay for what another faction has chosen."""
SELECT = "select"
"""The purpose of a Decision that chooses the next space of an action, which is then resolved."""

Kind = Literal[
    "turn", "choice", "space", "piece", "number", "confirm", "interrupt", "consent", "die", "draw"
]


class Option(NamedTuple):
    """One legal answer. The map can give it if it has a `space` or an `origin`."""

    id: str
    label: str
    space: str = ""
    """The space that this option stands for, whose id it shares."""
    piece: str = ""
    """The kind of piece or marker that it concerns."""
    origin: str = ""
    """The space or box where that piece is now."""
    target: str = ""
    """The space or box that the piece goes to, if that is settled."""
    cost: int = 0
    """Resources paid at once on choosing it."""
    note: str = ""
    """A sentence on what it does or, for a barred option, why it is barred."""
    leaves: str = ""
    """What an action leaves to the next faction."""
    rule: str = ""


class Term(NamedTuple):
    """One line of an `OptionCard`."""

    label: str
    value: str
    sign: int = 0
    """Above zero if it is good for the player, and below if it is bad."""


class OptionCard(NamedTuple):
    """An option, offered or barred, laid out as a card."""

    option: str
    group: str
    """Its theme. A card with none is shown only when one of its spaces has been clicked."""
    title: str
    art: str
    terms: tuple[Term, ...] = ()
    remark: str = ""
    spaces: tuple[str, ...] = ()
    """The spaces that it concerns."""
    then: tuple[str, ...] = ()
    """The answers that it goes on to give."""
    badge: str = ""
    """Art to lay on its picture, such as the emblem of its target."""


class Figures(NamedTuple):
    """Figures that a choice turns on, such as a Battle's forces, modifiers and odds."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """Each is a label and then a cell for each column."""
    note: str = ""
    totals: tuple[int, ...] = ()
    """The rows to stress."""
    space: str = ""
    """The space that they concern, which they must not cover."""


@dataclass(slots=True)
class Decision:
    """A question to one seat. A rule awaits it and gets the Option chosen."""

    faction: str
    kind: Kind
    prompt: str
    options: Sequence[Option]
    source: str = ""
    """What is asking: `op:sweep`, `sa:govern`, `event:60:shaded`, `phase:redeploy`."""
    purpose: str = ""
    """What the answer is for: `place`, `remove`, `move`, `shift`... Bots choose by it."""
    title: str = ""
    """The source in a player's words."""
    pieces: tuple[str, ...] = ()
    """The kinds of piece or marker concerned."""
    place: str = ""
    """The space being resolved, if any."""
    chosen: tuple[str, ...] = ()
    """The spaces selected so far."""
    toward: int | None = None
    """The level that a shift goes toward."""
    terms: str = ""
    """Price and limits in a few words: `1 Resource a space`."""
    paid: int = 0
    """Resources that this action has cost so far."""
    due: int = 0
    """What is still to be paid, where paying takes several answers."""
    weights: tuple[int, ...] = ()
    """For a draw from a bag or an unordered pile, how many there are of each option."""
    rule: str = ""
    why_not: Callable[[str], str | None] | None = None
    """Says why a space is not offered, from the condition that the rule tested."""
    barred: Callable[[], Sequence[Option]] | None = None
    """Lists the actions that are not offered, each with its reason as the note."""
    sheet: Callable[[], Figures] | None = None
    """Works out figures to keep in view while this is answered."""
    order: Sequence[str] = ()
    """The ids of its options, offered or barred, in the order that their buttons always keep."""
    up_to: int = 0
    """How many more pieces may be chosen one after another, where the rule sets a number."""
    must: Sequence[str] = ()
    """The options whose pieces have to be chosen before the rule can end."""
    usual_end: bool = False
    """Whether `done` is the ordinary way to end this, although more could be done for free."""
    cards: Callable[[], Sequence[OptionCard]] | None = None
    """Lays its options out as cards."""
    suggested: str = ""
    """For a number that is chosen on a slider, the option at which the slider starts."""
    idle: Callable[[], bool] | None = None
    """Says whether there is nothing worth deciding, so that the window may answer `done`."""
    is_read: bool = True
    """False when only a search will see it. It may then lack its explanations, and a bot's
    answer needs no reason.
    """

    def __await__(self) -> Generator["Decision", Option, Option]:
        return (yield self)

    def option(self, option_id: str) -> Option | None:
        for option in self.options:
            if option.id == option_id:
                return option
        return None


Answered = tuple[Decision, Option]


def answers_itself(options: Sequence[Option]) -> bool:
    """A sole option does, unless it is `done`."""
    return len(options) == 1 and options[0].id != DONE
