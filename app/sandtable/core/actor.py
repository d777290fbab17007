"""One faction doing one thing, which all its questions and headings are labelled with."""

from collections.abc import Sequence
from typing import Any

from sandtable.core.decision import Decision, Kind, Option
from sandtable.core.log import Line
from sandtable.core.table import Table


class Actor:
    """A game subclasses it with the words in which its own rules are written.

    `source`, `title` and `rule` are those of `Decision`.
    """

    def __init__(self, table: Table, faction: str, source: str, title: str, rule: str) -> None:
        self.table = table
        self.position = table.position
        self.faction = faction
        self.source = source
        self.title = title
        self.rule = rule

    def ask(
        self,
        kind: Kind,
        prompt: str,
        options: Sequence[Option],
        purpose: str,
        faction: str = "",
        **facts: Any,
    ) -> Decision:
        """A Decision to await, for this faction unless another is named."""
        seat, source, title = faction or self.faction, self.source, self.title
        return Decision(
            seat, kind, prompt, options, source, purpose, title, rule=self.rule, **facts
        )

    def announce(self, heading: str = "") -> None:
        """Open an action in the log, by default under its title."""
        self.table.log(Line(heading or self.title, "action", self.faction, rule=self.rule))
