"""A simple game's position as JSON, both ways."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from sandtable.core.chance import PICKS, ROLLS
from sandtable.core.errors import InputError
from sandtable.core.position import Position
from sandtable.core.table import DRAWN, WINNERS
from sandtable.files.validation import Count, Form, parse, plain, resolve, resolve_keys
from sandtable.simple.components import TURN

if TYPE_CHECKING:
    from sandtable.simple.game import SimpleGame

Places = dict[str, dict[str, Annotated[int, Field(ge=0, le=999)]]]


class _SimplePosition(Form):
    game: str
    title: str = ""
    note: str | list[str] = ""
    turn: str = ""
    spaces: Places = Field(default_factory=dict)
    boxes: Places = Field(default_factory=dict)
    tracks: dict[str, int] = Field(default_factory=dict)
    rolls: Count = 0
    picks: Count = 0
    winners: list[str] = Field(default_factory=list)
    scores: Any = None
    """Written for the reader's sake, and worked out afresh."""


def read(game: "SimpleGame", data: Mapping[str, Any]) -> Position:
    form = parse(_SimplePosition, data)
    if plain(form.game) != game.id:
        raise InputError(f"game: this is not a position of {game.title}.")
    tracks = dict.fromkeys(game.factions, 0) | {t.id: t.low for t in game.shown_tracks}
    tracks |= resolve_keys(form.tracks, tracks, "tracks", "track")
    winners = (resolve(name, (*game.factions, DRAWN), WINNERS, "faction") for name in form.winners)
    position = Position(
        _counts(game, form.spaces, game.board.by_id, "spaces", "space")
        | _counts(game, form.boxes, game.boxes, "boxes", "box"),
        tracks | {ROLLS: form.rolls, PICKS: form.picks},
        {
            TURN: resolve(form.turn or game.factions[0], game.factions, TURN, "faction"),
            WINNERS: " ".join(winners),
        },
    )
    if faults := game.violations(position):
        raise InputError(faults[0])
    return position


def _counts(
    game: "SimpleGame", given: Places, places: Collection[str], where: str, noun: str
) -> dict[str, dict[str, int]]:
    empty = {piece.id: 0 for piece in game.pieces}
    rows = resolve_keys(given, places, where, noun)
    return {
        place: empty | resolve_keys(rows.get(place, {}), empty, f"{where}.{place}", "piece")
        for place in places
    }


def write(game: "SimpleGame", position: Position) -> dict[str, Any]:
    def contents(places: Collection[str]) -> dict[str, dict[str, int]]:
        rows = {p: {kind: n for kind, n in position.counts[p].items() if n} for p in places}
        return {place: row for place, row in rows.items() if row}

    return {
        "game": game.id,
        TURN: position.flags[TURN],
        "spaces": contents(game.board.by_id),
        "boxes": contents(game.boxes),
        "tracks": {name: n for name, n in position.tracks.items() if name not in (ROLLS, PICKS)},
        ROLLS: position.tracks[ROLLS],
        PICKS: position.tracks[PICKS],
        WINNERS: position.flags[WINNERS].split(),
        "scores": game.scores(position),
    }
