"""One turn or phase, told from what a seat may see of it."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from sandtable.core.chance import ROLLS
from sandtable.core.commands import SetTrack
from sandtable.core.decision import CHANCE
from sandtable.core.display import CardDisplay
from sandtable.core.history import HistoryEntry
from sandtable.core.log import Line, merged, title_of
from sandtable.core.match import Match
from sandtable.session.story.changes import (
    Scene,
    ScoreCause,
    effects_on,
    phase_sentences,
    score_causes,
)
from sandtable.session.visibility import Visible

MOST_ROLLS = 2
"""So many of an episode's rolls, the latest, are shown with their dice."""
_FEW = 2
"""So many of the log's lines say all that there is to say, and are quoted."""


class Roll(NamedTuple):
    cursor: int
    faces: tuple[int, ...]
    line: Line
    """What was needed, and what came of it."""


class PlayedEvent(NamedTuple):
    cursor: int
    faction: str
    card: CardDisplay
    option: str
    """Which of the card's texts was played. None is named for a card played from a hand."""


class Episode(NamedTuple):
    start: int
    end: int
    faction: str
    title: str
    spaces: tuple[str, ...]
    event: PlayedEvent | None
    rolls: tuple[Roll, ...]
    sentences: tuple[str, ...]
    """What it did, to the person whom it is told to above all."""
    causes: tuple[ScoreCause, ...]


class Narrator:
    """Keeps the scenes that it has worked out, so it holds only until the match moves on."""

    def __init__(self, match: Match, visible: Visible) -> None:
        self.match, self.game, self.visible = match, match.game, visible
        self._scenes: dict[int, Scene] = {}

    def scene(self, cursor: int) -> Scene:
        if cursor not in self._scenes:
            view = self.visible.position(cursor)
            self._scenes[cursor] = Scene(view, self.game.display(view))
        return self._scenes[cursor]

    def lines(self, start: int, end: int) -> list[Line]:
        """Without the bots' reasons."""
        seen = (
            line for entry in self.match.history[start:end] for line in self.visible.lines(entry)
        )
        return merged(line for line in seen if line.style != "reason")

    def steps(self, start: int, end: int) -> list[tuple[int, int]]:
        """The two ends of each turn or phase between two cursors."""
        history = self.match.history
        cuts = [start, *(n for n in range(start + 1, end) if history[n].option is None), end]
        return list(pairwise(cuts)) if end > start else []

    def episode(self, start: int, end: int, factions: Collection[str]) -> Episode | None:
        """As it is told to the person who plays `factions`. None if nothing can be seen of it."""
        lines, game = self.lines(start, end), self.game
        if not any(each.commands for each in self.match.history[start:end]) and not lines:
            return None
        old, new = self.scene(start), self.scene(end)
        causes, effects = (
            score_causes(game, old, new),
            effects_on(game, factions, old.display, new.display),
        )
        told = [line for line in lines if line.style != "card"]
        if not (told or causes or effects):
            return None
        actions, rolls = (
            [line for line in told if line.style == "action"],
            tuple(self.rolls(start, end)),
        )
        faction = (actions or told)[0].faction if told else ""
        phase = game.story.phase(old.view)
        titles = {
            line.faction: title_of(a for a in actions if a.faction == line.faction)
            for line in actions
        }
        if phase and len(titles) > _FEW:
            faction, titles = "", {}  # everyone took part
        title = titles.pop(faction, phase)
        replies = [
            f"{game.about.faction(f).short}: {text}." if f else f"{text}."
            for f, text in titles.items()
        ]
        spaces = tuple(dict.fromkeys(space for line in told for space in line.spaces))
        rolled = {roll.line for roll in rolls}
        details = [line for line in told if line.style == "detail" and line not in rolled]
        own = game.story.account(old.view, new.view, [line.text for line in details])
        # A change of Control, say, is told with the change of score that it makes.
        scored = {f"{c.words.format(game.board[s].name)}." for c in causes for s in c.spaces}
        details, others = [line for line in details if line.text not in scored], []
        if faction and (effects or (spaces and len(details) > _FEW)):
            # The title, the places and the effects say enough, unless a score needs explaining.
            unexplained = any(not cause.spaces for cause in causes)
            details = [line for line in details if unexplained and not line.spaces]
            others = game.story.piece_changes(old.view, new.view, factions)
        told_by_game = bool(own)
        # The title and the rolls are shown too, so they are not said twice.
        own = [
            each.removeprefix(f"{title}. ")
            for each in own
            if not any(r.line.text.startswith(f"{each[:-1]} (") for r in rolls[-MOST_ROLLS:])
        ]
        usual = (*(line.text for line in details[:_FEW]), *replies, *effects, *others)
        if game.story.scoring_round and phase and not faction:
            rest = [line for line in told if line not in rolled]
            usual = (*phase_sentences(game, old, new, rest, with_places=False), *effects)
        sentences = tuple(own) if told_by_game else usual
        if faction in factions and not (sentences or causes or rolls):
            return None  # only the heading of their own turn
        event = next((each for each in self.events(start, end) if each.option), None)
        return Episode(start, end, faction, title, spaces, event, rolls, sentences, causes)

    def events(self, start: int, end: int) -> Iterator[PlayedEvent]:
        for cursor, entry in enumerate(self.match.history[start:end], start):
            if played := self.game.story.card_played(entry.commands):
                yield PlayedEvent(cursor + 1, entry.faction, played, "")
            elif self.game.story.has_events and entry.option in self.game.card_text_options:
                for card in self.scene(cursor).display.cards[:1]:
                    if any(text.option == entry.option for text in card.texts):
                        yield PlayedEvent(cursor + 1, entry.faction, card, entry.option or "")

    def rolls(self, start: int, end: int) -> Iterator[Roll]:
        """Dice count as rolled together until the log says what came of them."""
        history, faces = self.match.history, list[int]()
        first = start
        while first > 0 and _is_a_roll(history[first - 1]) and not history[first - 1].lines:
            first -= 1  # with real dice, they are typed in one at a time
        for cursor, entry in enumerate(history[first:end], first + 1):
            if entry.option is None:
                faces = []
            elif _is_a_roll(entry):
                faces.append(int(entry.option))
            # A roll that only tells a bot how far to go is among its reasons, and is not shown.
            hidden = ("card",) if entry.faction == CHANCE else ("card", "reason")
            if faces and (told := [each for each in entry.lines if each.style not in hidden]):
                seen = [line for line in self.visible.lines(entry) if line.style not in hidden]
                if seen and told[0].style != "reason":
                    yield Roll(cursor, tuple(faces), seen[0])
                faces = []


def _is_a_roll(entry: HistoryEntry) -> bool:
    counted = (isinstance(each, SetTrack) and each.name == ROLLS for each in entry.commands)
    return entry.faction == CHANCE and any(counted)
