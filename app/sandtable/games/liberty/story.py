"""What Liberty or Death's recap and summaries need to know."""

from types import MappingProxyType

from sandtable.coin.aims import Interests
from sandtable.coin.game import CoinGame
from sandtable.coin.story import CoinStory
from sandtable.core.position import Position
from sandtable.core.story import Aims, CardState
from sandtable.games.liberty import scoring, winter
from sandtable.games.liberty.components import (
    BRITISH,
    CBC,
    CRC,
    FNI,
    FRENCH,
    INDIANS,
    PATRIOTS,
    REBELLION,
    STROKES,
    TREATY,
    TREATY_CARD,
)
from sandtable.games.liberty.state import squadrons
from sandtable.games.liberty.strokes import OWNERS, STROKE

_ALLIANCE = (
    "France has signed the Treaty of Alliance and enters the war. French troops can now land, "
    "March and Battle, French ships can blockade Cities, and the French can win."
)
_INTERESTS = {
    BRITISH: Interests(1, BRITISH, ally=INDIANS),
    PATRIOTS: Interests(-1, REBELLION, ally=FRENCH),
    FRENCH: Interests(-1, REBELLION, helpful=("blockade",), ally=PATRIOTS),
    INDIANS: Interests(1, BRITISH, ally=BRITISH, taking="give the British Control of {}"),
}
_CAUSES = {
    "support": ("Support rises in {}", "Support falls in {}"),
    "opposition": ("Opposition rises in {}", "Opposition falls in {}"),
    CRC: ("The Rebellion takes Casualties", "The Rebellion's Casualties fall"),
    CBC: ("The British take Casualties", "British Casualties fall"),
    "villages": ("The Indians gain a Village in {}", "The Indians lose a Village in {}"),
    "forts": ("The Patriots gain a Fort in {}", "The Patriots lose a Fort in {}"),
}


class LibertyStory(CoinStory):
    score_name = "margin"
    causes = MappingProxyType({scoring.PART_NAMES[part]: each for part, each in _CAUSES.items()})
    interests = _INTERESTS
    named_tracks = MappingProxyType({FNI: "French Naval Intervention"})

    def __init__(self, game: CoinGame) -> None:
        super().__init__(game, winter.PHASES, "Winter Quarters")

    def over_the_line(self, view: Position) -> list[str]:
        return [
            faction
            for faction, (lead, second) in scoring.terms(self.game, view).items()
            if lead >= scoring.LEAD_NEEDED and second > 0
            if faction != FRENCH or view.tracks[TREATY]
        ]

    def aims(self, before: Position, after: Position, faction: str) -> Aims:
        """The marker is a Blockade only on a City, and a Squadron in the West Indies (1.9)."""
        found = super().aims(before, after, faction)
        if found.get("place blockade") and squadrons(after) > squadrons(before):
            found["place blockade"] = "bring a Squadron to the West Indies"
        return found

    def turning_points(self, before: Position, after: Position) -> list[str]:
        points = [_ALLIANCE] * (after.tracks[TREATY] > before.tracks[TREATY])
        stroke = after.flags[STROKE]
        if stroke in OWNERS and stroke not in (TREATY_CARD, before.flags[STROKE]):
            points.append(
                f"A Brilliant Stroke by {self.game.names[OWNERS[stroke]]} cancels the current "
                "card. They take a turn at once, and then every faction is Eligible."
            )
        return points + super().turning_points(before, after)

    def card_states(self, view: Position) -> dict[str, CardState]:
        held = view.flags[STROKES].split()
        strokes: dict[str, CardState] = {c: "may_come" if c in held else "played" for c in OWNERS}
        return super().card_states(view) | strokes
