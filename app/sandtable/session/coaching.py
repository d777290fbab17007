"""A review of a game, as plain data. The turns themselves hold secrets, and stay here."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from sandtable.bots.coach.hints import Hint
from sandtable.bots.coach.review import Moment, ReviewedTurn, Verdict, moments, turns_of
from sandtable.bots.effort import Effort
from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.core.seats import people_of
from sandtable.session import jobs
from sandtable.session.frames import Viewer
from sandtable.session.visibility import visible_to
from sandtable.session.workers import Workers, at_once, then


class GameReview(NamedTuple):
    """It takes in what waits for Redo, so that going to one turn leaves the others listed."""

    moments: tuple[Moment, ...]
    sides: tuple[tuple[str, ...], ...]
    people: tuple[tuple[str, ...], ...]
    """The factions of each person whose turns the seat may look at."""


class TurnPlayed(NamedTuple):
    cursor: int
    """Just before its first real choice."""
    heading: str
    faction: str
    title: str
    spaces: tuple[str, ...]


class Rating(NamedTuple):
    """Both chances are averages over the dice and cards, so bad luck is not held against it."""

    played: TurnPlayed
    chance: float
    better: Hint
    better_chance: float
    noise: float
    """The difference between them that would mean nothing."""
    why: str

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


def is_mistake(rated: Rating | Verdict) -> bool:
    return rated.better_chance - rated.chance > rated.noise


def costliest(ratings: Iterable[Rating], count: int = 3) -> list[Rating]:
    faults = (rating for rating in ratings if is_mistake(rating))
    return sorted(faults, key=lambda rating: -rating.cost)[:count]


class Reviewer:
    """Has each turn rated only once."""

    def __init__(self, match: Match, workers: Workers) -> None:
        self._match, self._workers = match, workers
        self._listed: dict[tuple[Viewer, TurnPlayed], ReviewedTurn] = {}
        self._known: list[Verdict] = []

    def review(self, seat: Viewer) -> GameReview:
        line = self._match.to_the_end()
        found, sides = moments(line, seat), line.game.sides(line.position)
        return GameReview(tuple(found), sides, _people(line, seat))

    def turns(self, seat: Viewer, factions: tuple[str, ...]) -> list[TurnPlayed]:
        line = self._match.to_the_end()
        played = turns_of(line, factions) if factions in _people(line, seat) else []
        listed = {(seat, _summary(line, each)): each for each in played}
        self._listed |= listed  # over a network, others may be reviewing their turns too
        return [turn for _, turn in listed]

    def rate(self, seat: Viewer, turn: TurnPlayed, effort: Effort) -> Future[Rating]:
        if (played := self._listed.get((seat, turn))) is None:
            raise InputError("That is not one of the turns under review.")

        def rating(verdict: Verdict) -> Rating:
            if verdict not in self._known:
                self._known.append(verdict)
            return Rating(turn, *verdict[1:])

        # A turn is compared whole, since another branch may have one at the same cursor.
        if known := next((each for each in self._known if each.played == played), None):
            return at_once(partial(rating, known))
        game = self._match.game
        work = partial(jobs.verdict, game.id, game.edition, played, effort)
        return then(self._workers.submit(work), rating)


def _people(line: Match, seat: Viewer) -> tuple[tuple[str, ...], ...]:
    plays_for = visible_to(line, seat).plays_for
    return tuple(each for each in people_of(line.seats) if line.over or any(map(plays_for, each)))


def _summary(line: Match, played: ReviewedTurn) -> TurnPlayed:
    lines, spaces = visible_to(line, played.faction).lines, list[str]()
    for entry in line.history[played.cursor :]:
        if entry.option is None:
            break
        spaces += [space for each in lines(entry) for space in each.spaces]
    named = tuple(dict.fromkeys(spaces))
    return TurnPlayed(played.cursor, played.heading, played.faction, played.title, named)
