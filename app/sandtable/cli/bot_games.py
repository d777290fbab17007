"""Plays whole games between bots. Each depends on its seed alone, whichever process plays it."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sandtable.bots.roster import make_bot
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.saves import SUFFIX, save
from sandtable.files.scenarios import Opening, start_match

_MOST_WORKERS = 61  # Windows can wait on no more
_QUEUED_PER_WORKER = 8


class Study(NamedTuple):
    """All that the games have in common."""

    game: str
    opening: Opening
    seats: dict[str, Seat]
    folder: Path | None = None
    """Where to save each game."""
    options: tuple[str, ...] = ()


class Outcome(NamedTuple):
    seed: int
    winners: tuple[str, ...]
    scores: dict[str, int]
    steps: int
    decisions: int
    cpu_seconds: float


def play(study: Study, seed: int) -> Outcome:
    game = load_game(study.game)
    bots = {faction: make_bot(game, seat.who) for faction, seat in study.seats.items()}
    began = time.process_time()
    try:
        match = start_match(game, study.opening, seed, study.seats, options=study.options)
        while (decision := match.decision) is not None:
            match.let(bots[decision.faction])
    except Exception as error:
        error.add_note(f"in the game with seed {seed}")
        raise
    cpu_seconds = round(time.process_time() - began, 4)
    if study.folder:
        save(match, study.folder / f"{game.id}-{seed}{SUFFIX}")
    assert match.result is not None
    steps = sum(beat.option is None for beat in match.history)
    decisions = sum(beat.by != "auto" for beat in match.history)
    return Outcome(seed, *match.result, steps, decisions, cpu_seconds)


def play_all(study: Study, seeds: range, jobs: int, report: Callable[[Outcome], None]) -> None:
    """Report each game in the order of the seeds. Ctrl+C still reports those that have ended."""
    workers = len(seeds[: min(jobs, _MOST_WORKERS)])
    if workers == 1:
        for seed in seeds:
            report(play(study, seed))
        return
    waiting = iter(seeds)
    running: deque[Future[Outcome]] = deque()
    with _pool(workers) as pool:
        with _deaf_to_interrupts():  # the workers start now, and inherit that
            for seed in islice(waiting, workers * _QUEUED_PER_WORKER):
                running.append(pool.submit(play, study, seed))
        try:
            while running:
                outcome = running[0].result()
                running.popleft()
                report(outcome)
                running.extend(pool.submit(play, study, seed) for seed in islice(waiting, 1))
        except KeyboardInterrupt:
            for future in running:
                if future.done() and future.exception() is None:
                    report(future.result())
            raise


@contextmanager
def _pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    """Spawned on every system, since forking is unsafe on macOS and absent on Windows."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            yield pool
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker() -> None:
    """Leave Ctrl+C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
