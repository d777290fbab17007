"""What the prompt bar says."""

from sandtable.core.decision import CHANCE, DONE
from sandtable.session.frames import Prompt
from sandtable.session.piles import MOVE, by_pile, by_space
from sandtable.ui.play.controller import Controller


def headline(controller: Controller) -> tuple[str, str]:
    """The small heading, and the sentence."""
    status, prompt = controller.status, controller.seen
    if controller.mode:
        return controller.mode.heading, controller.mode.sentence
    if controller.over:
        return "The game is over", controller.display.verdict
    if controller.waiting:
        return "" if controller.awaited else "Lesson", controller.waiting
    if prompt and prompt.faction == CHANCE:
        return f"At your table  ·  {prompt.title}", prompt.text
    name = controller.game.about.faction(status.asked).name
    if prompt and controller.asking:
        who = status.seats[prompt.faction].name
        parts = ("For the bot" if controller.overruling else who, name, prompt.title)
        return "  ·  ".join(filter(None, parts)), prompt.text
    title = prompt.title if prompt and prompt.kind != "turn" else ""
    thinking = controller.thinking
    parts = (name, title, "Thinking" if thinking else "Paused" * controller.paused)
    kicker = "  ·  ".join(filter(None, parts))
    log = reversed(controller.session.log(controller.viewer, status.turn_start))
    told = next((entry.line.text for entry in log if entry.line.style != "card"), "")
    if thinking and not told:
        return kicker, "The bot is thinking…"
    return kicker, told or ("The bots are paused." if controller.paused else "The bot is choosing…")


def directions(prompt: Prompt, controller: Controller) -> str:
    """How to give the answers that have no button."""
    if (done := prompt.option(DONE)) and done.leaves:
        stopping = f"If you stop here: {done.leaves[0].lower()}{done.leaves[1:]}"
        return stopping if len(prompt.options) > 1 else done.leaves
    if prompt.faction == CHANCE:
        die = prompt.kind == "die"
        return "Click or type what you rolled." if die else "Say above which one you drew."
    spaces = controller.game.board.by_id
    if any(pile.place in spaces for pile in by_pile(prompt.options)):
        if prompt.purpose == MOVE:
            return "Click a lit piece, Shift-click for all, or drag a group."
        return "Click a lit piece, or Shift-click for all like it."
    hands = {box.id for box in controller.display.boxes if box.hand}
    if any(pile.place in hands for pile in by_pile(prompt.options)):
        return "Click a lit card at the right, or a button."
    if not by_space(prompt.options):
        return (
            "Click for one piece, or Shift-click for as many as allowed."
            if by_pile(prompt.options)
            else ""
        )
    if prompt.invites_a_drag:
        return "Click a lit space, or just drag pieces to where they should go."
    return "Click a lit space."
