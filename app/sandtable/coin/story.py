"""The course of a COIN game: its scoring rounds, who stands to win, and its deck."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping

from sandtable.coin.aims import Interests, aims
from sandtable.coin.deck import DECK, DISCARDS, FACE_UP, scoring_cards_unseen
from sandtable.coin.game import PHASE, CoinGame
from sandtable.coin.rounds import Phase
from sandtable.core.game import side_of
from sandtable.core.position import Position
from sandtable.core.story import Aims, CardState, Storyteller
from sandtable.core.wording import capital, listed


class CoinStory(Storyteller, ABC):
    scores_by_space = True
    interests: Mapping[str, Interests]
    named_tracks: Mapping[str, str]
    """The tracks that a turn may be played to move, with their names."""

    def __init__(self, game: CoinGame, phases: Mapping[str, Phase], round_name: str) -> None:
        self.game, self._phases, self.scoring_round = game, phases, round_name
        self.people = {kind.id for kind in game.kinds.values() if kind.one == kind.name}

    @abstractmethod
    def over_the_line(self, view: Position) -> Collection[str]:
        """The factions that meet their victory conditions."""

    def phase(self, before: Position) -> str:
        phase = self._phases.get(before.flags[PHASE])
        return phase.title if phase else ""

    def piece_changes(self, before: Position, after: Position, but: Collection[str]) -> list[str]:
        kinds, spaces = self.game.kinds, [space.id for space in self.game.board.spaces]
        changes = Counter[str]()
        for space in spaces:
            changes.update(after.counts[space])
            changes.subtract(before.counts[space])
        totals, turned = Counter[str](), []
        for kind in kinds.values():
            if kind.faction and kind.faction not in but and kind.id not in self.people:
                n, stock = changes[kind.id], kinds[kind.stock]
                totals[stock.id] += n
                if n * changes[stock.id] < 0:
                    some = capital(stock.some(min(abs(n), abs(changes[stock.id]))))
                    turned.append(f"{some} {'turned Active' if n > 0 else 'went Underground'}.")
        each = [
            f"{abs(n)} {'more' if n > 0 else 'fewer'} "
            f"{kinds[kind].plural if abs(n) > 1 else kinds[kind].name}"
            for kind, n in sorted(totals.items(), key=lambda total: -abs(total[1]))
            if n
        ]
        return [f"The map now has {listed(each)}."] * bool(each) + turned

    def ends_round(self, before: Position, after: Position) -> bool:
        return before.flags[PHASE] in self._phases and after.flags[PHASE] not in self._phases

    def turning_points(self, before: Position, after: Position) -> list[str]:
        earlier = self.over_the_line(before)
        return [
            f"The latest move has put {self.game.names[faction]} over the victory line. Staying "
            f"there until the next {self.scoring_round} can win the game."
            for faction in self.over_the_line(after)
            if faction not in earlier
        ]

    def aims(self, before: Position, after: Position, faction: str) -> Aims:
        return aims(self.game, before, after, faction, self.interests[faction], self.named_tracks)

    def forces(self, view: Position, faction: str) -> int:
        kinds = tuple(kind.id for kind in self.game.kinds.values() if kind.faction == faction)
        return sum(view.count(space.id, kinds) for space in self.game.board.spaces)

    def danger(self, view: Position, faction: str) -> str:
        side = side_of(self.game, view, faction)
        rival = next((each for each in self.over_the_line(view) if each not in side), "")
        return rival and (
            f"{capital(self.game.names[rival])} would be over the victory line, which can win "
            f"the game at the next {self.scoring_round}."
        )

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
