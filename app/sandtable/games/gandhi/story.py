"""What Gandhi's recap and summaries need to know."""

from sandtable.coin.game import CoinGame
from sandtable.coin.story import CoinStory
from sandtable.core.position import Position
from sandtable.games.gandhi import campaign, scoring


class GandhiStory(CoinStory):
    def __init__(self, game: CoinGame) -> None:
        super().__init__(game, campaign.PHASES, "Campaign Round")

    def over_the_line(self, view: Position) -> list[str]:
        return [faction for faction, lead in scoring.margins(self.game, view).items() if lead > 0]
