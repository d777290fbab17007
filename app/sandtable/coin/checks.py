"""What an owner can check in any COIN game: pieces, set-ups and cards."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from sandtable.coin.components import AVAILABLE, LEVELS, Card
from sandtable.coin.game import CoinGame
from sandtable.core.common_checks import SETUP_TOPIC, piece_fact, setup_check, track_facts
from sandtable.core.edition import SETUPS
from sandtable.core.facts import Check, Fact
from sandtable.files.validation import MAX_NAME

CARD_TOPIC = "Event cards"


def count_fact(game: CoinGame, place: str, kind: str, label: str = "", **more: Any) -> Fact:
    """How many of a kind the box holds."""
    label = label or game.kinds[kind].plural
    name, art = f"{label} in the box", game.piece(kind).art
    return Fact(place, label, name=name, art=art, stock=game.kinds[kind].stock, **more)


def setup_checks(
    game: CoinGame,
    scenario: str,
    title: str,
    tracks: Collection[str],
    stated: Callable[[str], bool],
) -> Iterator[Check]:
    """`stated` says whether a source gives the `spaces`, the `boxes` or the `tracks`."""
    stem, known = f"{SETUPS}.{scenario}", stated("spaces")
    empty = game.read({"game": game.id})
    facts = []
    for space in game.board.spaces:
        where, name = f"{stem}.spaces.{space.id}", f"{title}, {space.name}"
        if space.kind not in game.always_neutral:
            place, called = f"{where}.support", f"{name}, level"
            facts.append(
                Fact(
                    place,
                    "Level",
                    "choice",
                    called,
                    choices=LEVELS,
                    absent=0,
                    spaces=(space.id,),
                    stated=known,
                )
            )
        facts += [
            piece_fact(
                game,
                f"{where}.{'pieces' if kind.faction else 'markers'}.{kind.id}",
                kind.id,
                name,
                space.id,
                label=kind.plural if game.forces[kind.stock] > 1 else kind.name,
                stated=known,
            )
            for kind in game.kinds.values()
            if game.room(empty, space, kind.id) > 0 or kind.base
        ]
    yield setup_check(scenario, title, facts)
    for box in ("out_of_play", "unavailable"):
        kinds = [k for k in game.kinds.values() if k.faction and game.may_hold(box, k)]
        if box in game.boxes and (box == "unavailable" or "unavailable" not in game.boxes):
            name = f"{title}, {game.boxes[box]}"
            facts = [
                piece_fact(
                    game,
                    f"{stem}.boxes.{box}.{k.id}",
                    k.id,
                    name,
                    label=k.plural,
                    stated=stated("boxes"),
                )
                for k in kinds
                if not k.leader
            ]
            note = f"All that is neither here nor on the map is {game.boxes[AVAILABLE]}."
            heading = f"{title}: {game.boxes[box]}"
            yield Check(f"setup.{scenario}.{box}", SETUP_TOPIC, heading, note, facts, (), scenario)
    facts = track_facts(
        scenario, title, {t: game.tracks[t] for t in tracks}, stated=stated("tracks")
    )
    note = "Where each marker starts."
    yield Check(
        f"setup.{scenario}.tracks", SETUP_TOPIC, f"{title}: tracks", note, facts, (), scenario
    )


def faction_names(game: CoinGame) -> Mapping[str, str]:
    return {style.id: style.short for style in game.about.factions}


def card_check(
    game: CoinGame, card: Card, note: str, marks: Sequence[Fact], *, stated: bool
) -> Check:
    place, name = f"cards.events.{card.id}", f"Card {card.id}"
    facts = [
        Fact(f"{place}.title", "Title", "text", f"{name}, title", 1, MAX_NAME, stated=stated),
        Fact(
            f"{place}.order",
            "Order of the factions",
            "order",
            f"{name}, order",
            choices=faction_names(game),
            stated=stated,
        ),
        *marks,
    ]
    return Check(
        f"card.{card.id}", CARD_TOPIC, f"{card.id}. {card.title}", note, facts, card=card.id
    )
