"""What the window may be doing in place of play."""

from typing import Literal, NamedTuple


class Mode(NamedTuple):
    """While there is one, nobody is asked and the bots wait. The prompt says its words."""

    kind: Literal["seats", "review", "edit", "checklist", "coach", "stop"]
    heading: str
    sentence: str
    cursor: int | None = None
    """The moment of the history that is shown, if it is not the present."""


CHECKLIST = Mode("checklist", "Beside the cardboard", "Make these changes on your board.")
