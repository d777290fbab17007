"""The sentences of the rules that give several figures of the data."""

from collections.abc import Iterable, Iterator

from sandtable.core.game import Game
from sandtable.core.wording import listed
from sandtable.files.scenarios import read_scenario
from sandtable.games.budapest import components as the
from sandtable.games.budapest.data import BudapestData


def passages(game: Game, data: BudapestData) -> list[str]:
    return [*_city_and_pieces(data), *_starts(game)]


def _span(numbers: Iterable[int]) -> str:
    found = sorted({*numbers}) or [0]
    return f"{found[0]} to {found[-1]}" if len(found) > 1 else str(found[0])


def _city_and_pieces(data: BudapestData) -> Iterator[str]:
    nights = [str(each.round) for each in data.rounds if each.night]
    rounds = f"Round{'s' * (len(nights) > 1)} {listed(nights)}" if nights else "No rounds"
    yield f"{rounds} {'is' if len(nights) == 1 else 'are'} **night**"
    yield f"{rounds}. There is no Recon"
    objectives = sum(bool(each.objective) for each in data.district_facts.values())
    yield f"Of the {len(data.districts)} districts, {objectives} have"
    insurgents = data.insurgents.values()
    yield f"There are {sum(each.count for each in insurgents)} **insurgents**"
    yield f"{sum(each.count for each in insurgents if each.armed)} are armed"
    civilians = [each for each in data.civilians.values() if each.count]
    worth = _span(each.value for each in civilians)
    yield f"There are {sum(each.count for each in civilians)}, worth {worth}"
    yield f"pawn, worth {worth}"
    cards = [each for each in data.rebel_cards.values() if each.count]
    ops = _span(each.ops for each in cards)
    yield f"the {sum(each.count for each in cards)} Revolutionary cards has {ops}"
    yield f"Each card gives {ops} ops"


def _starts(game: Game) -> Iterator[str]:
    one, two = (read_scenario(game, name).position.tracks for name in ("standard", "two_seats"))
    yield f"Morale starts at {one[the.MORALE]} (0"
    for track in (the.PRESTIGE, the.READINESS, the.MOMENTUM):
        yield f"{track.title()} at {one[track]} ({the.TRACKS[track].low}"
    yield f"Morale starts at {two[the.MORALE]} and Prestige at {two[the.PRESTIGE]}"
