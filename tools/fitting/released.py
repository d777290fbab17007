"""The search bot of the release 9dbbd4c, with its own weights, playing by today's rules."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sandtable.core.view import Bot
from sandtable.files.weights import NAME, Weights

_PACKAGE = "released_bots"
_RENAMED = {
    "sandtable.bots": _PACKAGE,
    "self.game.caution": "max(0.01, self.game.search_margin)",
    "step.take()\n        made": "step.take(), step.go_unread()\n        made",
    "Step(self._game, position)": "Step(self._game, position, is_read=False)",
}
"""It keeps the margins that it had. Unread steps only save time."""


def released_bot(checkout: Path) -> Bot:
    searcher, effort = _load(checkout)
    bot: Bot = searcher.SearchBot(effort.LEVELS[effort.SEARCH])
    return bot


@cache
def _load(checkout: Path) -> tuple[Any, Any]:
    """Its `bots` package is imported under another name, beside today's."""
    source = checkout / "app" / "sandtable" / "bots"
    with TemporaryDirectory() as folder:
        for path in source.rglob("*.py"):
            text = path.read_text(encoding="utf-8")
            for old, new in _RENAMED.items():
                text = text.replace(old, new)
            copy = Path(folder, _PACKAGE, path.relative_to(source))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text, encoding="utf-8")
        sys.path.append(folder)
        searcher, effort, judge = (
            import_module(f"{_PACKAGE}.{name}") for name in ("search.bot", "effort", "judge")
        )
        sys.path.remove(folder)
    vars(judge)["read_weights"] = lambda game: Weights.model_validate_json(
        (checkout / "resources" / game.id / NAME).read_bytes()
    )
    return searcher, effort
