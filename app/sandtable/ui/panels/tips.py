"""The hover cards of spaces, pieces and options."""

from sandtable.core.decision import CHANCE, DONE, END_TURN, Option
from sandtable.core.game import Game
from sandtable.core.wording import listed
from sandtable.files.changes import reworded
from sandtable.session.piles import Pile, by_pile, by_space, next_spaces
from sandtable.session.preview import things_in
from sandtable.ui.basics.art import art
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.drawing import Entry, Tip
from sandtable.ui.widgets.terms import terms_in


def space_tip(controller: Controller, space: str, thing: str = "") -> Tip:
    """A space with all that is in it. `thing` is the piece or marker under the mouse, if any."""
    game, shown = controller.game, controller.display.spaces[space]
    entries = [Entry(label, value) for label, value in shown.facts]
    lone = [marker for marker in shown.markers if marker.n == 1]
    entries += [
        Entry(each.name, "" if each in lone else str(each.n), art(game, each.art))
        for each in things_in(shown).values()
    ]
    helps = {marker.id: f"{marker.name}: {marker.help}" for marker in shown.markers if marker.help}
    helps |= {stack.kind: f"{stack.name}: {stack.help}" for stack in shown.stacks if stack.help}
    tip = Tip(shown.name, shown.subtitle, entries, helps.get(thing, shown.help))
    paragraphs = reworded(game, tip.text), _neighbours(game, space), _sound(game, shown.name)
    tip = tip._replace(text="\n\n".join(filter(None, paragraphs)))
    if (asking := controller.asking) is None:
        return tip
    picks = by_pile(asking.options).get(Pile(space, thing), [])
    option = picks[0] if len(picks) == 1 else by_space(asking.options).get(space)
    closing = option is None
    if (option := option or next_spaces(asking).get(space)) is None:
        return tip
    tip = _with_preview(controller, tip, option, closing)
    # The card has grown, so it leaves out the general help and whatever the preview repeats.
    told = {entry.picture or entry.label for entry in tip.outcome}
    return tip._replace(
        entries=[entry for entry in entries if (entry.picture or entry.label) not in told],
        text=reworded(game, helps.get(thing, "")) or _neighbours(game, space),
        then=f"{option.note} {tip.then}".strip(),
    )


def _sound(game: Game, name: str) -> str:
    spoken = (term for _, term in terms_in(game, name) if term.spoken)
    return " ".join(f"{term.name} is pronounced {term.meaning}." for term in spoken)


def _neighbours(game: Game, space: str) -> str:
    """Hexes have no names worth listing, and their neighbours are plain to see."""
    near = game.board.neighbours(game.board[space]) if space in game.board.by_id else ()
    if not near or space.isdecimal():
        return ""
    return f"Next to {listed(sorted(each.name for each in near))}."


def option_tip(controller: Controller, option: Option, closing: bool = False) -> Tip | None:
    asking = controller.asking
    if asking is None or asking.purpose == END_TURN or asking.faction == CHANCE:
        return None
    if (asking.following if closing and asking.following else asking).option(option.id) is None:
        return Tip(option.label, "You cannot choose this now", text=option.note)
    text = reworded(controller.game, "\n".join(filter(None, (option.note, option.leaves))))
    tip = Tip(option.label, f"Rule {option.rule}" if option.rule else "", text=text)
    tip = _with_preview(controller, tip, option, closing)
    return tip if tip.text or tip.outcome or tip.then else None


def _with_preview(controller: Controller, tip: Tip, option: Option, closing: bool) -> Tip:
    if (seen := controller.preview(option.id, closing)) is None:
        return tip
    outcome = [Entry(each.what, each.how, art(controller.game, each.art)) for each in seen.changes]
    done = controller.asking.option(DONE) if closing and controller.asking else None
    first = f"This first answers “{done.label}” for you. " if done else ""
    return tip._replace(outcome=outcome, then=first + seen.then)
