"""A bot's card or priorities as sentences, in which each part can be changed from a list."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from sandtable.core.facts import Pick, Sentence
from sandtable.core.wording import capital
from sandtable.files.validation import plain
from sandtable.games.gandhi.arjuna import comparisons as words
from sandtable.games.gandhi.arjuna.measures import MEASURES
from sandtable.games.gandhi.arjuna.questions import QUESTIONS
from sandtable.games.gandhi.arjuna.tables import MOST_QUESTIONS
from sandtable.games.gandhi.factions import REPERTOIRES

Whole = Callable[[Any], Any]
"""Gives the whole card or column, with one part of it replaced."""
Parts = list[str | Pick]
_REMOVE = "Take this away"
_SOME_SPACES = {"count": words.SPACES, "where": ["protest"]}
_NUMBERS = range(51)


def _pick(
    text: str,
    question: str,
    answers: Callable[[], Mapping[str, Any]],
    whole: Whole,
    *,
    quiet: bool = False,
) -> Pick:
    return Pick(text, question, lambda: {capital(k): whole(v) for k, v in answers().items()}, quiet)


def _under(whole: Whole, node: Mapping[str, Any], key: str) -> Whole:
    return lambda value: whole({**node, key: value})


def _at(whole: Whole, items: Sequence[Any], index: int) -> Whole:
    """None takes the entry out."""
    return lambda new: whole([*items[:index], *[new] * (new is not None), *items[index + 1 :]])


def _tidy(node: Mapping[str, Any] | None) -> dict[str, Any]:
    """A file that was written by hand may spell its keys in any case."""
    return {plain(key): value for key, value in (node or {}).items()}


# Conditions on a space


@cache
def _conditions(*, ranking: bool) -> dict[str, str]:
    found = {"Compare two numbers in the space…": "cubes > activists"}
    for name, measure in MEASURES.items():
        counts = ranking and "{}" in measure.wording and name != "raj_control"
        for mode in ("", "not ", "most ", "fewest ")[: 4 if counts else 2]:
            found.setdefault(words.condition(mode + name, "").wording, mode + name)
    return found


def _condition(text: str, whole: Whole, more: Mapping[str, Any], *, ranking: bool) -> Parts:
    """`more` are other answers to offer, such as to take it away, each as the whole value."""

    def answers(own: Mapping[str, Any]) -> dict[str, Any]:
        return dict(more) | {capital(label): whole(value) for label, value in own.items()}

    def all_others() -> dict[str, Any]:
        return answers(_conditions(ranking=ranking))

    if not words.is_comparison(text):
        return [Pick(words.condition(text, "").wording, "Choose a condition", all_others)]
    left, test, right = text.split()
    left, right = plain(left), plain(right)
    terms = [*words.COUNTS, *words.TRACKS, *map(str, range(13))]
    return [
        Pick(
            words.space_words(left),
            "Choose what to count in the space",
            lambda: answers({words.space_words(t): f"{t} {test} {right}" for t in words.COUNTS}),
        ),
        _pick(
            words.TESTS[test].words,
            "Choose how to compare them",
            lambda: {each.words: f"{left} {sign} {right}" for sign, each in words.TESTS.items()},
            whole,
        ),
        _pick(
            words.space_words(right),
            "Choose what to compare it with",
            lambda: {words.space_words(term): f"{left} {test} {term}" for term in terms},
            whole,
        ),
    ]


def _adding(text: str, items: Sequence[str], whole: Whole, *, ranking: bool) -> Parts:
    if len(items) >= words.MOST_CONDITIONS:
        return []
    at_end = _at(whole, items, len(items))
    return [
        _pick(text, "Choose a condition", lambda: _conditions(ranking=ranking), at_end, quiet=True)
    ]


def column_sentences(value: Mapping[str, Any]) -> list[Sentence]:
    column, lines = _tidy(value), []
    for key, lead in (("only", "It takes a space only if:"), ("order", "It prefers a space if:")):
        items, whole = column.get(key, []), _under(lambda new: new, column, key)
        lines.append(Sentence(0, [lead]))
        for index, text in enumerate(items):
            more = {_REMOVE: _at(whole, items, index)(None)}
            for label, to in (("Move this up", index - 1), ("Move this down", index + 1)):
                if key == "order" and 0 <= to < len(items):
                    moved = [*items[:index], *items[index + 1 :]]
                    more[label] = whole([*moved[:to], text, *moved[to:]])
            parts = _condition(text, _at(whole, items, index), more, ranking=key == "order")
            lines.append(Sentence(1, [f"{index + 1}." if key == "order" else "•", *parts]))
        lines.append(
            Sentence(1, _adding("+ Add a condition", items, whole, ranking=key == "order"))
        )
    return lines


# A card's questions


def _amounts(now: Any) -> dict[str, Any]:
    """A count keeps its place and conditions, as far as they still make sense."""
    kept = _tidy(now) if isinstance(now, dict) else {}
    counts = {
        words.count_words(name): (kept if name in words.IN_BOXES else _on_map(kept))
        | {"count": name}
        for name in (words.SPACES, *words.COUNTS)
    }
    named = {amount.words: name for name, amount in words.AMOUNTS.items()}
    return counts | named | {str(number): number for number in _NUMBERS}


def _on_map(count: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in count.items() if key != "in"}


def _amount(value: Any, whole: Whole, more: Mapping[str, Any]) -> Parts:
    def answers() -> dict[str, Any]:
        return dict(more) | {capital(label): whole(new) for label, new in _amounts(value).items()}

    if not isinstance(value, dict):
        text = words.AMOUNTS[plain(value)].words if isinstance(value, str) else str(value)
        return [Pick(text, "Choose a number", answers)]
    count = _tidy(value)
    name, place = plain(count["count"]), plain(count.get("in", words.MAP))
    parts: Parts = [Pick(words.count_words(name), "Choose a number", answers)]
    if name in words.IN_BOXES:
        places = {text: {"count": name, "in": key} for key, text in words.PLACES.items()}
        parts.append(_pick(words.PLACES[place], "Choose where to count", lambda: places, whole))
    if place == words.MAP:
        tests, among = count.get("where", []), _under(whole, count, "where")
        for index, text in enumerate(tests):
            here = _at(among, tests, index)
            parts += ["and" if index else f"({words.COUNTING}"]
            parts += _condition(text, here, {_REMOVE: here(None)}, ranking=False)
        parts += _adding("+ and" if tests else "+ only in some spaces", tests, among, ranking=False)
        parts += [")"] * bool(tests)
    return parts


def _question_words(name: str) -> str:
    question = QUESTIONS[name]
    if not question.yes:
        return "always"
    return question.yes + " (as many as a die roll, or more)" * bool(question.rolls)


def _questions() -> dict[str, Any]:
    built = {
        "Count spaces that meet conditions…": {"left": _SOME_SPACES, "is": ">=", "right": 1},
        "Count pieces or markers…": {"left": {"count": "cubes"}, "is": ">=", "right": 6},
        "Compare a track or a score…": {"left": "restraint", "is": ">=", "right": 3},
        "Roll a die against a number…": {
            "left": "die",
            "is": "<=",
            "right": {"count": "troops", "in": "available"},
        },
    }
    return built | {_question_words(name): name for name in QUESTIONS}


def _question(value: Any, whole: Whole, more: Mapping[str, Any]) -> Parts:
    def others() -> dict[str, Any]:
        return dict(more) | {capital(label): whole(new) for label, new in _questions().items()}

    if not isinstance(value, dict):
        return [Pick(_question_words(plain(value)), "Choose a question", others)]
    asked = _tidy(value)
    tests = {test.words: sign for sign, test in words.TESTS.items()}
    return [
        *_amount(asked["left"], _under(whole, asked, "left"), {}),
        _pick(
            words.TESTS[asked["is"].strip()].words,
            "Choose how to compare them",
            lambda: tests,
            _under(whole, asked, "is"),
        ),
        *_amount(asked["right"], _under(whole, asked, "right"), {}),
        Pick("Another question…", "Choose a question", others, quiet=True),
    ]


# What a card says to do


def _specials(faction: str, side: Mapping[str, Any], key: str, whole: Whole) -> Parts:
    names = {each.id.removeprefix("sa:"): each.name for each in REPERTOIRES[faction].specials}
    chosen, here = [plain(name) for name in side.get(key, [])], _under(whole, side, key)
    # Negotiate is only ever taken first, before the Operation can use up its space.
    free = {
        text: name
        for name, text in names.items()
        if name not in chosen and (key, name) != ("then", "negotiate")
    }
    parts: Parts = []
    question = "Choose a Special Activity"
    for index, name in enumerate(chosen):
        parts += ["or"] * bool(index)
        parts.append(
            _pick(names[name], question, lambda: {_REMOVE: None} | free, _at(here, chosen, index))
        )
    if free:
        add = "+ or" if chosen else "+ Special Activity"
        parts.append(_pick(add, question, lambda: free, _at(here, chosen, len(chosen)), quiet=True))
    return parts


def _side(
    faction: str, value: Mapping[str, Any], whole: Whole, depth: int, lead: str
) -> Iterator[Sentence]:
    side = _tidy(value)
    if side.get("ask"):
        keep = {
            f"Drop this question, and keep what follows {key}": whole(side[key])
            for key in ("yes", "no")
        }
        yield Sentence(
            depth, [f"{lead} whether", *_question(side["ask"], _under(whole, side, "ask"), keep)]
        )
        for key in ("yes", "no"):
            branch = _tidy(side[key])
            opening = f"If {key}, ask" if branch.get("ask") else f"If {key}:"
            yield from _side(faction, branch, _under(whole, side, key), depth + 1, opening)
        return
    names = {each.id.removeprefix("op:"): each.name for each in REPERTOIRES[faction].operations}
    doing = {key: value for key, value in side.items() if key != "draw"}
    answers: dict[str, Any] = {text: doing | {"operation": name} for name, text in names.items()}
    answers["Draw another card"] = {"draw": True}
    if depth < MOST_QUESTIONS:
        answers["Ask a question first…"] = {"ask": "crisis", "yes": side, "no": side}
    text = "Draw another card" if side.get("draw") else names[plain(side["operation"])]
    yield Sentence(depth, [lead, _pick(text, "Choose what the bot does", lambda: answers, whole)])
    if not side.get("draw"):
        after = "If it took none, afterwards try" if side.get("first") else "Afterwards, try"
        yield Sentence(depth + 1, ["Beforehand, try", *_specials(faction, side, "first", whole)])
        yield Sentence(depth + 1, [after, *_specials(faction, side, "then", whole)])


def card_sentences(faction: str, name: str, value: Mapping[str, Any] | None) -> list[Sentence]:
    """None is a card that the faction does not have."""
    if value is None:
        first = REPERTOIRES[faction].operations[0].id.removeprefix("op:")
        new = {f"Add card {name}": {"applies": "always", "operation": first}}
        return [Sentence(0, [Pick(f"+ Add card {name}", "Add a card", lambda: new, quiet=True)])]
    card = _tidy(value)
    applies = card.pop("applies")
    top = _question(applies, lambda new: {"applies": new, **card}, {})
    lead = "Ask" if card.get("ask") else "Then:"
    remove = {f"Remove card {name}": None}
    return [
        Sentence(0, ["Use this card" + " if" * (applies != "always"), *top]),
        *_side(faction, card, lambda new: {"applies": applies, **new}, 0, lead),
        Sentence(0, [Pick("Remove this card…", "Remove the card?", lambda: remove, quiet=True)]),
    ]
