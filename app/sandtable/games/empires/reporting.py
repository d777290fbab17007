"""Taking a report: which fact, then its particulars, with nations clicked on the map."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import product
from typing import Any

from sandtable.core.decision import DONE, Kind, Option
from sandtable.core.position import Position
from sandtable.core.wording import capital
from sandtable.games.empires import state
from sandtable.games.empires.data import EmpiresData
from sandtable.games.empires.facts import FACTS, Fact
from sandtable.games.empires.referee import Referee

_WORDS = {"allies": "The Allies", "axis": "The Axis"}
_FEW_NUMBERS = 10
_FREE_POLISH = ("fact:partisan_escapes", "fact:free_polish_built", "fact:free_polish_lost")
"""Reports that are not worth a grey button until there are Free Poles."""


def possible(
    data: EmpiresData, position: Position, fact: Fact, given: tuple[Any, ...] = ()
) -> bool:
    rest = product(*(question.answers(data) for question in fact.questions[len(given) :]))
    return any(fact.legal(data, position, *given, *more) for more in rest)


async def happen(referee: Referee, fact: Fact, *answers: Any) -> None:
    if (waiting := fact.effect(referee, *answers)) is not None:
        await waiting


async def apply(referee: Referee, reports: Sequence[Sequence[Any]]) -> None:
    """Make those of the script's reports that still fit the position."""
    for name, *answers in reports:
        if FACTS[name].legal(referee.data, referee.position, *answers):
            await happen(referee, FACTS[name], *answers)


async def report(teller: Referee) -> None:
    data = teller.data
    referee = Referee(data, teller.table, teller.faction)
    referee.begin("Report", "report", "4.1")
    options = {
        Option(f"fact:{name}", fact.label, note=fact.needs): possible(data, referee.position, fact)
        for name, fact in FACTS.items()
    }
    unborn = () if state.taken(referee.position, "poland_3") else _FREE_POLISH
    choice = await referee.choose(
        "choice",
        "What has happened on your board?",
        [*(option for option, can in options.items() if can), Option(DONE, "Nothing")],
        "fact",
        barred=lambda: [each for each, can in options.items() if not (can or each.id in unborn)],
        order=[each.id for each in options],
        usual_end=True,
    )
    if choice == DONE:
        return
    fact = FACTS[choice.removeprefix("fact:")]
    referee.begin(fact.label, choice, "4.1")
    answers: tuple[Any, ...] = ()
    for _ in fact.questions:
        named = (capital(data.names[each]) for each in answers if each in data.names)
        referee.title = " · ".join((fact.label, *named))
        answers += (await _particular(referee, fact, answers),)
    referee.title = fact.label
    referee.proclaim()
    await happen(referee, fact, *answers)


async def _particular(referee: Referee, fact: Fact, given: tuple[Any, ...]) -> Any:
    data = referee.data
    question = fact.questions[len(given)]
    prompt, values = question.prompt, question.answers(data)
    legal = {
        _option(data, v): v for v in values if possible(data, referee.position, fact, (*given, v))
    }
    kind: Kind = "number" if type(values[0]) is int else "choice"
    if any(option.space for option in legal):
        kind = "space"
    choice = await referee.choose(
        kind,
        prompt,
        list(legal),
        "particular",
        suggested=next(iter(legal)).id * (kind == "number" and len(legal) > _FEW_NUMBERS),
        chosen=tuple(each for each in given if each in data.board.by_id),
        why_not=partial(_why_not, data, fact, values, legal.values()) if kind == "space" else None,
    )
    return next(value for option, value in legal.items() if option.id == choice)


def _why_not(
    data: EmpiresData, fact: Fact, values: Sequence[Any], legal: Collection[Any], space: str
) -> str:
    if space in legal:
        return ""
    name = capital(data.names[space])
    if space in data.territories and values[0] in data.nations:
        return f"{name} is a territory. Click a nation, whose name is in capitals."
    if space in data.nations and values[0] in data.territories:
        return f"{name} is a nation. Click a territory, whose name is in italics."
    return f"You cannot choose {data.names[space]}. {fact.needs}"


def _option(data: EmpiresData, value: Any) -> Option:
    if isinstance(value, bool):
        return Option("yes", "Yes") if value else Option("no", "No")
    if isinstance(value, int):
        return Option(str(value), str(value))
    return Option(
        value, capital(_WORDS.get(value) or data.names[value]), value * (value in data.board.by_id)
    )
