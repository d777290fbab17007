"""What Gandhi's recap and summaries need to know."""

from types import MappingProxyType

from sandtable.coin.aims import Interests
from sandtable.coin.game import CoinGame
from sandtable.coin.story import CoinStory
from sandtable.core.position import Position
from sandtable.games.gandhi import campaign, scoring
from sandtable.games.gandhi.components import (
    CONGRESS,
    LEAGUE,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    UNITY,
)

_INTERESTS = {
    RAJ: Interests(1, RAJ, harmful=("unrest", "protest", "strike")),
    CONGRESS: Interests(-1, helpful=("protest", "strike")),
    LEAGUE: Interests(-1, scoring=("muslim_state",), helpful=("protest", "strike")),
    REVOLUTIONARIES: Interests(0, scoring=("unrest",), helpful=("strike",)),
}
_CAUSES = {
    RAJ: (
        ("Support rises in {}", "Support falls in {}"),
        ("The Raj gains Control of {}", "The Raj loses Control of {}"),
    ),
    CONGRESS: (("Opposition rises in {}", "Opposition falls in {}"),),
    LEAGUE: (
        ("Opposition rises in {}", "Opposition falls in {}"),
        ("A Muslim State is founded in {}", "A Muslim State is removed from {}"),
    ),
    REVOLUTIONARIES: (
        ("Unrest begins in {}", "Unrest ends in {}"),
        ("The Revolutionaries gain a Base in {}", "The Revolutionaries lose a Base in {}"),
    ),
}
"""In the order of `scoring.PART_NAMES`."""


class GandhiStory(CoinStory):
    causes = MappingProxyType(
        {
            name: words
            for faction, names in scoring.PART_NAMES.items()
            for name, words in zip(names, _CAUSES[faction], strict=True)
        }
    )
    interests = _INTERESTS
    named_tracks = MappingProxyType({UNITY: "Unity", RESTRAINT: "Restraint"})

    def __init__(self, game: CoinGame) -> None:
        super().__init__(game, campaign.PHASES, "Campaign Round")

    def over_the_line(self, view: Position) -> list[str]:
        return [faction for faction, lead in scoring.margins(self.game, view).items() if lead > 0]
