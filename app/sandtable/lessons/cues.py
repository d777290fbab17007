"""The next move of a lesson, as a sentence and as things to point at."""

from collections.abc import Sequence

from sandtable.core.decision import Option
from sandtable.lessons.lesson import Highlight, PageState
from sandtable.lessons.run import LessonRun
from sandtable.session.piles import on_the_map

_LONGEST_LIST = 56
"""The most letters in a list of things to click. Beyond that, the rings must speak for it."""


def cue(run: LessonRun) -> str:
    """`Click Punjab or Bihar.` Empty unless the learner has scripted moves to make."""
    wanted = _wanted(run)
    if wanted and run.step.predict:
        return "Click the space that it chooses." if wanted[0][1] else "Press what it chooses."
    clicks = _either([_name(run, option, space) for option, space in wanted if space])
    presses = _either([_name(run, option, space) for option, space in wanted if not space])
    if len(clicks) > _LONGEST_LIST:
        clicks = "any ringed space" if wanted[0][0].space else "a lit piece inside a gold ring"
    if clicks and presses:
        return f"Click {clicks}, or press {presses}."
    return f"Click {clicks}." if clicks else f"Press {presses}." if presses else ""


def correction(run: LessonRun, gesture: Sequence[str]) -> str:
    """What to say to a move that the rules allow and the lesson does not want."""
    stray = next((run.step.wrong[each] for each in gesture if each in run.step.wrong), None)
    if run.step.predict:
        return f"{stray or 'The bot would not choose that.'} Try again, or press Show me."
    excuse = stray or "That is a legal move, but the lesson goes another way. Nothing has changed."
    return f"{excuse} {cue(run)}"


def targets(run: LessonRun) -> list[Highlight]:
    """Where to click, and where to look. While the map wants a click, a ring means only that."""
    wanted = [] if run.step.predict else _wanted(run)
    moves = [
        Highlight("space", at) if at else Highlight("button", option.id) for option, at in wanted
    ]
    on_map = any(at for _, at in wanted)
    looks = [each for each in run.page.targets if not (on_map and each.kind == "space")]
    return list(dict.fromkeys(moves + looks))


def _wanted(run: LessonRun) -> list[tuple[Option, str]]:
    """The options that may come next, each with the space to click in, unless it has a button."""
    decision = run.match.decision
    if decision is None or not run.step.moves or run.state is not PageState.PLAYING:
        return []
    mapped = on_the_map(run.match.game, decision.options)
    options = filter(None, map(decision.option, run.script.wanted))
    return [(each, (each.space or each.origin) if each in mapped else "") for each in options]


def _name(run: LessonRun, option: Option, space: str) -> str:
    game, times = run.match.game, run.script.times(option.id)
    again = f" ({times} times)" if times > 1 else ""
    if not space:
        return f"“{option.label}”{again}"
    if option.space:
        return game.board[space].name
    piece = game.piece(option.piece).name
    several = sum(row.get(option.piece, 0) for row in run.match.position.counts.values()) > 1
    article = ("an " if piece[0] in "AEIOU" else "a ") if several else ""  # but just `Gandhi`
    return f"{article}{piece} {game.at(game.board[space])}{again}"


def _either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
