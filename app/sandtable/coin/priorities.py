"""Choosing a space by a list of priorities, which is also the explanation of the choice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from sandtable.core.board import Space
from sandtable.files.validation import resolve

Context = TypeVar("Context")
_MOST_NAMED = 8
NO_PREFERENCE = "nothing sets the choices apart, so it picks at random"


@dataclass(frozen=True, slots=True)
class Measure(Generic[Context]):
    """Something true or countable about a space, and how a bot says so."""

    wording: str
    """A clause: `it is a City`. In `it has {}cubes`, the braces take `no ` or `the most `."""
    of: Callable[[Context, Space], float]
    opposite: str = ""
    """The clause for its absence, where `no` will not do."""
    least: str = "fewest"
    """The word for the lowest of it."""


@dataclass(frozen=True, slots=True)
class Priority(Generic[Context]):
    wording: str
    keep: Callable[[Context, Sequence[Space]], list[Space]]


def priority(text: str, measures: Mapping[str, Measure[Context]], where: str) -> Priority[Context]:
    """Read `protest`, `not protest`, `most cubes` or `fewest cubes`."""
    mode, _, name = text.rpartition(" ")
    mode = mode and resolve(mode, ("not", "most", "fewest"), where, "word")
    measure = measures[resolve(name, measures, where, "condition")]
    return {"": having, "not": lacking, "most": most, "fewest": fewest}[mode](measure)


def having(measure: Measure[Context]) -> Priority[Context]:
    of = measure.of
    return Priority(
        measure.wording.format(""), lambda on, spaces: [s for s in spaces if of(on, s) > 0]
    )


def lacking(measure: Measure[Context]) -> Priority[Context]:
    of, wording = measure.of, measure.opposite or _filled(measure, "no", "it is not true that {}")
    return Priority(wording, lambda on, spaces: [s for s in spaces if of(on, s) <= 0])


def _filled(measure: Measure[Context], word: str, otherwise: str) -> str:
    if "{}" in measure.wording:
        return measure.wording.format(f"{word} ")
    return otherwise.format(measure.wording)


def most(measure: Measure[Context], word: str = "most") -> Priority[Context]:
    return _extreme(measure, max, word)


def fewest(measure: Measure[Context], word: str = "") -> Priority[Context]:
    return _extreme(measure, min, word or measure.least)


def _extreme(
    measure: Measure[Context], extreme: Callable[[list[float]], float], word: str
) -> Priority[Context]:
    of = measure.of

    def keep(context: Context, spaces: Sequence[Space]) -> list[Space]:
        values = [of(context, space) for space in spaces]
        best = extreme(values)
        return [space for space, value in zip(spaces, values, strict=True) if value == best]

    return Priority(
        _filled(
            measure,
            f"the {word}",
            f"it ranks {'first' if extreme is max else 'last'} by whether {{}}",
        ),
        keep,
    )


class Ranking(NamedTuple):
    space: Space | None
    reason: str
    working: tuple[str, ...]
    grounds: tuple[str, ...] = ()
    """The wording of the priorities that decided."""
    tied: bool = False


@dataclass(frozen=True, slots=True)
class Column(Generic[Context]):
    """A space is wanted if it meets all of `only`; `order` then picks among those."""

    only: tuple[Priority[Context], ...]
    order: tuple[Priority[Context], ...]

    def wanted(self, context: Context, spaces: Sequence[Space]) -> Sequence[Space]:
        for each in self.only:
            spaces = spaces and each.keep(context, spaces)
        return spaces

    def in_words(self) -> list[str]:
        """Markdown lines for a guide: what is required, and then the numbered preferences."""
        needs = clauses([each.wording for each in self.only])
        lines = [f"It takes a space only if {needs}.", ""] if needs else []
        if not self.order:
            return [*lines, "It picks at random among the spaces that will do.", ""]
        likes = (f"{number}. {each.wording}" for number, each in enumerate(self.order, 1))
        return [*lines, "It prefers a space if:", "", *likes, ""]

    def pick(
        self,
        context: Context,
        spaces: Sequence[Space],
        break_tie: Callable[[Sequence[Space]], Space],
        *,
        may_decline: bool,
    ) -> Space | None:
        """The space that `rank` gives, without the explanation."""
        for each in self.only:
            kept = each.keep(context, spaces)
            if not kept and may_decline:
                return None
            spaces = kept or spaces
        for each in self.order:
            if len(spaces) == 1:
                break
            spaces = each.keep(context, spaces) or spaces
        return break_tie(spaces) if len(spaces) > 1 else spaces[0]

    def rank(
        self,
        context: Context,
        spaces: Sequence[Space],
        break_tie: Callable[[Sequence[Space]], Space],
        *,
        may_decline: bool,
    ) -> Ranking:
        """Go down the column, keeping the spaces that meet each line unless none does."""
        working = [f"The bot could choose {'from ' * (len(spaces) > 1)}{_names(spaces)}."]
        requirements, preferences = list[str](), list[str]()
        for number, each in enumerate((*self.only, *self.order)):
            required = number < len(self.only)
            if len(spaces) == 1 and not required:
                break
            kept = each.keep(context, spaces)
            heading = (
                f"The bot {'takes a space only' if required else 'prefers a space'} if "
                f"{each.wording}"
            )
            if not kept and required and may_decline:
                working.append(f"{heading}. No space is like that.")
                return Ranking(
                    None,
                    f"the bot takes a space only if {each.wording}, and none is left",
                    tuple(working),
                )
            if len(kept) == len(spaces) or not kept:
                working.append(f"{heading}. {'All are' if kept else 'None is'} like that.")
                continue
            working.append(f"{heading}. That leaves {_names(kept)}.")
            (requirements if required else preferences).append(each.wording)
            spaces = kept
        chosen = spaces[0]
        if len(spaces) > 1:
            chosen = break_tie(spaces)
            working.append(
                f"It picked {chosen.name} at random from the {len(spaces)} that were left."
            )
        fallback = NO_PREFERENCE if len(spaces) > 1 else "it is the only suitable space"
        grounds, tied = tuple(preferences[-3:] or requirements), len(spaces) > 1
        return Ranking(chosen, clauses(grounds) or fallback, tuple(working), grounds, tied)


def clauses(parts: Sequence[str]) -> str:
    """`A`, `A, and B` or `A, B, and C`."""
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def _names(spaces: Sequence[Space]) -> str:
    if len(spaces) > _MOST_NAMED:
        return f"{len(spaces)} spaces"
    return ", ".join([space.name for space in spaces])
