"""How a game describes itself and a position to the window, as plain data.

`art` names a picture: `art/<name>.svg` in the game's resource folder. `help` is plain text that
says what a thing is and does now.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sandtable.core.commands import Command, SetTrack


class FactionStyle(NamedTuple):
    id: str
    name: str
    short: str
    colour: str
    emblem: str
    goal: str
    """How it wins, in a sentence."""


class Difficulty(NamedTuple):
    """One level of solo play, with the victory rule that it sets."""

    id: str
    name: str
    rule: str


class Switch(NamedTuple):
    """An optional rule."""

    id: str
    name: str
    help: str


class ActionGroup(NamedTuple):
    """Actions that stand together under the map: those whose ids begin with `prefix:`."""

    prefix: str
    heading: str
    later: str = ""
    """What to call them when they are offered in the middle of another action."""


@dataclass(frozen=True, slots=True)
class About:
    """What the start screen and the Help menu say of a game."""

    subtitle: str
    credit: str
    fidelity: str
    """How faithful this version is to the printed game."""
    cover: str
    factions: tuple[FactionStyle, ...]
    difficulties: tuple[Difficulty, ...] = ()
    default_difficulty: str = ""
    switches: tuple[Switch, ...] = ()
    operation: str = "Operation"
    """What the game calls the main action of a turn."""
    order_heading: str = "Eligibility"
    """What it calls the row that shows who acts next."""
    card_heading: str = "Current card"
    currency: str = "Resources"
    """What it calls the points that a faction spends."""

    def faction(self, faction_id: str) -> FactionStyle:
        return next(style for style in self.factions if style.id == faction_id)


class Stack(NamedTuple):
    """All the pieces of one kind in one place. `kind` is what Options call `piece`."""

    kind: str
    art: str
    n: int
    name: str
    """The name for this many: `Sepoy` or `Sepoys`."""
    faction: str
    help: str = ""
    slotted: bool = False
    """Whether each takes one of the space's printed slots, as a Base does."""
    label: str = ""
    """What to write across its picture, where a correction has changed the figures there."""


class Marker(NamedTuple):
    id: str
    art: str
    n: int
    name: str
    help: str = ""


class SpaceDisplay(NamedTuple):
    name: str
    subtitle: str
    """`Province · Population 2`."""
    markers: tuple[Marker, ...]
    stacks: tuple[Stack, ...]
    facts: tuple[tuple[str, str], ...] = ()
    """Labelled values for a hover card, such as (`Support`, `Neutral`). A preview compares them."""
    help: str = ""
    tint: str = ""
    """A colour to wash the whole space with."""
    ground: str = ""
    """Art that lies under the pieces, centred on the space: a railway once it is built."""
    pile_label: str = ""
    """What to write on a pile of several counters, such as their total strength."""


class Link(NamedTuple):
    """A line between two spaces. One with a label is an arrow."""

    origin: str
    target: str
    colour: str
    label: str = ""


class FactionDisplay(NamedTuple):
    id: str
    score: int
    goal: int
    """The lowest score that wins. Zero where it has none of its own: `measure` is then a note."""
    measure: str
    """What the score counts: `Support + Control`."""
    parts: tuple[tuple[str, int], ...]
    """What the score is made of."""
    resources: int | None
    supply: tuple[Stack, ...]
    """Its pieces in the box that `Display.supply` names."""
    status: str
    """Its place in the sequence of play in a word or two: `Next`, `Eligible`, `Passed`."""
    in_play: bool
    """Whether it may still act on this card."""
    status_help: str = ""
    conditions: tuple[tuple[str, int, int], ...] = ()
    """Where a win takes several things at once: each one's name, value and lowest winning value.

    They take the place of `goal`, and `score` then counts only at the end of the game.
    """
    interrupts: tuple["CardDisplay", ...] = ()
    """Cards in its hand with which it can break into the sequence of play."""
    defends: bool = False
    """Whether it starts above its goal, and wins by being no lower than that at the end."""


class Purse(NamedTuple):
    """What a faction has to spend."""

    n: int
    name: str
    """In the plural: `Resources`."""


class Contender(NamedTuple):
    """One end of a `Contest`: a figure, and the factions that need it to be ahead."""

    name: str
    value: int
    factions: tuple[str, ...]


class Contest(NamedTuple):
    """A victory condition that is met at whichever end is ahead of the other by `lead` or more."""

    left: Contender
    right: Contender
    lead: int
    span: int
    """The lead at which the marker reaches the end of its bar."""


class RaceSide(NamedTuple):
    faction: str
    parts: tuple[tuple[str, int], ...]
    """What its score is made of."""
    change: int
    """What it would gain or lose if the round ended now."""
    help: str


class Race(NamedTuple):
    """Scores with no goal to reach: the highest wins when the rounds run out."""

    sides: tuple[RaceSide, ...]
    span: int
    """The score that fills a bar."""
    rounds: tuple[str, ...]
    """For each round, art to show in place of its number, if it has any."""
    round: int
    note: str
    """Who is ahead, and how long is left."""
    help: str
    tracks: tuple[str, ...] = ()
    """The tracks that it shows, which need no row of their own."""


class ScoreLine(NamedTuple):
    """A game's only score. One faction wins by reaching `goal`, and the other by preventing it."""

    name: str
    faction: str
    value: int
    goal: int
    high: int
    time_left: str
    note: str
    parts: tuple[tuple[str, int], ...]
    help: str


class TrackDisplay(NamedTuple):
    """A marker on a numbered track or, with `art`, a row of `high` tokens.

    Of the tokens, `spent` are in use, the next `value` are ready and the rest are locked.
    """

    id: str
    name: str
    value: int
    low: int
    high: int
    help: str
    art: str = ""
    spent: int = 0
    history: tuple[int, ...] = ()
    """The values that it has had, to draw as a line."""


class CardFace(NamedTuple):
    """How a card looks in a hand. It has a `value` and `art`, or `lines`, or only its title."""

    title: str
    colour: str
    foot: str
    value: str = ""
    art: str = ""
    lines: tuple[tuple[str, str], ...] = ()
    """Each is a small picture and a word or two."""


class BoxDisplay(NamedTuple):
    id: str
    name: str
    stacks: tuple[Stack, ...]
    help: str = ""
    hand: bool = False
    """Whether it is a hand of cards: each stack's `name` and `help` are then to be read."""
    face_down: bool = False
    """Whether it is a hand of which the viewer sees only the backs."""
    hide_empty: bool = False
    """Whether it is left out while it is empty, except in edit mode."""
    noun: str = "card"
    """What one thing in a hand is called."""
    faces: tuple[CardFace, ...] = ()
    """One for each stack, if the hand is to be drawn as playing cards."""


class CardText(NamedTuple):
    text: str
    option: str = ""
    """The id of the Option that plays this text, when the card is current."""
    shaded: bool = False
    note: str = ""
    """A ruling of ours on how it is read."""


class CardDisplay(NamedTuple):
    id: str
    title: str
    art: str
    order: tuple[str, ...]
    """The factions, in the order in which they act."""
    texts: tuple[CardText, ...]
    short_title: str = ""
    """What to call it beside its holder's emblem, if not by its title."""
    history: str = ""
    """A paragraph on what really happened."""
    non_players: str = ""
    """What the game's own bots do differently on this card."""

    @property
    def key(self) -> str:
        """Its number or, if it has none, its title."""
        return self.id or self.title


class Notice(NamedTuple):
    """Something that stays in view: a ruler's ability, when the next scoring can come."""

    heading: str
    title: str
    text: str
    art: str = ""
    urgent: bool = False


class Gauge(NamedTuple):
    """A figure that races toward a goal, shown above the map."""

    name: str
    value: int
    goal: int
    pace: int | None
    """Where it should stand by now, if that is known."""
    verdict: str
    """How it stands, in a few words."""
    brief: str
    """The same, where there is little room."""
    help: str
    art: str = ""
    track: str = ""
    """The track that it shows, which needs no row of its own."""


class Prospect(NamedTuple):
    """A roll that is still to come, and whose odds the players can change."""

    title: str
    art: str
    space: str
    chance: int
    """In ten."""
    stake: str
    advice: str
    """How to change the odds."""
    terms: tuple[tuple[str, str], ...]
    """What the odds are made of."""
    help: str = ""
    stressed: bool = False


Choices = dict[str, tuple[Command, ...]]
"""The commands that give a setting each of its values, by label."""


class Setting(NamedTuple):
    """One thing that edit mode can change, and the commands that would give it each value."""

    group: str
    name: str
    value: str
    choices: Choices
    """In order. `value` is among them."""
    art: str = ""

    @classmethod
    def number(
        cls, group: str, name: str, track: str, old: int, values: Iterable[int]
    ) -> "Setting":
        """A track that stands at `old`, and may be set to any of `values`."""
        return cls(group, name, str(old), {str(n): (SetTrack(track, old, n),) for n in values})


@dataclass(frozen=True, slots=True)
class Display:
    progress: str
    """`Campaign 1 of 4 · Card 8`."""
    spaces: dict[str, SpaceDisplay]
    factions: tuple[FactionDisplay, ...]
    supply: tuple[str, str]
    """The id and name of the box that holds each faction's unplaced pieces, if there is one."""
    tracks_heading: str
    tracks: tuple[TrackDisplay, ...]
    boxes: tuple[BoxDisplay, ...]
    cards: tuple[CardDisplay, ...]
    """The face-up cards, the current one first."""
    deck_size: int
    """Cards still face down."""
    notices: tuple[Notice, ...]
    verdict: str = ""
    """Once the game is over, why it ended as it did."""
    links: tuple[Link, ...] = ()
    totals: tuple[tuple[str, int], ...] = ()
    """The figures that the printed board marks in place of the factions' scores, if it does."""
    briefs: tuple[Notice, ...] = ()
    """Notices for the column of cards, such as the sheet of the nation that acts."""
    acting: str = ""
    """Whose turn it is, in a game where another faction may be asked within that turn."""
    score_line: ScoreLine | None = None
    """It is shown in place of the factions' own scores."""
    legend: tuple[Marker, ...] = ()
    """Marks to explain in the legend, whether or not they are on the map now."""
    gauges: tuple[Gauge, ...] = ()
    """The chief one first."""
    prospects_heading: str = ""
    prospects: tuple[Prospect, ...] = ()
    contests: tuple[Contest, ...] = ()
    """The factions' `conditions` as bars, where each sets one figure against another."""
    race: Race | None = None
    map_variant: str = ""
    """Which picture of the map to show: `night` is `map_night.jpg`. Without one it is `map.jpg`."""
