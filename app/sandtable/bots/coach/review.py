"""Looking back over a game: how the chances moved, and what each of a person's turns cost."""

from collections.abc import Callable, Collection, Iterable, Iterator
from random import Random
from typing import NamedTuple

from sandtable.bots.coach.appraisal import Appraiser
from sandtable.bots.coach.comparison import why_better
from sandtable.bots.coach.hints import Hint, account_of, explained
from sandtable.bots.effort import Effort
from sandtable.bots.judge import judge_of
from sandtable.bots.search import reasons
from sandtable.bots.search.finding import search
from sandtable.bots.search.script import ScriptEntry, question_of
from sandtable.bots.search.world import Fork
from sandtable.core.game import Game
from sandtable.core.history import HistoryEntry
from sandtable.core.match import EDIT, Match, luck_of
from sandtable.core.position import Position
from sandtable.core.step import Step
from sandtable.core.view import PointInPlay

_GUESSES = 16


class Moment(NamedTuple):
    """How things stood as a card or a round began, or stand now."""

    cursor: int
    heading: str
    scores: dict[str, int]
    margins: dict[str, int]
    """How far each faction is beyond what it needs to win."""
    chances: dict[str, float]
    scoring: bool = False
    """Whether a scoring round is played between it and the next."""
    shown_at: int = 0
    """The cursor just after its heading in the log, at which its card is face up."""


class ReviewedTurn(NamedTuple):
    """One turn of a person's, in a form that can be sent to another process."""

    cursor: int
    """Just before its first real choice."""
    heading: str
    faction: str
    point: PointInPlay
    title: str
    script: tuple[ScriptEntry, ...]


class Verdict(NamedTuple):
    """Both chances are averages over the dice and cards, so bad luck is not held against it."""

    played: ReviewedTurn
    chance: float
    better: Hint
    better_chance: float
    noise: float
    """The difference between them that would mean nothing."""
    why: str


def moments(match: Match, viewer: str | None) -> list[Moment]:
    """Up to the cursor. While the game lasts, they tell nothing that the viewer may not know."""
    found, story = list[Moment](), match.game.story
    for cursor, heading, position, fresh in _steps(match):
        if fresh:
            found.append(_moment(match, cursor, heading, position, viewer))
        if story.in_scoring_round(position):
            found[-1] = found[-1]._replace(scoring=True)
    if story.scoring_round and match.over:  # such a game can end only in a scoring round
        found[-1] = found[-1]._replace(scoring=True)
    last = "The end" if match.over else "Now"
    found.append(_moment(match, match.cursor, last, match.position, viewer))
    return [each._replace(shown_at=_after_heading(match, each.cursor)) for each in found]


def _after_heading(match: Match, opening: int) -> int:
    for cursor in range(opening, match.cursor):
        entry = match.history[cursor]
        if cursor > opening and entry.option is None:
            break
        if any(line.style == "card" for line in entry.lines):
            return cursor + 1
    return opening


def _moment(match: Match, cursor: int, heading: str, real: Position, viewer: str | None) -> Moment:
    game, judge = match.game, judge_of(match.game, real)
    if match.over or not game.secrets:
        return Moment(
            cursor, heading, game.scores(real), game.victory_margins(real), judge.chances(real)
        )
    seen = game.view(real, viewer)
    each = [judge.chances(game.sample(seen, Random(number))) for number in range(_GUESSES)]
    chances = {faction: sum(one[faction] for one in each) / _GUESSES for faction in each[0]}
    return Moment(cursor, heading, game.scores(seen), game.victory_margins(seen), chances)


def _steps(match: Match) -> Iterator[tuple[int, str, Position, bool]]:
    """Each step's opening index, heading and start, and whether that heading is new with it."""
    position, heading, entries = match.start.copy(), "The start", match.history[: match.cursor]
    openings = [index for index, entry in enumerate(entries) if entry.option is None]
    for opening, end in zip(openings, [*openings[1:], len(entries)], strict=True):
        start = position.copy()
        for entry in entries[opening:end]:
            entry.apply(position)
        lines = (line for entry in entries[opening:end] for line in entry.lines)
        new = next((line.text for line in lines if line.style == "card"), "")
        if match.over and end == len(entries):
            new = ""  # it names the winner
        heading = new or heading
        yield opening, heading, start, bool(new) or not opening


def turns_of(match: Match, factions: Collection[str]) -> list[ReviewedTurn]:
    """The finished turns in which people chose for these factions."""
    steps, found = list(_steps(match)), []
    ends = [opening for opening, *_ in steps[1:]] + [match.cursor] * match.over
    for (opening, heading, start, _), end in zip(steps, ends, strict=False):
        entries = match.history[opening + 1 : end]
        if any(entry.option == EDIT for entry in entries):
            continue
        for faction in dict.fromkeys(b.faction for b in entries if b.by == "person"):
            if faction in factions and (forks := _forks(match.game, start, entries, faction)):
                given = tuple(entry.option or "" for entry in entries[: forks[0].after])
                point = PointInPlay(start, given, luck_of(match.chance.seed, opening))
                cursor, script = opening + 1 + len(given), tuple(fork.entry for fork in forks)
                title = reasons.title(match.game, forks)
                found.append(ReviewedTurn(cursor, heading, faction, point, title, script))
    return found


def _forks(
    game: Game, start: Position, entries: Iterable[HistoryEntry], faction: str
) -> list[Fork]:
    """Empty if there was no real choice, or if a rule has changed so that it no longer replays."""
    step, forks = Step(game, start.copy()), []
    for after, entry in enumerate(entries):
        decision, option = step.decision, entry.option or ""
        if decision is None or decision.option(option) is None or decision.kind == "interrupt":
            return []
        if decision.faction == faction and len(decision.options) > 1:
            forks.append(Fork(after, decision, ScriptEntry(question_of(decision), option)))
        step.answer(option)
    return forks


def weigh(
    game: Game, played: ReviewedTurn, effort: Effort, stop: Callable[[], bool] = lambda: False
) -> Verdict:
    """Search the turn twice over from what its seat knew then, and compare.

    Another search would have found another turn, so the gap between the two counts as noise.
    """
    view, half = played.point.view(game), effort.part(0.5)
    appraiser = Appraiser(view)
    drafts = [search(view, half, stop=stop, attempt=n).finalists[0] for n in (1, 2)]
    found = [(draft, appraiser.appraise(draft.script)) for draft in drafts]
    (_, second), (draft, best) = sorted(found, key=lambda pair: pair[1].chance)
    own = appraiser.appraise(played.script)
    noise = best.noise_against(own) + best.chance - second.chance + draft.doubt
    account = account_of(view, draft.turn, best)
    better, why = explained(view, draft.turn, best, account), why_better(view, best, own, account)
    return Verdict(played, own.chance, better, best.chance, noise, why)
