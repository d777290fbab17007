"""What an answer would do, read off a trial of it."""

from collections.abc import Iterator
from typing import NamedTuple

from sandtable.core.decision import CHANCE, END_TURN, Decision
from sandtable.core.display import Display, Marker, SpaceDisplay, Stack
from sandtable.core.step import Step
from sandtable.core.view import View
from sandtable.core.wording import MINUS
from sandtable.session.gestures import Answers, achieves_nothing, tried

_MOST_SPACES = 4
_IDLE = "Nothing would change in this space."


class Change(NamedTuple):
    what: str
    how: str
    art: str = ""


class Preview(NamedTuple):
    changes: tuple[Change, ...]
    then: str
    """What would be asked next."""


def preview(view: View, before: Display, answers: Answers, *, skipping: bool) -> Preview:
    """The trial stops at chance, so it gives away no roll and no card."""
    game, step = view.game, tried(view, answers, skipping=skipping)
    asked = tried(view, answers[:-1], skipping=False).decision if answers[1:] else view.decision
    option = asked.option(answers[-1]) if asked else None
    assert option is not None
    after = game.display(game.view(step.position, view.decision.faction))
    styles = {style.id: style for style in game.about.factions}
    pairs = list(zip(before.factions, after.factions, strict=True))
    changes = [Change("Cost", str(option.cost), "resources")] if option.cost else []
    for old, new in pairs:
        if old.resources != new.resources:
            whose = "Your" if old.id == view.decision.faction else styles[old.id].short
            how = _arrow(old.resources, new.resources)
            changes.append(Change(f"{whose} {game.about.currency}", how, "resources"))
    changes += _on_the_map(before, after, option.space or option.origin)
    changes += [
        Change(old.name, _arrow(old.value, new.value))
        for old, new in zip(before.tracks, after.tracks, strict=True)
        if old.value != new.value
    ]
    changes += [
        Change(f"{styles[old.id].short} score", _arrow(old.score, new.score), styles[old.id].emblem)
        for old, new in pairs
        if old.score != new.score and not old.defends
    ]
    idle = option.space and achieves_nothing(view, answers)
    return Preview(tuple(changes), _IDLE if idle else _then(view, step))


def _on_the_map(before: Display, after: Display, subject: str) -> Iterator[Change]:
    changed = [space for space, shown in after.spaces.items() if shown != before.spaces[space]]
    changed.sort(key=lambda space: space != subject)
    for space in changed[:_MOST_SPACES]:
        old, new = before.spaces[space], after.spaces[space]
        where = "" if space == subject else f"{new.name}: "
        # When a pile moves, its strength says more than a row for each counter at each end.
        if len(changed) > 1 and (old.pile_label or new.pile_label):
            old, new = old._replace(stacks=()), new._replace(stacks=())
        for change in _in_space(old, new):
            yield change._replace(what=where + change.what)
    if (more := len(changed) - _MOST_SPACES) > 0:
        yield Change("More spaces that change", str(more))


def _in_space(old: SpaceDisplay, new: SpaceDisplay) -> Iterator[Change]:
    was, now = dict(old.facts), dict(new.facts)
    for label in was | now:
        if was.get(label) != now.get(label):
            yield Change(label, _arrow(was.get(label, "none"), now.get(label, "none")))
    had, has = things_in(old), things_in(new)
    for art, thing in (had | has).items():
        counts = [things[art].n if art in things else 0 for things in (had, has)]
        if counts[0] != counts[1]:
            yield Change(thing.name, _arrow(*counts), art)


def things_in(space: SpaceDisplay) -> dict[str, Marker | Stack]:
    """A space's pieces, and the markers that its facts do not already tell of, by their art."""
    stated = {word for fact in space.facts for word in fact}
    stated |= {" ".join(words) for fact in space.facts for words in (fact, fact[::-1])}
    things: list[Marker | Stack] = [each for each in space.markers if each.name not in stated]
    things += space.stacks
    return {thing.art: thing for thing in things}


def _then(view: View, step: Step) -> str:
    asked, now = step.decision, view.decision
    if asked is None or asked.purpose == END_TURN or _question(asked) == _question(now):
        return ""
    if asked.faction == CHANCE:
        return "Then a die is rolled." if asked.kind == "die" else "Then a card is revealed."
    if view.game.secrets and asked.faction != now.faction:
        return ""
    return (
        f"You are then asked: {asked.prompt}"
        if asked.faction == now.faction
        else f"Then {view.game.called(asked.faction)} must answer."
    )


def _question(decision: Decision) -> object:
    return decision.faction, decision.kind, decision.source, decision.purpose, decision.place


def _arrow(old: object, new: object) -> str:
    return " → ".join(
        str(each).replace("-", MINUS) if isinstance(each, int) else str(each) for each in (old, new)
    )
