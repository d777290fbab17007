"""What an owner of Liberty or Death can compare with their box. Our sources state nearly all."""

from sandtable.coin.checks import card_check, count_fact, faction_names, setup_checks
from sandtable.coin.components import Card
from sandtable.coin.game import CoinGame
from sandtable.core.common_checks import border_check, house_check, in_steps
from sandtable.core.facts import Check, Fact
from sandtable.files.corrections import shipped_scenarios
from sandtable.games.liberty.components import CBC, CRC, WEST_INDIES
from sandtable.games.liberty.house_rules import HOUSE_RULES

_ICONS = {None: "No icon", "sword": "Sword", "musket": "Musket"}
_STATED = "Our sources give these, so they should match."


def checks(game: CoinGame) -> list[Check]:
    land = [space for space in game.board.spaces if space.id != WEST_INDIES]
    found = [
        border_check(
            s,
            land,
            "board.spaces",
            "Borders",
            stated=lambda *pair: pair != ("new_hampshire", "quebec"),
        )
        for s in land
    ]
    note = "The rulebook leaves these open, and this is how we read it."
    found.append(house_check("readings", "Our readings", note, HOUSE_RULES))
    counts = [
        count_fact(
            game, f"board.{'forces' if kind.faction else 'markers'}.{kind.id}", kind.id, stated=True
        )
        for kind in map(game.kinds.__getitem__, game.forces)
        if not kind.leader
    ]
    found.append(Check("pieces", "Pieces", "Pieces and markers", _STATED, counts))
    populations = [
        Fact(
            f"board.spaces.{s.id}.population",
            s.name,
            name=f"Population of {s.name}",
            high=9,
            absent=0,
            spaces=(s.id,),
            stated=True,
            on_map="figure",
        )
        for s in land
        if s.kind not in game.always_neutral
    ]
    found += in_steps(Check("population", "Figures on the map", "Population", _STATED, populations))
    tracks = [f"{faction}_resources" for faction in game.factions] + [CBC, CRC]
    for scenario in shipped_scenarios(game):
        found += setup_checks(game, scenario, scenario.capitalize(), tracks, lambda part: True)
    return found + [_card(game, card) for card in game.deck.values() if card.order]


def _card(game: CoinGame, card: Card) -> Check:
    marks = [
        Fact(
            f"cards.events.{card.id}.icons.{faction}",
            f"Under the {name}",
            "choice",
            f"Card {card.id}, icon under the {name}",
            choices=_ICONS,
            stated=True,
        )
        for faction, name in faction_names(game).items()
    ]
    return card_check(game, card, _STATED, marks, stated=True)
