"""A turn as a whole: Event, Command or Pass, the Special Activity, and Brilliant Strokes."""

from collections.abc import Iterable, Iterator

from sandtable.coin import eligibility
from sandtable.coin.components import AVAILABLE
from sandtable.coin.deck import DECK
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import event_or_command, orders, specials
from sandtable.games.liberty.bots.charts import CHARTS
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.bots.sketch import Limits
from sandtable.games.liberty.components import (
    BRITISH,
    CBC,
    CONTINENTAL,
    FRENCH,
    FRENCH_REGULAR,
    INDIANS,
    NAMES,
    PATRIOTS,
    REBELS,
    REGULAR,
    TREATY,
    WAR_PARTY,
)
from sandtable.games.liberty.factions import ACTIVITIES
from sandtable.games.liberty.state import allied, leaders_space, squadrons
from sandtable.games.liberty.strokes import AGAIN


def _name(sight: Sight, activity: str) -> str:
    return ACTIVITIES[sight.faction][activity].name


def _say(sight: Sight, option: str, reason: str) -> Choice:
    return Choice(option, reason, tuple(sight.working))


def _chain(sight: Sight, command: str) -> Iterator[str]:
    """A Command, and those that its "if none" arrows lead to."""
    tried: list[str] = []
    while command and command not in tried:
        yield command
        tried.append(command)
        command = CHARTS[sight.faction].boxes[command].otherwise


def _first_possible(
    sight: Sight, commands: Iterable[str], limits: Limits, why: str
) -> Choice | None:
    """Open the first Command that can do something, with any Special Activity that precedes it."""
    memory = sight.memory
    for command in commands:
        box, name = CHARTS[sight.faction].boxes[command], _name(sight, command)
        memory.plan = None
        if sight.offers(command):
            special = specials.first_usable(sight, box.first) if _may_add_special(sight) else ""
            memory.plan = None if special else orders.draw_up(sight, command, limits)
            if memory.plan and _may_add_special(sight):
                special = specials.first_usable(sight, box.before)
            if special:
                memory.intended = command
                return _say(sight, special, f"{_name(sight, special)}, then {name}: {why}")
            if memory.plan:
                return _say(sight, command, f"{name}: {why}")
        sight.working.append(f"Can it carry out and pay for {name}? No.")
        why = f"{name} is not possible"
    return None


def _may_add_special(sight: Sight) -> bool:
    return any(option.id.startswith("sa:") for option in sight.decision.options)


def _by_flowchart(sight: Sight, limits: Limits) -> Choice | None:
    command, why = CHARTS[sight.faction].command(sight)
    return _first_possible(sight, _chain(sight, command), limits, why)


def open_turn(sight: Sight) -> Choice:
    if choice := event_or_command.event(sight):
        return choice
    if CHARTS[sight.faction].passes_when_broke and not sight.asks(
        "Has it any Resources", sight.purse()
    ):
        return _say(sight, "pass", "Pass: it has no Resources")
    choice = _by_flowchart(sight, Limits(orders.most_spaces(sight)))
    return choice or _say(sight, "pass", "Pass: no Command on its path is possible")


def _resume(sight: Sight, limits: Limits) -> Choice | None:
    """The Command that follows a Special Activity."""
    plan, command = sight.memory.plan, sight.memory.intended
    if plan and sight.offers(plan.command):
        return Choice(plan.command)
    if command:
        return _first_possible(sight, _chain(sight, command), limits, "as its flowchart chose")
    return _by_flowchart(sight, limits)


def _any_command(sight: Sight, limits: Limits) -> Choice:
    """For when a Command must be taken, and the flowchart's path has none."""
    commands = CHARTS[sight.faction].boxes
    if choice := _first_possible(sight, commands, limits, "the first Command with any use"):
        return choice
    option = sight.decision.options[0]
    return _say(sight, option.id, f"{option.label}: the rules call for it, though it has no use")


def command_after_special(sight: Sight) -> Choice:
    return _resume(sight, Limits()) or _any_command(sight, Limits())


def _special(sight: Sight, wishes: tuple[str, ...]) -> Choice | None:
    if not (special := specials.first_usable(sight, wishes)):
        return None
    broke = special in specials.RAISES_FUNDS.values() and not sight.purse()
    why = "it has no Resources" if broke else "the first on its list that it can use"
    return _say(sight, special, f"{_name(sight, special)}: {why}")


def special_after_command(sight: Sight) -> Choice:
    box = CHARTS[sight.faction].boxes[sight.memory.command]
    choice = _special(sight, box.after or box.first or box.before)
    return choice or _say(sight, DONE, "No Special Activity: it can use none")


# Brilliant Strokes (8.3.7)

_ESCORT = {
    BRITISH: (REGULAR, 4),  # 8.4.11
    PATRIOTS: (CONTINENTAL, 4),  # 8.5.8
    FRENCH: (FRENCH_REGULAR, 4),  # 8.6.11
    INDIANS: (WAR_PARTY, 3),  # 8.7.8
}
_TRUMPS = {BRITISH: (PATRIOTS,), PATRIOTS: (), FRENCH: (BRITISH,), INDIANS: REBELS}


def _provocation(sight: Sight) -> str:
    if rivals := [f for f in sight.memory.strikers if f in _TRUMPS[sight.faction]]:
        return f"{NAMES[rivals[-1]]} have played theirs"
    first = eligibility.waiting(
        sight.position, sight.game.deck[sight.position.zones[DECK][0]].order
    )[0]
    watched = REBELS if sight.faction == BRITISH else sight.game.factions
    person = first in watched and first != sight.faction and not sight.is_non_player(first)
    return f"a person is 1st Eligible, as {NAMES[first]}" if person else ""


def _treaty(sight: Sight) -> Choice:
    """Only half of the British Casualties count (8.1)."""
    fleet, army = squadrons(sight.position), sight.position.count(AVAILABLE, FRENCH_REGULAR)
    fallen = sight.position.tracks[CBC]
    if not sight.asks(
        "Are Squadrons, Available Regulars and half the British Casualties above 15",
        fleet + army + fallen / 2 > 15,
        f"{fleet} + {army} + {fallen / 2:g}",
    ):
        return Choice(DONE)
    return _say(sight, TREATY, "Treaty of Alliance: France is ready for war")


def interrupt(sight: Sight) -> Choice:
    if sight.offers(TREATY):
        return _treaty(sight)
    camp, (units, needed) = (
        leaders_space(sight.game, sight.position, sight.faction),
        _ESCORT[sight.faction],
    )
    if not (allied(sight.position) and camp and sight.count(camp, units) >= needed):
        return Choice(DONE)
    if not (why := _provocation(sight)):
        return Choice(DONE)
    sight.asks(f"Has its Leader {units.some(needed)}", True, camp.name)
    commands = _chain(sight, CHARTS[sight.faction].command(sight)[0])
    if not any(orders.draw_up(sight, command, Limits(1, anchor=camp)) for command in commands):
        return _say(sight, DONE, "No Brilliant Stroke: no Command would involve its Leader")
    return _say(sight, "brilliant_stroke", f"Brilliant Stroke: {why}")


def brilliant_stroke(sight: Sight) -> Choice:
    """A Command with the Leader, the Special Activity that goes with it, and another Command."""
    memory, offered = sight.memory, [option.id for option in sight.decision.options]
    if sight.offers(AGAIN):
        return _say(sight, AGAIN, "It begins again: no Command can involve its Leader")
    begun = memory.answers.index(AGAIN) if AGAIN in memory.answers else 0
    done = sum(answer.startswith("op:") for answer in memory.answers[begun:])
    unused = done == 1 and _may_add_special(sight)
    if unused and (choice := _special(sight, CHARTS[sight.faction].boxes[memory.command].after)):
        return choice
    if not any(each.startswith("op:") for each in offered):
        return Choice(DONE)
    # Until the Leader has taken part, the Stroke cannot be ended.
    camp = None if DONE in offered else leaders_space(sight.game, sight.position, sight.faction)
    limits = Limits(1, anchor=camp)
    choice = _resume(sight, limits) if memory.intended else _by_flowchart(sight, limits)
    if choice is None and DONE in offered:
        return _say(sight, DONE, "No second Command is possible")
    return choice or _any_command(sight, limits)
