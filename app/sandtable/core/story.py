"""What a game can say about its own course, for the recap, the summaries and the list of cards."""

from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from sandtable.core.commands import Command
from sandtable.core.display import CardDisplay
from sandtable.core.position import Position

CardState = Literal["played", "in_play", "may_come", "out"]
Aims = dict[str, str]
"""What a turn achieves, by an id for each kind of gain, the most important first.

Each text can follow `The aim is to`. An empty one stands for a gain that was not made.
"""


class Announcement(NamedTuple):
    """Something to show on a card over the map as it happens, such as a marker that is drawn."""

    heading: str
    title: str
    text: str
    art: str
    spaces: tuple[str, ...] = ()
    turning_point: bool = False


class Storyteller:
    """It is given only views. `before` and `after` are the two ends of one turn or phase."""

    scores_by_space = False
    """Whether a score is a sum over the spaces, so that each space's share can be worked out."""
    causes: Mapping[str, tuple[str, str]] = MappingProxyType({})
    """By the name of a part of a score, how to say that it grows and that it shrinks.

    `{}` stands for the spaces.
    """
    people: Collection[str] = ()
    """The kinds of piece that stand for one person, and so are named without a count."""
    score_name = "score"
    """What the table calls a faction's score."""

    names_its_places = False
    """Whether `account` says where things happened, so that the recap need not list the places."""
    rolls_first = False
    """Whether `account` tells what came of the rolls, so that they should be shown before it."""
    has_events = True
    """Whether to choose a card's text is to play an Event."""

    scoring_round = ""
    """What its steps with a `phase` are called together, if victory is checked only in those."""

    def phase(self, before: Position) -> str:
        """The name of the phase that a step belongs to, if it has one."""
        return ""

    def in_scoring_round(self, before: Position) -> bool:
        """Whether a step is one of the phases of a scoring round."""
        return bool(self.scoring_round and self.phase(before))

    def piece_changes(self, before: Position, after: Position, but: Collection[str]) -> list[str]:
        """What has come onto the map or left it, in sentences that leave out some factions."""
        return []

    def ends_round(self, before: Position, after: Position) -> bool:
        """Whether a summary of the round is due. It goes back to the log's latest heading."""
        return False

    def turning_points(self, before: Position, after: Position) -> list[str]:
        """A sentence on each change that nobody at the table should miss."""
        return []

    def account(self, before: Position, after: Position, log: Sequence[str]) -> Sequence[str]:
        """A turn or a phase in the game's own sentences, to take the place of the usual ones.

        `log` is what the log says of it, without the headings and the rolls.
        """
        return ()

    def aims(self, before: Position, after: Position, faction: str) -> Aims:
        """What a faction has gained by a turn, for the coach and the search bot's reasons."""
        return {}

    def forces(self, view: Position, faction: str) -> int:
        """How many pieces a faction has on the map, if a plan should own up to losing some."""
        return 0

    def danger(self, view: Position, faction: str) -> str:
        """A sentence on anything that this faction should fear more than a rival's next turn."""
        return ""

    def outlook(self, view: Position) -> str:
        """How the game stands after a round, if the factions' own goals do not say."""
        return ""

    def card_played(self, commands: Sequence[Command]) -> CardDisplay | None:
        """The card that one answer's commands lay face up for all to see, if they do."""
        return None

    def announcements(
        self, commands: Sequence[Command], view: Callable[[], Position]
    ) -> list[Announcement]:
        """What to show of one answer's commands. All seats see it, so it must tell no secret.

        `view` works out the position after them.
        """
        return []

    def card_states(self, view: Position) -> Mapping[str, CardState]:
        """By `CardDisplay.key`, what has become of each card of which that is known."""
        return {}
