"""Whether to play the Event: the bot tries it on a copy, and asks its flowchart's questions."""

from collections.abc import Callable
from typing import NamedTuple

from sandtable.coin.components import (
    ACTIVE_OPPOSITION,
    ACTIVE_SUPPORT,
    SHADED,
    UNSHADED,
    resources_of,
)
from sandtable.coin.deck import DECK
from sandtable.coin.table_bots import middling, rehearse
from sandtable.coin.turn import Run
from sandtable.core.board import Space
from sandtable.core.decision import CHANCE, DONE, Decision
from sandtable.core.table import Table
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import answering, battles
from sandtable.games.liberty.bots.instructions import instruction_for
from sandtable.games.liberty.bots.outcome import Outcome
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.components import (
    ALLY_OF,
    BRITISH,
    BRITISH_CUBE,
    BRITISH_FORT,
    FRENCH,
    FRENCH_REGULAR,
    HIDDEN_MILITIA,
    INDIANS,
    PATRIOT_FORT,
    PATRIOTS,
    PIECES_OF,
    REGULAR,
    ROYALISTS,
    TORY,
    VILLAGE,
)
from sandtable.games.liberty.data import CARDS, CITIES, ICONS
from sandtable.games.liberty.state import allied
from sandtable.games.liberty.turn import LibertyTurn


class Question(NamedTuple):
    does: str
    """Ends the sentence "The Event ..."."""
    test: Callable[[Outcome], object]


def _first(outcome: Outcome, kinds: tuple[str, ...]) -> list[Space]:
    """Where it places a kind that was not there."""
    return [s for s in outcome.placed(kinds) if not outcome.before.count(s.id, kinds)]


def _infiltrates(outcome: Outcome) -> bool:
    before = outcome.before
    return any(
        (before.tracks[s.id] == ACTIVE_SUPPORT or before.count(s.id, VILLAGE))
        and outcome.after.count(s.id, HIDDEN_MILITIA)
        for s in _first(outcome, HIDDEN_MILITIA)
    )


_CATCHES_UP = Question(
    "narrows the enemy's lead in Support or Opposition",
    lambda o: o.lead(o.before) < 0 < o.swing(),
)
QUESTIONS = {
    BRITISH: (  # 8.4
        _CATCHES_UP,
        Question("brings British pieces out of Unavailable", lambda o: o.released(BRITISH_CUBE)),
        Question(
            "places the first Tories at Active Opposition",
            lambda o: any(o.before.tracks[s.id] == ACTIVE_OPPOSITION for s in _first(o, TORY)),
        ),
        Question(
            "places a Colony's first British Fort",
            lambda o: any(space.kind == "colony" for space in _first(o, BRITISH_FORT)),
        ),
        Question(
            "places Regulars in a City or Colony",
            lambda o: any(space.value for space in o.placed(REGULAR)),
        ),
        Question("inflicts Rebellion Casualties", Outcome.inflicts_casualties),
    ),
    PATRIOTS: (  # 8.5
        _CATCHES_UP,
        Question(
            "places the first Underground Militia at Active Support or a Village", _infiltrates
        ),
        Question("places a Patriot Fort", lambda o: o.placed(PATRIOT_FORT)),
        Question("removes a Village", lambda o: o.removed(VILLAGE)),
        Question(
            "adds 3 or more Patriot Resources", lambda o: o.change(resources_of(PATRIOTS)) >= 3
        ),
    ),
    FRENCH: (  # 8.6
        _CATCHES_UP,
        Question(
            "brings French Regulars or Squadrons out of Unavailable",
            lambda o: o.released((*FRENCH_REGULAR, "blockade")),
        ),
        Question("places Available French Regulars", lambda o: o.deployed(FRENCH_REGULAR)),
        Question("inflicts British Casualties", Outcome.inflicts_casualties),
        Question("adds French Resources", lambda o: o.change(resources_of(FRENCH)) > 0),
    ),
    INDIANS: (  # 8.7
        _CATCHES_UP,
        Question("places a Village", lambda o: o.placed(VILLAGE)),
        Question("grants a free Gather", lambda o: "op:gather" in o.actions),
        Question("removes a Patriot Fort", lambda o: o.removed(PATRIOT_FORT)),
    ),
}
_AT_EASE: dict[str, tuple[str, Callable[[Sight], object]]] = {
    BRITISH: (
        "Does it control 5 Cities",
        lambda sight: sum(sight.holder(city) == BRITISH for city in CITIES) >= 5,
    ),
    PATRIOTS: ("Has it 25 pieces on the map", lambda sight: sight.total(PIECES_OF[PATRIOTS]) >= 25),
    FRENCH: ("Is France at war", lambda sight: allied(sight.position)),
    INDIANS: ("Has it 4 Villages", lambda sight: sight.total(VILLAGE) >= 4),
}
"""When a faction plays any effective Event on a roll of 5 or 6."""


class _Rehearsal(LibertyTurn):
    """What comes of Winning the Day does not count as the Event's doing (8.4 to 8.7)."""

    def announce(self, title: str = "") -> None:
        self.notes.add(self.run.source)

    def shift(self, space: Space, toward: int, levels: int = 1) -> None:
        if self.run.source != "win_the_day":
            super().shift(space, toward, levels)


def try_out(sight: Sight, card: str, side: str) -> Outcome:
    """Play an Event on a copy, with every faction answering as its bot would."""
    game, position, memory = sight.game, sight.position.copy(), sight.memory.branch(f"event:{side}")
    turn = _Rehearsal(game, Table(game, position), sight.faction, Run("turn", ""))
    outcome = Outcome(
        sight.faction, side, sight.position, position, turn.table.commands, turn.notes
    )

    def answer_to(decision: Decision) -> str:
        inner = Sight(game, position, decision, memory)
        if decision.faction == CHANCE:
            answer = middling(decision)
        elif decision.source == "win_the_day":
            answer = DONE if inner.offers(DONE) else decision.options[0].id
        else:
            answer = answering.answer(inner).option
        if answer == "fight":
            friendly = decision.faction in (sight.faction, ALLY_OF[sight.faction])
            outcome.battles.append(friendly and battles.promising(inner, inner.here))
        memory.note(decision, answer)
        return answer

    rehearse(turn, card, side, answer_to)
    outcome.marches = bool(memory.plan and memory.plan.orders)
    return outcome


def _reason(sight: Sight, outcome: Outcome) -> str:
    """Why the flowchart plays an Event that has this outcome, if it does."""
    if sight.asks("Is the Event Ineffective", flaw := outcome.flaw(), flaw):
        return ""
    for question in QUESTIONS[sight.faction]:
        if sight.asks(f"Is it one that {question.does}", question.test(outcome)):
            return f"it {question.does}"
    wording, at_ease = _AT_EASE[sight.faction]
    if not sight.asks(wording, at_ease(sight)):
        return ""
    roll = sight.die("event")
    lucky = sight.asks("Is a die roll 5 or more", roll >= 5, str(roll))
    return f"it is effective, and a die rolled {roll}" if lucky else ""


def event(sight: Sight) -> Choice | None:
    card = sight.position.zones[DECK][0]
    instruction, texts = instruction_for(sight.faction, card), CARDS[card].texts
    usual = SHADED if sight.faction not in ROYALISTS and SHADED in texts else UNSHADED  # 8.3.2
    sides = [side for side in instruction.sides or (usual,) if sight.offers(f"event:{side}")]
    if not sight.asks("Is the Event open to it, with something to change", sides):
        return None
    if sight.asks("Has its symbol a sword", ICONS[card].get(sight.faction) == "sword"):
        return None
    for side in sides:
        outcome = try_out(sight, card, side)
        if instruction.wording and not sight.asks(
            f"Can it follow its Event instruction ({instruction.wording})",
            instruction.needs(outcome),
        ):
            continue
        if reason := _reason(sight, outcome):
            return Choice(f"event:{side}", f"Event: {reason}", tuple(sight.working))
        break
    return None
