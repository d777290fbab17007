"""All that a seat can ask a session to change. Each is plain data, and `do` names its kind."""

from dataclasses import dataclass
from typing import Literal

from sandtable.bots.effort import Effort
from sandtable.core.seats import Seat


@dataclass(frozen=True, slots=True)
class Answer:
    """Give these answers in turn, for as long as they are offered to the same person.

    One Undo takes them all back.
    """

    options: tuple[str, ...]
    for_bot: bool = False
    """Whether a person is making one choice in a bot's place."""
    do: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class PlayBots:
    """Let the seated bots answer, until there is something to see and `seconds` have passed."""

    seconds: float = 0
    do: Literal["play_bots"] = "play_bots"


@dataclass(frozen=True, slots=True)
class AskBot:
    """Let a bot give the next answer, whoever has the seat."""

    who: str
    effort: Effort | None = None
    do: Literal["ask_bot"] = "ask_bot"


@dataclass(frozen=True, slots=True)
class Seek:
    """Undo or redo to a place in the history."""

    cursor: int
    do: Literal["seek"] = "seek"


@dataclass(frozen=True, slots=True)
class SwitchBranch:
    number: int
    do: Literal["switch_branch"] = "switch_branch"


@dataclass(frozen=True, slots=True)
class Reseat:
    seats: dict[str, Seat]
    do: Literal["reseat"] = "reseat"


@dataclass(frozen=True, slots=True)
class Arm:
    """Say whether a faction is asked at each chance to play a held card."""

    faction: str
    armed: bool
    do: Literal["arm"] = "arm"


@dataclass(frozen=True, slots=True)
class ChangeSetting:
    """In edit mode. The numbers count in the lists that `Session.settings` gives."""

    place: str
    setting: int
    value: int
    do: Literal["change_setting"] = "change_setting"


@dataclass(frozen=True, slots=True)
class MovePieces:
    """In edit mode: one piece, or with `whole` all of its kind in that place."""

    origin: str
    kind: str
    target: str
    whole: bool
    do: Literal["move_pieces"] = "move_pieces"


@dataclass(frozen=True, slots=True)
class AddNote:
    """Write a remark in the log, which every seat can read."""

    text: str
    do: Literal["add_note"] = "add_note"


LONGEST_NOTE = 300

Request = (
    Answer
    | PlayBots
    | AskBot
    | Seek
    | SwitchBranch
    | Reseat
    | Arm
    | ChangeSetting
    | MovePieces
    | AddNote
)
