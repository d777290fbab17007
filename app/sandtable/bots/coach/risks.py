"""The main risk of a turn, from what went wrong when it was tried."""

from collections import defaultdict

from sandtable.bots.coach.appraisal import Appraisal
from sandtable.bots.judge import judge_of
from sandtable.bots.search.reasons import Account, Outcome, aims_of
from sandtable.bots.search.world import DOING_NOTHING, Reply
from sandtable.core.game import Game, side_of
from sandtable.core.position import Position
from sandtable.core.view import View
from sandtable.core.wording import capital

_OFTEN = 0.25
_REAL_HARM = 0.02


def main_risk(view: View, appraisal: Appraisal, account: Account) -> str:
    game, seat, trials = view.game, view.decision.faction, appraisal.trials
    dangers = [game.story.danger(game.view(trial.turn.end, seat), seat) for trial in trials]
    if (danger := max(dangers, key=dangers.count)) and 2 * dangers.count(danger) > len(trials):
        return danger
    if account.failures >= _OFTEN * len(trials):
        which = "its first aim" if len(account.aims) > 1 else "its aim"
        return f"It needs luck: it failed in {which} in {account.failures} of {len(trials)} tries."
    return _worst_reply(view, appraisal) or (
        f"The others' replies were played out {len(trials)} times, and none did you real harm."
    )


def on_a_known_card(game: Game, view: View, position: Position) -> bool:
    """Whether the current card of a guessed position is one that the seat can already see."""
    current = game.display(game.view(position, view.decision.faction)).cards[:1]
    return all(card in game.display(view.position).cards for card in current)


def _cost(game: Game, reply: Reply, seat: str) -> str:
    """Why a reply matters to the seat. Empty if it does no real harm."""
    old, new, judge = game.scores(reply.start), game.scores(reply.end), judge_of(game, reply.end)
    word = game.story.score_name
    if (loss := old[seat] - new[seat]) > 0:
        return f"That turn would take {loss} from your {word}."
    if (gain := new[reply.faction] - old[reply.faction]) > 0:
        return f"That turn would add {gain} to the {word} of {game.called(reply.faction)}."
    harm = judge.chances(reply.start)[seat] - judge.chances(reply.end)[seat]
    return "That would lower your chance to win." * (harm >= _REAL_HARM)


def _worst_reply(view: View, appraisal: Appraisal) -> str:
    """The kind of reply that did the most harm over all the trials. A pass is no risk."""
    game, seat, judge = view.game, view.decision.faction, judge_of(view.game, view.position)
    side = side_of(game, view.position, seat)
    kinds: dict[tuple[str, str], list[tuple[float, Reply]]] = defaultdict(list)
    for reply in (reply for trial in appraisal.trials for reply in trial.replies):
        acts = reply.choices and reply.choices[0][1].id not in DOING_NOTHING
        if acts and reply.faction not in side:
            harm = judge.worth(reply.start, seat) - judge.worth(reply.end, seat)
            kinds[reply.faction, game.turn_title(reply.choices)].append((harm, reply))
    for faction, title in sorted(kinds, key=lambda k: -sum(max(0, harm) for harm, _ in kinds[k])):
        _, reply = max(kinds[faction, title], key=lambda pair: pair[0])
        aims = aims_of(game, Outcome(reply.start, reply.end), faction, seat)
        if aims and "wait" not in aims and on_a_known_card(game, view, reply.start):
            if not (cost := _cost(game, reply, seat)):
                continue
            cards = game.display(game.view(reply.start, seat)).cards
            on = f" on the card “{cards[0].title}”" if cards else ""
            what = f"the {title}" if title.endswith("Event") else f"“{title}”"
            how = "" if game.secrets else f" play {what}{on} and"
            aim = next(iter(aims.values()))
            if reply.after_scoring and not game.story.in_scoring_round(reply.start):
                when = f"After the {game.story.scoring_round}"
                return f"{when}, {game.called(faction)} could{how} {aim}. {cost}"
            return f"{capital(game.called(faction))} could then{how} {aim}. {cost}"
    return ""
