"""The bot that picks any legal option."""

from sandtable.core.chance import digest
from sandtable.core.view import Choice, View


class RandomBot:
    def choose(self, view: View) -> Choice:
        options = view.decision.options
        return Choice(options[digest(view.luck, len(view.answers)) % len(options)].id)
