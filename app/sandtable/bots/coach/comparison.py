"""Why one turn was better than another, from what each led to in the same worlds."""

from collections.abc import Callable, Iterable, Iterator
from statistics import fmean

from sandtable.bots.coach.appraisal import Appraisal
from sandtable.bots.search.reasons import Account
from sandtable.core.game import side_of
from sandtable.core.position import Position
from sandtable.core.view import View
from sandtable.core.wording import listed

_MOST_DIFFERENCES = 2
_NO_PLAIN_REASON = (
    "Both score much the same, but the search bot rates the better turn's position higher."
)


def why_better(view: View, better: Appraisal, played: Appraisal, ours: Account) -> str:
    """`ours` is the account of the better turn."""
    game, seat = view.game, view.decision.faction
    theirs = Account(game, seat, seat, played.outcomes())
    more = [text for key, text in ours.aims.items() if theirs.aims.get(key) != text]
    missed = [text for key, text in ours.aims.items() if key not in theirs.aims] or more
    subject = "it" if missed else "the better turn"
    sentences = [f"The better turn would {missed[0]}."] if missed else []
    if differences := list(_differences(view, better, played))[:_MOST_DIFFERENCES]:
        sentences.append(f"After the replies, {subject} leaves {listed(differences)}.")
    return " ".join(sentences) or _NO_PLAIN_REASON


def _differences(view: View, better: Appraisal, played: Appraisal) -> Iterator[str]:
    """Each is an average over the trials, once the others have replied."""
    game, seat = view.game, view.decision.faction
    side = side_of(game, view.position, seat)

    def gap(figure: Callable[[Position], int]) -> int:
        ours, theirs = (fmean(figure(t.end) for t in each.trials) for each in (better, played))
        return round(ours - theirs)

    def score_gap(factions: Iterable[str]) -> int:
        return gap(lambda end: sum(map(game.scores(end).__getitem__, factions)))

    if (own := score_gap(side if game.cooperative else [seat])) > 0:
        yield f"your {game.story.score_name} about {own} higher"
    rivals = {f: score_gap([f]) for f in game.seated(view.position) if f not in side}
    if rivals and rivals[rival := min(rivals, key=rivals.__getitem__)] < 0:
        yield f"the {game.story.score_name} of {game.called(rival)} about {-rivals[rival]} lower"
    ours, theirs = (game.purse(each.trials[0].turn.end, seat) for each in (better, played))
    if ours and theirs and ours.n > theirs.n:
        yield f"your {ours.name} at {ours.n} and not {theirs.n}"
