"""A turn as a whole: Event, Command or Pass, the Special Activity, and Brilliant Strokes."""

from collections.abc import Iterable, Iterator

from sandtable.coin import eligibility
from sandtable.coin.components import AVAILABLE
from sandtable.coin.deck import DECK
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import event_or_command, orders, specials
from sandtable.games.liberty.bots.charts import CHARTS
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import Limits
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


def _name(context: BotContext, activity: str) -> str:
    return ACTIVITIES[context.faction][activity].name


def _say(context: BotContext, option: str, reason: str) -> Choice:
    return Choice(option, reason, tuple(context.working))


def _chain(context: BotContext, command: str) -> Iterator[str]:
    """A Command, and those that its "if none" arrows lead to."""
    tried: list[str] = []
    while command and command not in tried:
        yield command
        tried.append(command)
        command = CHARTS[context.faction].boxes[command].otherwise


def _first_possible(
    context: BotContext, commands: Iterable[str], limits: Limits, why: str
) -> Choice | None:
    """Open the first Command that can do something, with any Special Activity that precedes it."""
    memory = context.memory
    for command in commands:
        box, name = CHARTS[context.faction].boxes[command], _name(context, command)
        memory.plan = None
        if context.offers(command):
            special = specials.first_usable(context, box.first) if _may_add_special(context) else ""
            memory.plan = None if special else orders.draw_up(context, command, limits)
            if memory.plan and _may_add_special(context):
                special = specials.first_usable(context, box.before)
            if special:
                memory.intended = command
                return _say(
                    context, special, f"Chooses {_name(context, special)} and then {name}: {why}."
                )
            if memory.plan:
                return _say(context, command, f"Chooses {name}: {why}.")
        context.working.append(f"Can it carry out and pay for {name}? No.")
        why = f"it tried {name} first, and could do nothing useful with it"
    return None


def _may_add_special(context: BotContext) -> bool:
    return any(option.id.startswith("sa:") for option in context.decision.options)


def _by_flowchart(context: BotContext, limits: Limits) -> Choice | None:
    command, why = CHARTS[context.faction].command(context)
    return _first_possible(context, _chain(context, command), limits, why)


def open_turn(context: BotContext) -> Choice:
    if choice := event_or_command.event(context):
        return choice
    if CHARTS[context.faction].passes_when_broke and not context.asks(
        "Does it have any Resources", context.purse()
    ):
        return _say(context, "pass", "Passes: it has no Resources.")
    choice = _by_flowchart(context, Limits(orders.most_spaces(context)))
    return choice or _say(
        context,
        "pass",
        "Passes: it can carry out none of the Commands that its flowchart calls for.",
    )


def _resume(context: BotContext, limits: Limits) -> Choice | None:
    """The Command that follows a Special Activity."""
    plan, command = context.memory.plan, context.memory.intended
    if plan and context.offers(plan.command):
        return Choice(plan.command)
    if command:
        return _first_possible(
            context, _chain(context, command), limits, "its flowchart calls for it"
        )
    return _by_flowchart(context, limits)


def _any_command(context: BotContext, limits: Limits) -> Choice:
    """For when a Command must be taken, and the flowchart's path has none."""
    commands = CHARTS[context.faction].boxes
    if choice := _first_possible(
        context, commands, limits, "that is the first Command that would help it"
    ):
        return choice
    option = context.decision.options[0]
    return _say(
        context,
        option.id,
        f"Chooses {option.label} only because the rules call for a Command: none would help it.",
    )


def command_after_special(context: BotContext) -> Choice:
    return _resume(context, Limits()) or _any_command(context, Limits())


def _special(context: BotContext, wishes: tuple[str, ...]) -> Choice | None:
    if not (special := specials.first_usable(context, wishes)):
        return None
    broke = special in specials.RAISES_FUNDS.values() and not context.purse()
    why = (
        "it has no Resources"
        if broke
        else "that is the first Special Activity on its list that it can use"
    )
    return _say(context, special, f"Adds {_name(context, special)}: {why}.")


def special_after_command(context: BotContext) -> Choice:
    box = CHARTS[context.faction].boxes[context.memory.command]
    choice = _special(context, box.after or box.first or box.before)
    return choice or _say(context, DONE, "Uses no Special Activity: none on its list can be used.")


# Brilliant Strokes (8.3.7)

_ESCORT = {
    BRITISH: (REGULAR, 4),  # 8.4.11
    PATRIOTS: (CONTINENTAL, 4),  # 8.5.8
    FRENCH: (FRENCH_REGULAR, 4),  # 8.6.11
    INDIANS: (WAR_PARTY, 3),  # 8.7.8
}
_TRUMPS = {BRITISH: (PATRIOTS,), PATRIOTS: (), FRENCH: (BRITISH,), INDIANS: REBELS}


def _provocation(context: BotContext) -> str:
    if rivals := [f for f in context.memory.strikers if f in _TRUMPS[context.faction]]:
        return f"{NAMES[rivals[-1]]} have played theirs"
    first = eligibility.waiting(
        context.position, context.game.deck[context.position.zones[DECK][0]].order
    )[0]
    watched = REBELS if context.faction == BRITISH else context.game.factions
    person = first in watched and first != context.faction and not context.is_non_player(first)
    return f"{NAMES[first]}, played by a person, would act first on this card" if person else ""


def _treaty(context: BotContext) -> Choice:
    """Only half of the British Casualties count (8.1)."""
    fleet, army = squadrons(context.position), context.position.count(AVAILABLE, FRENCH_REGULAR)
    fallen = context.position.tracks[CBC]
    if not context.asks(
        "Are Squadrons, Available Regulars and half the British Casualties above 15",
        fleet + army + fallen / 2 > 15,
        f"{fleet} + {army} + {fallen / 2:g}",
    ):
        return Choice(DONE)
    return _say(
        context, TREATY, "Plays the Treaty of Alliance: France has prepared enough for war."
    )


def interrupt(context: BotContext) -> Choice:
    if context.offers(TREATY):
        return _treaty(context)
    camp, (units, needed) = (
        leaders_space(context.game, context.position, context.faction),
        _ESCORT[context.faction],
    )
    if not (allied(context.position) and camp and context.count(camp, units) >= needed):
        return Choice(DONE)
    if not (why := _provocation(context)):
        return Choice(DONE)
    context.asks(f"Is its Leader with {units.some(needed)} or more", True, camp.name)
    commands = _chain(context, CHARTS[context.faction].command(context)[0])
    if not any(orders.draw_up(context, command, Limits(1, anchor=camp)) for command in commands):
        return _say(
            context, DONE, "Keeps its Brilliant Stroke: its Leader could take part in no Command."
        )
    return _say(context, "brilliant_stroke", f"Plays its Brilliant Stroke: {why}.")


def brilliant_stroke(context: BotContext) -> Choice:
    """A Command with the Leader, the Special Activity that goes with it, and another Command."""
    memory, offered = context.memory, [option.id for option in context.decision.options]
    if context.offers(AGAIN):
        return _say(
            context,
            AGAIN,
            "Begins the Brilliant Stroke again: its Leader can take part in no Command now.",
        )
    begun = memory.answers.index(AGAIN) if AGAIN in memory.answers else 0
    done = sum(answer.startswith("op:") for answer in memory.answers[begun:])
    unused = done == 1 and _may_add_special(context)
    if unused and (
        choice := _special(context, CHARTS[context.faction].boxes[memory.command].after)
    ):
        return choice
    if not any(each.startswith("op:") for each in offered):
        return Choice(DONE)
    # Until the Leader has taken part, the Stroke cannot be ended.
    camp = (
        None if DONE in offered else leaders_space(context.game, context.position, context.faction)
    )
    limits = Limits(1, anchor=camp)
    choice = _resume(context, limits) if memory.intended else _by_flowchart(context, limits)
    if choice is None and DONE in offered:
        return _say(context, DONE, "Ends the Brilliant Stroke: no second Command is possible.")
    return choice or _any_command(context, limits)
