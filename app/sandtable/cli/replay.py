"""Print a save's log, or its position after each step."""

import argparse
import json
from pathlib import Path

from sandtable.cli.check import tell
from sandtable.core.history import lines_of, step_ends
from sandtable.core.log import Style, merged
from sandtable.files.saves import read_save

_INDENTS: dict[Style, int] = {"card": 0, "action": 2, "detail": 4, "reason": 4}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--json", action="store_true", help="print a position a step")


def run(args: argparse.Namespace) -> int:
    saved = read_save(args.file)
    tell(saved.note)
    played = saved.history[: saved.cursor]
    if args.json:
        for position in step_ends(saved.start, played):
            print(json.dumps({"position": saved.game.write(position)}))
    else:
        for line in merged(lines_of(played)):
            print(" " * _INDENTS[line.style] + line.text)
    return 0
