import pytest

from sandtable.bots.effort import LEVELS, Effort
from sandtable.bots.roster import make_bot
from sandtable.cli.protocol import Engine
from sandtable.cli.study import bot_games
from sandtable.core.errors import InputError
from sandtable.session import bot_seats
from tests.cli.studies import SHORT, outcomes

NEW = {"cmd": "new", "game": "gandhi", "scenario": "short", "seed": 1}


@pytest.fixture
def made(monkeypatch):
    """The level and effort of each bot that is asked for. Random bots stand in, for speed."""
    asked = []

    def record(game, who, effort=None):
        asked.append((who, effort))
        return make_bot(game, "random")

    for module in (bot_games, bot_seats):
        monkeypatch.setattr(module, "make_bot", record)
    return asked


@pytest.fixture
def engine():
    engine = Engine()
    engine.handle(NEW)
    return engine


@pytest.mark.parametrize(
    ("flags", "effort"),
    [([], None), (["--budget", 4], Effort(positions=4)), (["--think", 0.5], Effort(seconds=0.5))],
)
def test_a_study_gives_its_effort_to_every_level(sandtable, made, flags, effort):
    seats = zip(("raj", "congress", "league", "revolutionaries"), LEVELS, strict=True)
    sandtable(*SHORT, *(f"--seat={faction}={who}" for faction, who in seats), *flags)
    assert made[:4] == [(who, effort) for who in LEVELS]


def test_a_budget_repeats_however_the_games_are_split(sandtable):
    study = (*SHORT, "--json", "--seat", "raj=search", "--budget", 3)
    both = outcomes(sandtable(*study, "--games", 2, "--jobs", 2))
    assert outcomes(sandtable(*study, "--games", 2)) == both


def test_the_engine_keeps_a_bot_until_its_effort_or_the_match_changes(engine, made):
    small = {"cmd": "bot", "who": "search", "budget": 3}
    for request in (
        small,
        {"cmd": "bot", "who": "random"},
        small,
        NEW,
        small,
        small | {"think": 1},
    ):
        engine.handle(request)
    kept = ("search", Effort(3))
    assert made == [kept, ("random", None), kept, ("search", Effort(3, 1))]


def test_the_search_bot_answers_again_after_undo(engine):
    request = {"cmd": "bot", "who": "search-hard", "budget": 3}
    replies = [engine.handle(request) for _ in range(8)]
    for _ in replies:
        engine.handle({"cmd": "undo"})
    assert [engine.handle(request) for _ in replies] == replies


@pytest.mark.parametrize(
    ("key", "value"),
    [("budget", 0), ("budget", 2.5), ("budget", True), ("think", 0), ("think", float("inf"))],
)
def test_a_bad_effort_is_refused(engine, key, value):
    with pytest.raises(InputError, match=key):
        engine.handle({"cmd": "bot", "who": "search", key: value})
