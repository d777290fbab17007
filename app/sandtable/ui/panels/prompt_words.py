"""What the prompt bar says."""

from sandtable.core.decision import CHANCE, DONE, Decision
from sandtable.core.history import lines_of
from sandtable.core.log import seen_by
from sandtable.ui.art import style_of
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.gestures import MOVE, by_pile, by_space, invites_a_drag


def headline(controller: Controller) -> tuple[str, str]:
    """The small heading, and the sentence."""
    decision = controller.decision
    if controller.aside:
        return controller.aside.heading, controller.aside.sentence
    if decision is None:
        return "The game is over", controller.display.verdict
    if controller.waiting:
        return "" if controller.awaited else "Lesson", controller.waiting
    if decision.faction == CHANCE:
        return f"At your table  ·  {decision.title}", decision.prompt
    name = style_of(controller.game, decision.faction).name
    if controller.asking:
        who = controller.match.seats[decision.faction].name
        parts = ("For the bot" if controller.overruling else who, name, decision.title)
        return "  ·  ".join(filter(None, parts)), decision.prompt
    title = decision.title if controller.seen and decision.kind != "turn" else ""
    thinking = controller.thinker.busy
    parts = (name, title, "Thinking" if thinking else "Paused" * controller.paused)
    kicker = "  ·  ".join(filter(None, parts))
    match = controller.match
    beats = match.history[match.step_start : match.cursor]
    lines = reversed(list(seen_by(lines_of(beats), controller.viewer)))
    told = next((line.text for line in lines if line.style != "card"), "")
    if thinking and not told:
        return kicker, "The bot is thinking…"
    return kicker, told or ("The bots are paused." if controller.paused else "The bot is choosing…")


def directions(
    decision: Decision, controller: Controller, drags: dict[tuple[str, str], bool]
) -> str:
    """How to give the answers that have no button."""
    if (done := decision.option(DONE)) and done.leaves:
        stopping = f"If you stop here: {done.leaves[0].lower()}{done.leaves[1:]}"
        return stopping if len(decision.options) > 1 else done.leaves
    if decision.faction == CHANCE:
        die = decision.kind == "die"
        return "Click or type what you rolled." if die else "Say above which one you drew."
    spaces = controller.game.board.by_id
    if any(pile.place in spaces for pile in by_pile(decision)):
        if decision.purpose == MOVE:
            return "Click a lit piece, Shift-click for all, or drag a group."
        return "Click a lit piece, or Shift-click for all like it."
    hands = {box.id for box in controller.display.boxes if box.hand}
    if any(pile.place in hands for pile in by_pile(decision)):
        return "Click a lit card at the right, or a button."
    if not by_space(decision):
        return (
            "Click for one piece, or Shift-click for as many as allowed."
            if by_pile(decision)
            else ""
        )
    if (question := (decision.source, decision.prompt)) not in drags:
        drags[question] = invites_a_drag(controller.match.view())
    if drags[question]:
        return "Click a lit space, or just drag pieces to where they should go."
    return "Click a lit space."
