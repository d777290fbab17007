"""What runs in a worker process. Nothing that it imports may import Qt."""

import traceback
from collections.abc import Callable
from ctypes import c_bool
from typing import NamedTuple, Protocol

from sandtable.bots.coach.hints import Hint, suggest
from sandtable.bots.coach.review import Played, Verdict, weigh
from sandtable.bots.effort import Effort
from sandtable.bots.judge import judge_of
from sandtable.bots.search.bot import Task
from sandtable.bots.search.planning import Plan, think
from sandtable.core.view import Point
from sandtable.core.workers import follow_parent
from sandtable.files.catalogue import load_game

Stop = Callable[[], bool]


class Pipe(Protocol):
    """An end of `multiprocessing.Pipe`, whose class differs from system to system."""

    def send(self, obj: object) -> None: ...
    def recv(self) -> object: ...
    def poll(self) -> bool: ...
    def close(self) -> None: ...


class Reply(NamedTuple):
    result: object = None
    trace: str = ""
    """The traceback, if the work raised."""


def serve(pipe: Pipe, hurry: c_bool) -> None:
    """Say that it is listening, and then do each piece of work that comes."""
    follow_parent()
    pipe.send(Reply())
    while True:
        try:
            work = pipe.recv()
        except EOFError:  # the window has gone
            return
        try:
            assert callable(work)
            pipe.send(Reply(work(lambda: hurry.value)))
        except Exception:  # noqa: BLE001 (the window logs and shows it)
            pipe.send(Reply(trace=traceback.format_exc()))


def warm_up(game: str, stop: Stop) -> None:
    judge_of(load_game(game))


def plan(game: str, point: Point, task: Task, stop: Stop) -> Plan:
    return think(point.view(load_game(game)), *task, stop=stop)


def hint(game: str, point: Point, effort: Effort, stop: Stop) -> Hint:
    return suggest(point.view(load_game(game)), effort, stop)


def verdict(game: str, played: Played, effort: Effort, stop: Stop) -> Verdict:
    return weigh(load_game(game), played, effort, stop)
