"""Remakes the playthroughs in tests/playthroughs/, which the tests compare line by line.

    python tools/playthroughs.py            # every game
    python tools/playthroughs.py liberty    # only those named

Run it after a change to a rule or a table bot, and read the difference before you commit it.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sandtable.core.chance import PICKS, ROLLS, digest
from sandtable.core.commands import Command, Move, MoveCard, SetFlag, SetTrack
from sandtable.core.game import Game
from sandtable.core.history import HistoryEntry
from sandtable.core.match import Match
from sandtable.core.seats import TABLE, Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.locations import SCENARIOS
from sandtable.files.matches import new_match

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "playthroughs"
MOST_RANDOM_ANSWERS = 1200
"""A game in which people have given this many is left unfinished."""
_NEVER_CHOSEN = {"fact:war_ends"}
"""This report would end a game of Empires of History in its first turns."""


def scenarios() -> list[tuple[str, str]]:
    """Each game and scenario that is shipped."""
    return sorted((path.parent.name, path.stem) for path in SCENARIOS.glob("*/*.json"))


def path_of(game: str, scenario: str) -> Path:
    return FOLDER / f"{game}-{scenario}.txt"


def playthrough(game: Game, scenario: str) -> Iterator[str]:
    """A game between table bots, and one between people who answer at random."""
    bots = dict.fromkeys(game.factions, Seat(TABLE))
    yield f"# {game.id} {scenario}: table bots, seed 1"
    yield from _lines(_played(new_match(game, scenario, 1, bots)))
    options = [switch.id for switch in game.about.switches]
    yield ""
    yield ", ".join([f"# {game.id} {scenario}: people at random, seed 2", *options])
    yield from _lines(_played(new_match(game, scenario, 2, options=options)))


def _played(match: Match) -> Match:
    bot, answers = match.game.table_bot(), 0
    while (decision := match.decision) and answers < MOST_RANDOM_ANSWERS:
        if bot and match.seats[decision.faction].who == TABLE:
            match.play_bot(bot)
        else:
            # Sorted, so that the order of the buttons does not matter.
            ids = sorted({option.id for option in decision.options} - _NEVER_CHOSEN)
            match.choose(ids[digest(match.chance.seed, "person", answers) % len(ids)])
            answers += 1
    return match


def _lines(match: Match) -> Iterator[str]:
    game, position = match.game, match.start.copy()
    scores = ""
    for beat in match.history:
        if beat.option is None and (now := _scores(game.scores(position))) != scores:
            yield (scores := now)
        yield _beat(beat)
        beat.apply(position)
    yield _scores(game.scores(position))
    yield " ".join(["winners:", *match.result.winners]) if match.result else "unfinished"


def _scores(scores: dict[str, int]) -> str:
    return "scores: " + ", ".join(f"{faction} {n}" for faction, n in scores.items())


def _beat(beat: HistoryEntry) -> str:
    answer = "step" if beat.option is None else f"  {beat.faction} {beat.option}"
    commands = "; ".join(filter(None, map(_command, beat.commands)))
    return f"{answer} | {commands}" if commands else answer


def _command(command: Command) -> str:
    match command:
        case Move(src, dst, kind, becomes, n):
            return f"{n} {kind} {src} > {dst}" + f" as {becomes}" * (becomes != kind)
        case SetTrack(name, old, new):
            return "" if name in (ROLLS, PICKS) else f"{name} {old} > {new}"
        case SetFlag(name, old, new) if " " in old + new:
            before, after = old.split(), new.split()
            changes = [f"-{word}" for word in before if word not in after]
            changes += [f"+{word}" for word in after if word not in before]
            return " ".join([name, *(changes or ["=", new])])
        case SetFlag(name, _, new):
            return f"{name} = {new or 'none'}"
        case MoveCard(card, src, src_depth, dst, dst_depth):
            return f"card {card} {src}[{src_depth}] > {dst}[{dst_depth}]"


def main() -> None:
    parser = argparse.ArgumentParser(description="Remake the playthroughs that the tests compare.")
    parser.add_argument("games", nargs="*", metavar="GAME")
    wanted = parser.parse_args().games
    if unknown := set(wanted).difference(game_ids()):
        parser.error(f"there is no game {min(unknown)!r}")
    FOLDER.mkdir(exist_ok=True)
    for game, scenario in scenarios():
        if game in wanted or not wanted:
            text = "".join(f"{line}\n" for line in playthrough(load_game(game), scenario))
            path = path_of(game, scenario)
            same = path.exists() and path.read_text(encoding="utf-8") == text
            path.write_text(text, encoding="utf-8", newline="\n")
            print(f"{path.name}: {'unchanged' if same else 'remade'}")


if __name__ == "__main__":
    # The user's own scenarios and corrections must play no part.
    with tempfile.TemporaryDirectory() as empty:
        os.environ["SANDTABLE_DATA"] = empty
        main()
