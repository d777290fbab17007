"""The facts of a game that an owner can compare with their box, and change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from sandtable.core.edition import HOUSE_RULES, SHIPPED, Edition
from sandtable.core.wording import listed

Value = TypeVar("Value")
Kind = Literal["number", "yes_no", "text", "choice", "several", "order", "border"]
Says = Callable[[Value], Sequence[str]]
Reader = Callable[[str], Any]
"""Gives the value at a place in a game's data, or None."""


@dataclass(frozen=True, slots=True)
class Fact:
    """One value in a game's data."""

    place: str
    label: str
    """What to call it among the other facts of its check: `Delhi`."""
    kind: Kind = "number"
    name: str = ""
    """What to call it alone, if not by its check's title and its label: `Population of Delhi`."""
    low: int = 0
    high: int = 99
    """The ends of a number. For `several`, `low` is how few may be chosen."""
    choices: Mapping[Any, str] = field(default_factory=dict)
    absent: Any = None
    """What it is when the data leaves it out."""
    art: str = ""
    spaces: tuple[str, ...] = ()
    """The space that it belongs to, or the two sides of a border."""
    stated: bool = False
    """Whether a source states it, so that an owner need not check it."""
    rule: str = ""
    says: Callable[[Any], Sequence[str]] = lambda value: ()
    """For a value, the phrases that give it in the rules reference, the aids and the prompts."""
    on_map: Literal["", "figure", "slots", "note", "key"] = ""
    """What a change outdates on the map: a space's figure or slots, something else, or the key."""
    note: Callable[[Any], str] = str
    follower: str = ""
    """The place of another value that changes with it, as long as the two are equal."""
    stock: str = ""
    """The stock of pieces that it counts, if it is a number of pieces in the box."""
    rival: str = ""
    """For `several`, the place of another list, from which whatever is chosen here is taken."""

    def read(self, value_at: Reader) -> Any:
        value = value_at(self.place)
        return self.absent if value is None else value

    def words(self, value: Any) -> str:
        if self.kind == "border":
            return "next to each other" if value else "not next to each other"
        if self.kind == "yes_no":
            return "yes" if value else "no"
        if self.kind in ("several", "order"):
            names = [self.choices.get(each, str(each)) for each in value or ()]
            return (listed(names) if self.kind == "several" else ", ".join(names)) or "none"
        if self.kind == "choice":
            return self.choices.get(value, str(value))
        return "none" if value in (None, "") else str(value)


class Pick(NamedTuple):
    """Some words of a sentence that can be changed by choosing from a list."""

    words: str
    question: str
    answers: Callable[[], Mapping[str, Any]]
    """By each answer's words, the whole value that the check's `place` would then have."""
    quiet: bool = False
    """Whether it adds something, and so is not yet part of the sentence."""


class Sentence(NamedTuple):
    depth: int
    parts: Sequence[str | Pick]


@dataclass(frozen=True, slots=True)
class Check:
    """One step of the guided pass: a few facts that are found together in the box."""

    id: str
    topic: str
    title: str
    note: str
    """Where to look, and how we came by our values."""
    facts: Sequence[Fact] = ()
    spaces: tuple[str, ...] = ()
    """What to point at on the map."""
    scenario: str = ""
    """The set-up that the map shows."""
    by_space: bool = False
    """Whether a space's facts are shown only when it is clicked."""
    card: str = ""
    """The key of the card to show."""
    place: str = ""
    sentences: Callable[[Any], Sequence[Sentence]] | None = None
    """For a bot's card or priorities, which are corrected whole: the value at `place` in words."""
    spare: bool = False
    """Whether it only offers to add something, and so needs no confirming."""

    @property
    def stated(self) -> bool:
        return self.sentences is None and all(fact.stated for fact in self.facts)


class Trial(NamedTuple):
    """What a bot's card or priorities do in a position."""

    outcome: str
    working: tuple[str, ...]
    spaces: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class HouseRule(Generic[Value]):
    """A rule that we deduced or chose, and that is a number or a simple choice."""

    id: str
    rule: str
    name: str
    shipped: Value
    low: int = 0
    high: int = 20
    choices: Mapping[str, str] = field(default_factory=dict)
    says: Callable[[Value], Sequence[str]] = lambda value: ()
    stated: bool = False
    is_order: bool = False

    @property
    def kind(self) -> Kind:
        if isinstance(self.shipped, bool):
            return "yes_no"
        if isinstance(self.shipped, int):
            return "number"
        if isinstance(self.shipped, str):
            return "choice"
        return "order" if self.is_order else "several"

    def fact(self, label: str = "") -> Fact:
        return Fact(
            f"{HOUSE_RULES}.{self.id}",
            label or self.name,
            self.kind,
            self.name,
            self.low,
            self.high,
            self.choices,
            stated=self.stated,
            rule=self.rule,
            says=self.says,
        )


def instead(shipped: Value, *pairs: tuple[str, Callable[[Value], str] | str]) -> Says[Value]:
    """For `says`: each pair is a phrase as we wrote it, and what it becomes for another value."""
    return lambda value: [
        old if value == shipped else new if isinstance(new, str) else new(value)
        for old, new in pairs
    ]


class House:
    """The value of each house rule in one edition."""

    def __init__(self, edition: Edition = SHIPPED) -> None:
        self.changed = edition.within(HOUSE_RULES)

    def __getitem__(self, rule: HouseRule[Value]) -> Value:
        return cast("Value", self.changed.get(rule.id, rule.shipped))
