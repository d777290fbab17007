"""Starting a match from a scenario."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace

from sandtable.core.chance import Chance
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.seats import Seat, terms_of
from sandtable.files.scenarios import StartingPosition, read_scenario
from sandtable.files.validation import one_of


def new_match(
    game: Game,
    scenario: str | None = None,
    seed: int | None = None,
    seats: Mapping[str, Seat] | None = None,
    *,
    difficulty: str = "",
    options: Iterable[str] = (),
    manual_chance: bool = False,
    interactive: bool = False,
) -> Match:
    """A faction that is not in `seats` is a person's. Without a seed, every game differs."""
    opening = read_scenario(game, scenario)
    return start_match(
        game,
        opening,
        seed,
        seats,
        difficulty=difficulty,
        options=options,
        manual_chance=manual_chance,
        interactive=interactive,
    )


def start_match(
    game: Game,
    opening: StartingPosition,
    seed: int | None = None,
    seats: Mapping[str, Seat] | None = None,
    *,
    difficulty: str = "",
    options: Iterable[str] = (),
    manual_chance: bool = False,
    interactive: bool = False,
) -> Match:
    """As `new_match`, for many games from one reading of the scenario."""
    seed = fresh_seed() if seed is None else seed
    seats = {
        faction: (seats or {}).get(faction, Seat()) for faction in game.seated(opening.position)
    }
    terms = replace(terms_of(seats, game.teams, difficulty), options=read_options(game, options))
    start = game.set_up(opening.position, seed, terms)
    return Match(
        game,
        start,
        Chance(seed),
        scenario=opening.title,
        seats=seats,
        interactive=interactive,
        manual_chance=manual_chance,
    )


def read_options(game: Game, names: Iterable[str]) -> tuple[str, ...]:
    """The ids of the optional rules that are named."""
    switches = [switch.id for switch in game.about.switches]
    return tuple(sorted({one_of(name, switches, name[:40], "optional rule") for name in names}))


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def dealt_again(old: Match) -> Match:
    """The same seats, deck and dice, from the start."""
    level = old.position.flags.get("difficulty", "")
    terms = terms_of(old.seats, old.game.teams, level)  # the seats may have changed hands
    start = old.game.set_up(old.start, old.chance.seed, terms)
    return Match(
        old.game,
        start,
        old.chance,
        scenario=old.scenario,
        seats=old.seats,
        manual_chance=old.manual_chance,
        interactive=True,
    )
