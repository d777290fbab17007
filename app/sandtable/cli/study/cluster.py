"""Plays a study on a Dask cluster. Importing this needs the `cluster` extra."""

import logging
import pickle
import sys
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager

from distributed import Client, KilledWorker
from distributed.comm import CommClosedError
from distributed.comm.addressing import get_address_host_port
from distributed.versions import VersionMismatchWarning

from sandtable.cli.study.bot_games import FinishedGame, Report, Study, play
from sandtable.cli.study.installation import (
    Installation,
    difference,
    installation,
    worker_installation,
)
from sandtable.cli.study.scheduling import PendingGame, schedule
from sandtable.core.errors import InputError

CONNECT_SECONDS = 10.0
_RECOUNT_SECONDS = 5
_MEND = "make it match this machine and restart it."


def play_all(study: Study, seeds: range, report: Report, *, address: str) -> None:
    """Closing the client, for whatever reason, withdraws its games from the cluster."""
    ours, packed = installation(study.game), pickle.dumps(study)
    with _without_dasks_log(), _connect(address) as client:

        def submit(seed: int) -> PendingGame:
            game: PendingGame = client.submit(
                _play_there, study.game, ours, packed, seed, pure=False
            )
            return game

        try:
            _check(client, study.game, ours)
            schedule(seeds, submit, _Threads(client), report)
        except KilledWorker as error:
            raise InputError("The cluster's workers keep dying; their logs say why.") from error
        except (CancelledError, CommClosedError) as error:
            raise InputError(
                f"The scheduler at {address} went away or dropped the study."
            ) from error


def _play_there(game_id: str, wanted: Installation, packed: bytes, seed: int) -> FinishedGame:
    """A worker may join at any time, so each game checks it, before unpickling what it may lack."""
    if unlike := difference(wanted, worker_installation(game_id)):
        raise InputError(f"A worker has {unlike}; {_MEND}")
    return play(pickle.loads(packed), seed)


def _connect(address: str) -> Client:
    try:
        get_address_host_port(address)
    except (ValueError, NotImplementedError) as error:
        raise InputError(
            f"--scheduler: {address!r} is no address; write one as tcp://HOST:8786."
        ) from error
    try:
        with warnings.catch_warnings():
            # It compares packages, such as numpy, that have no part in a game.
            warnings.simplefilter("ignore", VersionMismatchWarning)
            return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError as error:
        raise InputError(f"No Dask scheduler answers at {address}.") from error
    except (RuntimeError, TypeError, ImportError) as error:  # its TLS settings, or its versions
        raise InputError(f"Dask cannot use the scheduler at {address} ({error}).") from error


def _check(client: Client, game_id: str, ours: Installation) -> None:
    try:
        client.run_on_scheduler(difference, ours, ours)  # it too must unpickle each task
    except ImportError as error:
        raise InputError(f"The scheduler lacks Sandtable {ours[0]}; {_MEND}") from error
    installations = client.run(worker_installation, game_id, on_error="return")
    for worker, theirs in installations.items():
        if "ModuleNotFoundError" in repr(theirs):  # Dask passes on only the error's text
            raise InputError(f"The worker at {worker} lacks Sandtable {ours[0]}; {_MEND}")
        if isinstance(theirs, Exception):
            raise InputError(f"The worker at {worker} cannot load the game ({theirs}).")
        if unlike := difference(ours, theirs):
            raise InputError(f"The worker at {worker} has {unlike}; {_MEND}")
    if not installations:  # no error, since some clusters start workers only when there is work
        print("The cluster has no workers yet; waiting for one.", file=sys.stderr)


class _Threads:
    """How many games the cluster can play at once, which changes as workers come and go."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._count = 0
        self._due = 0.0

    def __call__(self) -> int:
        if time.monotonic() >= self._due and self._client.status == "running":
            self._count = sum(self._client.nthreads().values())
            self._due = time.monotonic() + _RECOUNT_SECONDS
        return self._count


@contextmanager
def _without_dasks_log() -> Iterator[None]:
    """Dask logs with a traceback the failures that it also raises, and those get a sentence."""
    level = logging.root.manager.disable
    logging.disable(logging.ERROR)  # each of its loggers has a level of its own
    try:
        yield
    finally:
        logging.disable(level)
