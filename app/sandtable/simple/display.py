"""How a simple game looks in the window."""

from typing import TYPE_CHECKING

from sandtable.core.board import Space
from sandtable.core.display import (
    BoxDisplay,
    Display,
    FactionDisplay,
    SpaceDisplay,
    Stack,
    TrackDisplay,
)
from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.simple.components import ROUND, TURN, Piece

if TYPE_CHECKING:
    from sandtable.simple.game import SimpleGame


def stack(piece: Piece, n: int) -> Stack:
    name = piece.name if n == 1 else piece.plural
    return Stack(piece.id, piece.id, n, name, piece.faction, piece.help)


def display(game: "SimpleGame", view: Position) -> Display:
    def stacks(place: str) -> tuple[Stack, ...]:
        row = view.counts[place]
        return tuple(stack(piece, row[piece.id]) for piece in game.pieces if row[piece.id])

    return Display(
        progress=f"Round {view.tracks[ROUND]} of {game.rounds}",
        spaces={
            s.id: SpaceDisplay(s.name, _subtitle(s), (), stacks(s.id)) for s in game.board.spaces
        },
        factions=tuple(_faction(game, view, faction) for faction in game.factions),
        supply=("", ""),
        tracks_heading="Tracks",
        tracks=tuple(
            TrackDisplay(t.id, t.name, view.tracks[t.id], t.low, t.high, t.help)
            for t in game.shown_tracks
        ),
        boxes=tuple(BoxDisplay(box, name, stacks(box)) for box, name in game.boxes.items()),
        cards=(),
        deck_size=0,
        notices=(),
        verdict=f"The game ended in round {view.tracks[ROUND]}." if view.flags[WINNERS] else "",
        acting="" if view.flags[WINNERS] else view.flags[TURN],
    )


def _subtitle(space: Space) -> str:
    return f"{space.kind} · Value {space.value}" if space.value else space.kind


def _faction(game: "SimpleGame", view: Position, faction: str) -> FactionDisplay:
    wait = game.factions.index(faction) - game.factions.index(view.flags[TURN])
    done = wait < 0 or bool(view.flags[WINNERS])
    return FactionDisplay(
        faction,
        game.scores(view)[faction],
        goal=0,
        measure=game.measure,
        parts=(),
        resources=None,
        supply=(),
        status="Has played" if done else "To come" if wait else "Acting",
        in_play=not done,
    )
