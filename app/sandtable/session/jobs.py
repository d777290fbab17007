"""The work that is sent to a worker process, which builds the game from its edition."""

from sandtable.bots.coach.appraisal import Appraiser
from sandtable.bots.coach.hints import Hint, suggest
from sandtable.bots.coach.review import ReviewedTurn, Verdict, weigh
from sandtable.bots.coach.threats import find_threats
from sandtable.bots.effort import Effort
from sandtable.bots.judge import judges_of
from sandtable.bots.search.bot import Task
from sandtable.bots.search.planning import Plan, think
from sandtable.core.edition import Edition
from sandtable.core.view import PointInPlay
from sandtable.files.catalogue import load_game
from sandtable.session.workers import Stop


def warm_up(game: str, edition: Edition, stop: Stop) -> None:
    judges_of(load_game(game, edition))


def plan(
    game: str, edition: Edition, point: PointInPlay, task: Task, attempt: int | None, stop: Stop
) -> tuple[float, Plan]:
    """One of several numbered attempts comes with its chance, in worlds that they all share."""
    view = point.view(load_game(game, edition))
    found = think(view, *task, stop=stop, attempt=attempt or 0)
    return 0 if attempt is None else Appraiser(view).appraise(found.script).chance, found


def hint(game: str, edition: Edition, point: PointInPlay, effort: Effort, stop: Stop) -> list[Hint]:
    return suggest(point.view(load_game(game, edition)), effort, stop)


def threats(
    game: str, edition: Edition, point: PointInPlay, effort: Effort, stop: Stop
) -> list[Hint]:
    return find_threats(point.view(load_game(game, edition)), effort, stop)


def verdict(
    game: str, edition: Edition, played: ReviewedTurn, effort: Effort, stop: Stop
) -> Verdict:
    return weigh(load_game(game, edition), played, effort, stop)
