"""List the games, with their factions, scenarios and lessons."""

import argparse
import json
from typing import Any

from sandtable.core.edition import SHIPPED
from sandtable.core.game import Game
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.scenarios import scenario_paths
from sandtable.lessons.lesson import lesson_paths


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON list")


def run(args: argparse.Namespace) -> int:
    games = [_describe(load_game(game_id, SHIPPED)) for game_id in game_ids()]
    if args.json:
        print(json.dumps(games))
        return 0
    for game in games:
        print(f"{game['id']}: {game['title']}")
        for key in ("factions", "scenarios", "lessons"):
            print(f"  {key:<10} {', '.join(game[key]) or 'none'}")
    return 0


def _describe(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "title": game.title,
        "factions": list(game.factions),
        "scenarios": list(scenario_paths(game)),
        "lessons": list(lesson_paths(game)),
    }
