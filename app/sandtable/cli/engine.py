"""Play by JSON lines on standard input and output."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Any, BinaryIO

from sandtable.cli.failures import sentence
from sandtable.cli.protocol import Engine
from sandtable.core.errors import InputError
from sandtable.files.reading import MAX_BYTES, decode, parse_object


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Start with {"cmd": "new", "game": GAME}; the manual has the other requests.'


def run(args: argparse.Namespace) -> int:
    with closing(Engine()) as engine:
        for line in _lines(sys.stdin.buffer):
            print(json.dumps(reply_to(engine, line)), flush=True)
    return 0


def reply_to(engine: Engine, line: bytes) -> dict[str, Any]:
    try:
        if len(line) > MAX_BYTES:
            raise InputError(f"The request is past the limit of {MAX_BYTES // 1_000_000} MB.")
        return engine.handle(parse_object(decode(line)))
    except Exception as error:  # noqa: BLE001
        # Even if a rule is at fault, the match is as it was and the caller can choose otherwise.
        return {"ok": False, "error": sentence(error)}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, but of an overlong one only enough to tell that it is."""
    while line := stream.readline(MAX_BYTES + 1):
        rest = line
        while len(rest) > MAX_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_BYTES + 1)
        yield line
