"""The course of a COIN game: its scoring rounds, who stands to win, and its deck."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping

from sandtable.coin.deck import DECK, DISCARDS, FACE_UP, scoring_cards_unseen
from sandtable.coin.game import PHASE, CoinGame
from sandtable.coin.rounds import Phase
from sandtable.core.position import Position
from sandtable.core.story import CardState, Storyteller


class CoinStory(Storyteller, ABC):
    scores_by_space = True

    def __init__(self, game: CoinGame, phases: Mapping[str, Phase], round_name: str) -> None:
        self.game, self._phases, self._round_name = game, phases, round_name

    @abstractmethod
    def over_the_line(self, view: Position) -> Collection[str]:
        """The factions that meet their victory conditions."""

    def phase(self, before: Position) -> str:
        phase = self._phases.get(before.flags[PHASE])
        return phase.title if phase else ""

    def ends_round(self, before: Position, after: Position) -> bool:
        return before.flags[PHASE] in self._phases and after.flags[PHASE] not in self._phases

    def turning_points(self, before: Position, after: Position) -> list[str]:
        earlier = self.over_the_line(before)
        return [
            f"The latest move has put {self.game.names[faction]} over the victory line, which can "
            f"win the game at the next {self._round_name}."
            for faction in self.over_the_line(after)
            if faction not in earlier
        ]

    def card_states(self, view: Position) -> dict[str, CardState]:
        game, deck = self.game, view.zones[DECK]
        rounds = scoring_cards_unseen(view, game.scoring_cards)
        events = len(deck[FACE_UP:]) - rounds
        states: dict[str, CardState] = {
            card: "may_come" if (rounds if card in game.scoring_cards else events) > 0 else "out"
            for card in game.deck
        }
        states |= dict.fromkeys(view.zones[DISCARDS], "played")
        in_play = (card for card in (*deck[:FACE_UP], *game.cards_aside(view)) if card in states)
        return states | dict.fromkeys(in_play, "in_play")
