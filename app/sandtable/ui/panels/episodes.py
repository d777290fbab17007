"""How a turn or a phase is drawn, in the recap and in a round's summary."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRect

from sandtable.core.game import Game
from sandtable.core.wording import capital, listed, signed
from sandtable.session.story.changes import ScoreCause
from sandtable.session.story.episodes import MOST_ROLLS, Episode, PlayedEvent
from sandtable.ui.basics import theme
from sandtable.ui.widgets.drawing import CENTRE, Drawing

_MOST_SPACES = 3
_PIPS = {
    1: (4,),
    2: (0, 8),
    3: (0, 4, 8),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}
"""Where a face's pips are, on a grid of three by three."""


def place_names(game: Game, spaces: Sequence[str], most: int = _MOST_SPACES) -> str:
    return listed((game.board[s].name for s in spaces if s in game.board.by_id), most)


def headline(game: Game, episode: Episode) -> str:
    """Who did what: `Raj: Sweep and Govern`."""
    title = f"the Event “{episode.event.card.title}”" if episode.event else episode.title
    if episode.faction not in game.factions:
        return title
    if episode.event:
        return f"{capital(game.called(episode.faction))} played {title}"
    who = game.about.faction(episode.faction).short
    return f"{who}: {title}" if title else who


def event_text(event: PlayedEvent) -> str:
    return next(text.text for text in event.card.texts if text.option == event.option)


def cause_words(game: Game, cause: ScoreCause) -> str:
    return cause.words.replace("{}", place_names(game, cause.spaces))


def own_share(cause: ScoreCause, yours: Collection[str]) -> int:
    return sum(n for faction, n in cause.changes if faction in yours)


def cause_sentence(game: Game, cause: ScoreCause, yours: Collection[str]) -> str:
    """`Opposition falls in Bihar: your score −2, League −2.`"""
    changes = sorted(cause.changes, key=lambda change: change[0] not in yours)
    names = {faction: game.about.faction(faction).short for faction, _ in changes}
    names |= dict.fromkeys(yours, f"your {game.story.score_name}") if len(yours) == 1 else {}
    each = [f"{names[faction]}\N{NO-BREAK SPACE}{signed(n)}" for faction, n in changes]
    return f"{cause_words(game, cause)}: {', '.join(each)}."


def _paragraphs(game: Game, episode: Episode) -> list[tuple[Sequence[int], str]]:
    """Its sentences and its latest rolls, each with any dice that go beside it."""
    told: list[tuple[Sequence[int], str]] = [((), " ".join(episode.sentences))]
    rolls = [(roll.faces[:4], roll.line.text) for roll in episode.rolls[-MOST_ROLLS:]]
    return [*rolls, *told] if game.story.rolls_first else [*told, *rolls]


def spoken(game: Game, episode: Episode, yours: Collection[str]) -> str:
    where = place_names(game, episode.spaces)
    parts = [f"{headline(game, episode)}{f', in {where}' if where else ''}."]
    parts += [event_text(episode.event)] if episode.event else []
    parts += [text for _, text in _paragraphs(game, episode) if text]
    return " ".join([*parts, *(cause_sentence(game, each, yours) for each in episode.causes)])


def draw_outcome(
    game: Game, drawing: Drawing, episode: Episode, yours: Collection[str], x: int, y: int
) -> int:
    """All that comes under an episode's title. Returns the y of its foot."""
    width, font = drawing.width - x - 2, theme.sans(13)
    if episode.event:
        foot = drawing.text(
            x + 5, y + 3, width - 10, event_text(episode.event), theme.sans(12), theme.INK
        )
        drawing.box(
            QRect(x, y + 1, width, foot - y + 2), ("#fbf2da", "#efe0b9"), radius=4, behind=True
        )
        y = foot + 4
    for faces, text in _paragraphs(game, episode):
        used = draw_dice(game, drawing, faces, x, y + 2, 13) + 2 if faces else 0
        y = drawing.text(x + used, y + bool(faces), width - used, text, font, theme.PROSE)
    for cause in episode.causes:
        own = own_share(cause, yours)
        colour = theme.GOOD if own > 0 else theme.WARNING if own < 0 else theme.MUTED
        y = drawing.text(x, y + 1, width, cause_sentence(game, cause, yours), font, colour)
    return y


def draw_dice(game: Game, drawing: Drawing, faces: Sequence[int], x: int, y: int, size: int) -> int:
    """Returns the width that they take."""
    pitch = size + max(2, size // 6)
    for number, face in enumerate(faces):
        die = QRect(x + number * pitch, y, size, size)
        drawing.box(die, ("#fffaf0", "#e9dfc6"), theme.FADED_INK, size / 5)
        if game.die_sides > len(_PIPS) or size < 20:
            drawing.line(
                die.adjusted(-3, 0, 3, 0),
                str(face),
                theme.sans(size * 3 // 4, 700),
                theme.INK,
                CENTRE,
            )
            continue
        pip, step = size // 5, size // 4
        for row, column in (divmod(place, 3) for place in _PIPS[face]):
            left, top = (corner + size // 2 - pip // 2 for corner in (die.left(), die.top()))
            dot = QRect(left + (column - 1) * step, top + (row - 1) * step, pip, pip)
            drawing.box(dot, theme.INK, radius=pip / 2)
    return pitch * len(faces)
