"""The games and settings from which each shipped weights.json is made again from nothing."""

from typing import NamedTuple

from sandtable.bots.effort import SEARCH

from . import training
from .contests import Contest
from .regression import Settings
from .selfplay import Practice

_EASY = "search-easy"
Round = tuple[int, Practice]
"""How many games, and how they are played. Each round uses the weights of the one before."""


class Recipe(NamedTuple):
    without_search: int
    """The games for a first fit of the weighted sums."""
    with_search: int
    """The games in each of three more rounds."""
    settings: Settings
    for_a_network: tuple[Round, ...] = ()
    """The rounds that then give it habits, and a network that corrects the sums."""
    among_players: tuple[Round, ...] = ()
    """The rounds that give it a second set of those, for games without table bots."""
    alone: tuple[Round, ...] = ()
    """The rounds that give it networks for a lone person, against each kind of bot."""

    @property
    def for_the_sums(self) -> list[Round]:
        return [(self.without_search, Practice(0)), *[(self.with_search, Practice(16))] * 3]

    @property
    def for_the_networks(self) -> list[Round]:
        return [*self.for_a_network, *self.among_players, *self.alone]

    def contests(self, game: str) -> list[Contest]:
        """The kinds of game that each have a calibration of their own."""
        usual = Contest(game)
        if not self.among_players:
            return [usual]
        easy = Contest(game, _EASY, against=_EASY, alone=True)  # four equals, and quick ones
        return [usual, usual._replace(alone=True), usual._replace(against=SEARCH), easy]


def _network(weakest: tuple[str, ...]) -> tuple[Round, ...]:
    """The last rounds go mostly to the seats that are hardest to win from."""
    return (
        (400, Practice(8, 60, 0.2)),
        *[(1000, Practice(5, 60, 0.03))] * 2,
        (1200, Practice(11, 100, 0.03, weakest)),
        (700, Practice(11, 100, 0.03)),
    )


def _among_players(*games: int) -> tuple[Round, ...]:
    return tuple((each, Practice(7, 39, 0.06, among_players=True)) for each in games)


def _alone(among_players: int) -> tuple[Round, ...]:
    """Bots that have learned to ignore a lone player then lose to one, so it takes a few rounds."""
    return (
        *[(1050, Practice(11, alone=True))] * 2,
        *[(500, Practice(7, among_players=True, alone=True))] * among_players,
    )


def for_a_lone_player(game: str, practice: Practice) -> training.Settings:
    """Gentle, so that it keeps what the network that it starts from has learned.

    Against Gandhi's table bots, a lone Raj plays far better by weights that are halfway between.
    """
    halfway = game == "gandhi" and not practice.among_players
    return training.Settings(epochs=8, rate=0.002, decay=0, scores=0, way_back=0.5 * halfway)


AMONG_PLAYERS = training.Settings(
    units=64, epochs=14, memory=0.75, decay=0.2, scores=0.2, without_imminent_wins=True
)
CALIBRATION_GAMES = 100
_LOOSE = Settings(0.7, 0.001, 0.02)
RECIPES = {
    "gandhi": Recipe(
        500,
        400,
        Settings(),
        _network(("congress",)),
        _among_players(1400, 1500, 2600, 1100),
        _alone(3),
    ),
    "liberty": Recipe(
        400,
        300,
        _LOOSE,
        _network(("french", "indians")),
        _among_players(700, 600, 400, 500, 700),
        _alone(2),
    ),
    "budapest": Recipe(200, 100, _LOOSE),
    "turkestan": Recipe(700, 500, _LOOSE),
    "empires": Recipe(40, 40, Settings()),
}
USUAL = Recipe(500, 300, Settings())
