"""The bots' cards and priorities as steps of the guided pass, and trying one on a position."""

from collections.abc import Iterator
from functools import partial
from string import ascii_uppercase

from sandtable.coin.activity import OperationAndSpecial
from sandtable.coin.game import NON_PLAYERS, CoinGame
from sandtable.coin.table_bots import BotDice
from sandtable.core.decision import SELECT, Decision
from sandtable.core.facts import Check, Trial
from sandtable.core.position import Position
from sandtable.files import corrections
from sandtable.games.gandhi.arjuna import planning
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.sentences import card_sentences, column_sentences
from sandtable.games.gandhi.arjuna.tables import MOST_CARDS, tables
from sandtable.games.gandhi.components import CONGRESS, FACTIONS, RAJ
from sandtable.games.gandhi.factions import REPERTOIRES

_OCCASIONS = {
    "event": "Events",
    "op:civil_disobedience destination": "Railways to block",
    "op:garrison assault": "the Assault that ends a Garrison",
    "op:march": "where a March starts",
    "op:march destination": "where a March goes",
    "sa:negotiate place": "where the freed Gandhi goes",
    "phase:imperialism": "Imperialism in the Support Phase",
    "phase:imperialism place": "where it frees Gandhi",
    "phase:programme shift": "the Constructive Programme",
    "phase:base place": "a Base in the Support Phase",
    "phase:redeploy destination": "Redeploy",
    "crisis place": "Crisis reinforcements",
    "evacuate evacuate": "Troops that leave a Muslim State",
    "setup place": "where Gandhi begins",
    "backlash place": "Protests at Gandhi's arrest",
}
"""What each list of priorities is for, unless it is named after its action."""
_ACTIONS = {a.id: a.name for own in REPERTOIRES.values() for a in (*own.operations, *own.specials)}
_CARD_NOTE = "Click any gold words to change them, until this reads as your printed card does."
_COLUMN_NOTE = (
    "The bot goes down the list, and skips a preference that no space meets. "
    "Click a line to change it, move it or take it away."
)


def bot_checks(game: CoinGame) -> Iterator[Check]:
    data = corrections.read_data(
        game.id, game.edition._replace(corrections=()), "arjuna.json", dict
    )
    names = {style.id: style.short for style in game.about.factions}
    for faction in FACTIONS:
        cards = list(data["factions"][faction]["cards"] | tables(game)[faction].cards)
        spare = [letter for letter in ascii_uppercase[::-1] if letter not in cards]
        for name in cards + spare[: len(cards) < MOST_CARDS]:
            yield Check(
                f"bot.{faction}.{name}",
                "Bot cards",
                f"{names[faction]} bot, card {name}",
                _CARD_NOTE,
                place=f"arjuna.factions.{faction}.cards.{name}",
                sentences=partial(card_sentences, faction, name),
                spare=name not in cards,
            )
    owners = [(f"arjuna.factions.{f}", f, data["factions"][f]["spaces"]) for f in FACTIONS]
    for stem, faction, columns in [*owners, ("arjuna", "", data["spaces"])]:
        for name in columns:
            what = _OCCASIONS.get(name) or _ACTIONS[name]
            yield Check(
                f"priorities.{faction}.{name}",
                "Bot priorities",
                f"{names.get(faction, 'Any')} bot, {what}",
                _COLUMN_NOTE,
                place=f"{stem}.spaces.{name}",
                sentences=lambda column: column_sentences(column or {}),
            )


def try_check(game: CoinGame, check: Check, position: Position, seed: int) -> Trial:
    """As if the faction were a bot, and first to act."""
    kind, faction, name = check.id.split(".", 2)
    faction = faction or (RAJ if name == "event" else CONGRESS)
    position = position.copy()
    position.flags[NON_PLAYERS] = " ".join({*position.flags[NON_PLAYERS].split(), faction})
    context = ArjunaContext(
        game, position, Decision(faction, "turn", "", ()), (), BotDice(seed), lambda: position
    )
    return _try_card(context, name) if kind == "bot" else _try_column(context, name)


def _try_card(context: ArjunaContext, name: str) -> Trial:
    if name not in tables(context.game)[context.faction].cards:
        return Trial("The bot has no such card.", ())
    own, working = planning.activities(context.game, context.faction), list[str]()
    offers = OperationAndSpecial(context.as_turn(), ()).offers(list(own.values()))
    context = context.facing(Decision(context.faction, "turn", "", offers, "turn", "turn"))
    plan = planning.follow_card(context, name, working)
    if plan is None or plan.side is None:
        return Trial("The bot draws another card.", tuple(working))
    first = _try_column(context, plan.opening.option)
    return Trial(plan.opening.reason, (*working, first.outcome), first.spaces)


def _try_column(context: ArjunaContext, name: str) -> Trial:
    source, _, purpose = name.partition(" ")
    spaces = list(context.board.spaces)
    if activity := planning.activities(context.game, context.faction).get(name):
        spaces = OperationAndSpecial(context.as_turn(), ()).spaces(activity)
    if not spaces:
        return Trial("The rules allow no space for this in this position.", ())
    context = context.facing(Decision(context.faction, "space", "", (), source, purpose or SELECT))
    column = tables(context.game)[context.faction].spaces[name]
    ranking = column.rank(context, spaces, context.break_tie, may_decline=True)
    if ranking.space is None:
        return Trial(f"It takes no space: {ranking.reason}.", ranking.working)
    outcome = f"It starts with {ranking.space.name}: {ranking.reason}."
    return Trial(outcome, ranking.working, (ranking.space.id,))
