"""A position of Liberty or Death in the terms of the window."""

from collections.abc import Mapping
from functools import cache

from sandtable.coin import rounds
from sandtable.coin.components import AVAILABLE, LEVEL_MARKERS, LEVELS, Card, resources_of
from sandtable.coin.deck import DECK, FACE_UP
from sandtable.coin.display import (
    acting,
    card_display,
    card_number,
    next_round,
    spaces_shown,
    standing,
)
from sandtable.coin.game import PHASE, CoinGame
from sandtable.core.board import Space
from sandtable.core.display import (
    About,
    BoxDisplay,
    CardDisplay,
    Contender,
    Contest,
    Display,
    FactionDisplay,
    FactionStyle,
    Marker,
    Notice,
    SpaceDisplay,
    Stack,
    Switch,
    TrackDisplay,
)
from sandtable.core.position import Position
from sandtable.core.table import DRAWN, WINNERS
from sandtable.games.liberty import help_texts, scoring, state, strokes
from sandtable.games.liberty.bots.instructions import instruction_for
from sandtable.games.liberty.components import (
    BOXES,
    BRITISH,
    CASUALTIES,
    CBC,
    CRC,
    FNI,
    FRENCH,
    INDIANS,
    KINDS,
    NAMES,
    PATRIOTS,
    REBEL_PIECE,
    ROYALIST_PIECE,
    ROYALISTS,
    STROKE_OF,
    STROKES,
    UNAVAILABLE,
    WEST_INDIES,
)
from sandtable.games.liberty.set_up import FIRST_YEAR, PERIOD_EVENTS
from sandtable.games.liberty.strokes import OWNERS, STROKE
from sandtable.games.liberty.winter import PHASES

_COLOURS = {BRITISH: "#c23a32", PATRIOTS: "#3f7fd0", FRENCH: "#e9e6dc", INDIANS: "#c49a5a"}
ABOUT = About(
    subtitle="The American Insurrection, 1775–1780",
    credit="Designed by Harold Buchanan for Volko Ruhnke's COIN series; published by GMT Games.",
    fidelity=(
        "Follows the printed rules, board, cards, scenarios and non-player flowcharts. "
        "The rules reference marks the few readings that are ours."
    ),
    cover="cover",
    factions=tuple(
        FactionStyle(
            faction,
            faction.title(),
            faction.title(),
            colour,
            f"emblem_{faction}",
            help_texts.GOALS[faction],
        )
        for faction, colour in _COLOURS.items()
    ),
    difficulties=(scoring.STANDARD, scoring.HARD),
    default_difficulty=scoring.STANDARD.id,
    operation="Command",
    switches=(
        Switch(
            PERIOD_EVENTS, "Period Events", "Each year's cards come from its own period of the war."
        ),
    ),
)
_SECOND_CONDITION = {
    BRITISH: "Lead in Casualties inflicted",
    PATRIOTS: "Forts plus 3 over Villages",
    FRENCH: "Lead in Casualties inflicted",
    INDIANS: "Villages over Forts plus 3",
}
_PIECES = [kind.id for kind in KINDS.values() if kind.faction]


@cache
def stack(kind_id: str, n: int) -> Stack:
    kind = KINDS[kind_id]
    name = kind.name if n == 1 else kind.plural
    if kind_id == "blockade":
        return Stack(
            kind_id,
            "squadron",
            n,
            "Squadron" + "s" * (n > 1),
            FRENCH,
            help_texts.THINGS["squadron"],
        )
    return Stack(kind_id, kind_id, n, name, kind.faction, help_texts.THINGS[kind_id], kind.base)


def _for_non_players(card: Card) -> str:
    """A sword has a faction skip the Event, and a musket gives it an instruction (8.3.1)."""
    return " ".join(
        f"The {ABOUT.faction(faction).short} never play this Event."
        if icon == "sword"
        else f"For the {ABOUT.faction(faction).short}: {instruction_for(faction, card.id).wording}."
        for faction, icon in card.icons.items()
    )


def card_displays(deck: Mapping[str, Card], strokes: Mapping[str, Card]) -> dict[str, CardDisplay]:
    shown = {c.id: card_display(c, "" if c.order else "Winter Quarters: ") for c in deck.values()}
    shown |= {card.id: card_display(card) for card in strokes.values()}
    for facts in deck.values():
        shown[facts.id] = shown[facts.id]._replace(non_players=_for_non_players(facts))
    for card in STROKE_OF.values():
        shown[card] = shown[card]._replace(short_title="Brilliant Stroke")
    return shown


def display(game: CoinGame, view: Position) -> Display:
    deck, fni = view.zones[DECK], view.tracks[FNI]
    return Display(
        progress=progress(game, view),
        spaces=spaces_shown(game, view, _space),
        factions=_factions(game, view),
        supply=(AVAILABLE, BOXES[AVAILABLE]),
        totals=_totals(game, view),
        contests=_contests(game, view),
        acting=OWNERS.get(view.flags[STROKE]) or acting(game, view),
        tracks_heading="The war at sea",
        tracks=(TrackDisplay(FNI, "Blockades", fni, 0, 3, help_texts.FNI),),
        boxes=tuple(
            BoxDisplay(
                box, BOXES[box], _stacks(view, box, [*_PIECES, "blockade"]), help_texts.BOXES[box]
            )
            for box in (UNAVAILABLE, CASUALTIES)
        ),
        cards=tuple(game.card_displays[card] for card in deck[:FACE_UP]),
        deck_size=len(deck[FACE_UP:]),
        notices=(
            _treaty(view),
            next_round(
                game,
                view,
                "Winter Quarters",
                "It checks for victory, and then deals with Supply, Resources, Support and more.",
            ),
        ),
        verdict=_verdict(game, view),
    )


def progress(game: CoinGame, view: Position) -> str:
    first, phase = view.tracks[FIRST_YEAR], view.flags[PHASE]
    last = first + max(view.tracks["campaigns"] - 1, 0)
    now = f"Card {card_number(game, view)}"
    if view.flags[WINNERS]:
        now = "Game over"
    elif phase in PHASES:
        now = f"Winter Quarters: {PHASES[phase].title}"
    return f"{min(first + rounds.played(game, view), last)} (ends {last}) · {now}"


def _stacks(view: Position, place: str, kinds: list[str]) -> tuple[Stack, ...]:
    row = view.counts[place]
    return tuple(stack(kind, row[kind]) for kind in kinds if row[kind])


@cache
def _marker(marker_id: str, name: str, n: int = 1) -> Marker:
    return Marker(marker_id, marker_id, n, name, help_texts.THINGS[marker_id])


def _space(view: Position, space: Space) -> SpaceDisplay:
    row, markers, facts = view.counts[space.id], [], []
    subtitle = "Holding box" if space.id == WEST_INDIES else space.kind.replace("_", " ").title()
    if space.value:
        subtitle += f" · Population {space.value}"
        level = LEVELS[view.tracks[space.id]]
        markers.append(_marker(LEVEL_MARKERS[view.tracks[space.id]], level))
        facts.append(("Level", level))
    if holder := state.control(view, space):
        markers.append(_marker(f"{holder}_control", f"{holder.title()} Control"))
    facts.append(("Control", holder.title() if holder else "none"))
    facts.append(("Royalist pieces", str(view.count(space.id, ROYALIST_PIECE))))
    facts.append(("Rebellion pieces", str(view.count(space.id, REBEL_PIECE))))
    ships = "squadron" if space.id == WEST_INDIES else "blockade"
    for kind, shown in (("propaganda", "propaganda"), ("raid", "raid"), ("blockade", ships)):
        if row[kind]:
            markers.append(_marker(shown, shown.title(), row[kind]))
    stacks = tuple(
        each._replace(name=f"Underground {each.name}")
        if each.kind.endswith("underground")
        else each
        for each in _stacks(view, space.id, _PIECES)
    )
    return SpaceDisplay(
        space.name, subtitle, tuple(markers), stacks, tuple(facts), help_texts.SPACES[space.kind]
    )


def _totals(game: CoinGame, view: Position) -> tuple[tuple[str, int], ...]:
    total = scoring.totals(game, view)
    return (
        ("Total Support", total.support),
        ("Total Opposition", total.opposition),
        ("British Casualties", view.tracks[CBC]),
        ("Rebellion Casualties", view.tracks[CRC]),
    )


def _contests(game: CoinGame, view: Position) -> tuple[Contest, ...]:
    total = scoring.totals(game, view)
    return (
        Contest(
            Contender("Support", total.support, (BRITISH, INDIANS)),
            Contender("Opposition", total.opposition, (PATRIOTS, FRENCH)),
            scoring.LEAD_NEEDED,
            span=18,
        ),
        Contest(
            Contender("Rebel losses", view.tracks[CRC], (BRITISH,)),
            Contender("British losses", view.tracks[CBC], (FRENCH,)),
            1,
            span=10,
        ),
        Contest(
            Contender("Villages", total.villages, (INDIANS,)),
            Contender("Forts plus 3", total.forts + 3, (PATRIOTS,)),
            1,
            span=7,
        ),
    )


def _parts(game: CoinGame, view: Position, faction: str) -> tuple[tuple[str, int], ...]:
    """What adds up to a faction's margin."""
    total, sign = scoring.totals(game, view), 1 if faction in ROYALISTS else -1
    parts = {"support": total.support, "opposition": -total.opposition}
    if faction in (BRITISH, FRENCH):
        parts |= {CRC: view.tracks[CRC], CBC: -view.tracks[CBC]}
    else:
        parts |= {"villages": total.villages, "forts": -(total.forts + 3)}
    return tuple((scoring.PART_NAMES[part], sign * value) for part, value in parts.items())


def _factions(game: CoinGame, view: Position) -> tuple[FactionDisplay, ...]:
    available, held = _stacks(view, AVAILABLE, _PIECES), view.flags[STROKES].split()
    return tuple(
        FactionDisplay(
            faction,
            lead + second,
            scoring.LEAD_NEEDED + 1,
            "Margin at the end",
            _parts(game, view, faction),
            view.tracks[resources_of(faction)],
            tuple(each for each in available if each.faction == faction),
            *_standing(game, view, faction),
            conditions=(
                (
                    "Support lead" if faction in ROYALISTS else "Opposition lead",
                    lead,
                    scoring.LEAD_NEEDED,
                ),
                (_SECOND_CONDITION[faction], second, 1),
            ),
            interrupts=tuple(
                game.card_displays[each] for each in held if strokes.OWNERS[each] == faction
            ),
        )
        for faction, (lead, second) in scoring.terms(game, view).items()
    )


def _treaty(view: Position) -> Notice:
    if state.allied(view):
        return Notice(
            "Treaty of Alliance",
            "France is at war",
            "Its army and fleet are in play.",
            "emblem_french",
        )
    ready = state.french_preparations(view)
    title = f"Preparations {ready} of {strokes.PREPARATIONS_NEEDED}"
    text = "Add up Available French Regulars, Squadrons and British Casualties."
    return Notice(
        "Treaty of Alliance", title, text, "emblem_french", ready >= strokes.PREPARATIONS_NEEDED
    )


def _verdict(game: CoinGame, view: Position) -> str:
    if view.flags[WINNERS] in ("", DRAWN):
        return (
            view.flags[WINNERS]
            and f"You lead, but by less than {scoring.SOLO_VICTORY}, so the game is a stalemate."
        )
    winners, both = view.flags[WINNERS].split(), scoring.terms(game, view)
    who = " and ".join(NAMES[faction] for faction in winners)
    margin = min(sum(both[faction]) for faction in winners)
    if view.flags[PHASE] != "victory":
        return f"The last year is over, and {who} win with a margin of {margin:+}."
    if both[winners[0]][0] >= scoring.LEAD_NEEDED:
        return f"At Winter Quarters {who} met both victory conditions."
    return (
        "On Hard you lose if you are behind at Winter Quarters, "
        f"and {who} led with a margin of {margin:+}."
    )


def _standing(game: CoinGame, view: Position, faction: str) -> tuple[str, bool, str]:
    """A Brilliant Stroke sets the card's order aside (2.3.8)."""
    if (striker := OWNERS.get(view.flags[STROKE])) is None:
        return standing(game, view, faction)
    meaning = "A Brilliant Stroke cancels this card. Every faction is Eligible for the next."
    return "Acting" if faction == striker else "Waits", faction == striker, meaning
