"""Edit mode: changing by hand the position from which the running turn began."""

from typing import NamedTuple

from sandtable.core.display import Setting
from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.session.requests import ChangeSetting, MovePieces


class Adjustable(NamedTuple):
    """A Setting without its commands."""

    group: str
    name: str
    values: tuple[str, ...]
    chosen: int
    art: str


def adjustables(match: Match, place: str) -> list[Adjustable]:
    return [
        Adjustable(s.group, s.name, tuple(s.choices), list(s.choices).index(s.value), s.art)
        for s in _settings(match, place)
    ]


def change_setting(match: Match, request: ChangeSetting) -> None:
    game = match.game
    try:
        setting = _settings(match, request.place)[request.setting]
        value, commands = list(setting.choices.items())[request.value]
    except IndexError as error:
        raise InputError("That setting cannot be given that value.") from error
    place = _names(match)[request.place] if request.place else ""
    text = f"{', '.join(filter(None, (place, setting.name)))}: {setting.value} → {value}."
    match.edit(commands, f"{place or setting.group}: changed by hand." if game.secrets else text)


def move_pieces(match: Match, request: MovePieces) -> None:
    game, position, names = match.game, match.position_at(match.step_start), _names(match)
    origin, kind, target = request.origin, request.kind, request.target
    n = position.counts[origin].get(kind, 1) if request.whole else 1
    what = "A piece" if game.secrets else game.piece(kind).name
    text = f"{what}: {n} moved from {names[origin]} to {names[target]}."
    match.edit(game.relocate(position, origin, target, kind, n), text)


def _settings(match: Match, place: str) -> list[Setting]:
    return match.game.settings(match.position_at(match.step_start), place)


def _names(match: Match) -> dict[str, str]:
    display = match.game.display(match.position_at(match.step_start))
    names = {box.id: box.name for box in display.boxes} | dict([display.supply])
    return names | {space: shown.name for space, shown in display.spaces.items()}
