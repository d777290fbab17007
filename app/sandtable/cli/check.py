"""Validate a scenario or a save, and print its position as JSON."""

import argparse
import json
from pathlib import Path

from sandtable.files.reading import located, parse_object
from sandtable.files.save_format import is_save
from sandtable.files.saves import parse_save, read_save_or_other
from sandtable.files.scenarios import game_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def run(args: argparse.Namespace) -> int:
    with located(args.file):
        text = read_save_or_other(args.file)
        if is_save(text):
            saved = parse_save(text)
            game, position = saved.game, saved.position()
        else:
            data = parse_object(text)
            game = game_of(data)
            position = game.read(data)
    print(json.dumps(game.write(position)))
    return 0
