"""What a turn of a COIN game has achieved, read off the positions before and after it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from sandtable.coin import eligibility
from sandtable.coin.components import Kind, resources_of
from sandtable.coin.game import CoinGame
from sandtable.core.board import Space
from sandtable.core.position import Position
from sandtable.core.story import Aims
from sandtable.core.wording import counted, places


class Interests(NamedTuple):
    """What one faction wants of the map."""

    toward: int
    """1 if it wants Support, -1 if it wants Opposition, and 0 if neither."""
    control: str = ""
    """The Control that helps it, as `CoinGame.control` names it."""
    scoring: tuple[str, ...] = ()
    """The markers that add to its score."""
    helpful: tuple[str, ...] = ()
    harmful: tuple[str, ...] = ()
    ally: str = ""
    taking: str = "take Control of {}"
    """How to say that it brings that Control about."""


class _Turn(NamedTuple):
    game: CoinGame
    before: Position
    after: Position

    def gain(self, space: Space, kinds: Iterable[Kind]) -> int:
        old, new = self.before.counts[space.id], self.after.counts[space.id]
        return sum(new[kind.id] - old[kind.id] for kind in kinds)

    def income(self, faction: str) -> int:
        track = resources_of(faction)
        return self.after.tracks.get(track, 0) - self.before.tracks.get(track, 0)

    def where(self, sentence: str, test: Callable[[Space], object]) -> str:
        """Empty if no space passes. Otherwise it names them, the most populous first."""
        found = sorted(filter(test, self.game.board.spaces), key=lambda space: -space.value)
        return sentence.format(places(self.game.place_names[s.id] for s in found)) if found else ""

    def pieces(self, verb: str, kinds: list[Kind], sign: int, link: str) -> str:
        """Tells by how many these kinds have grown on the map, or with -1 shrunk, and where."""
        totals = Counter[str]()
        for kind in kinds:
            stock = kind.stock if any(k.id == kind.stock for k in kinds) else kind.id
            totals[stock] += sign * sum(self.gain(s, [kind]) for s in self.game.board.spaces)
        if not (totals := +totals):
            return ""
        changed = [k for k in kinds if k.id in totals or k.stock in totals]

        def change_in(space: Space) -> int:
            stocks = ((k for k in changed if each in (k.id, k.stock)) for each in totals)
            return sum(max(0, sign * self.gain(space, group)) for group in stocks)

        n, one_kind = totals.total(), self.game.kinds[min(totals)] if len(totals) == 1 else None
        if n != sum(map(change_in, self.game.board.spaces)):
            # Others have gone the opposite way elsewhere, so no one number would be right.
            what = one_kind.plural if one_kind else "pieces"
        else:
            what = one_kind.some(n) if one_kind else counted(n, "piece")
        return self.where(f"{verb} {what} {link} {{}}", change_in)


def aims(
    game: CoinGame,
    before: Position,
    after: Position,
    faction: str,
    wants: Interests,
    tracks: Mapping[str, str],
) -> Aims:
    """`tracks` names those that are worth a word when nothing on the map has changed."""
    turn, kinds = _Turn(game, before, after), game.kinds
    own = [kind for kind in kinds.values() if kind.faction == faction]
    theirs = [k for k in kinds.values() if k.faction not in ("", faction, wants.ally)]
    units, targets = ([k for k in each if not k.base and not k.leader] for each in (own, theirs))

    def shifted(space: Space) -> bool:
        return wants.toward * (after.tracks[space.id] - before.tracks[space.id]) > 0

    def taken(space: Space) -> bool:
        return game.control(before, space) != game.control(after, space) == wants.control

    def entered(space: Space) -> bool:
        return turn.gain(space, movers) > 0 and not taken(space)

    def freed(space: Space) -> bool:
        hostile = game.control(before, space) not in (None, wants.control)
        return hostile and game.control(after, space) is None

    def markers(verb: str, ids: Iterable[str], sign: int, link: str) -> Aims:
        return {f"{verb} {each}": turn.pieces(verb, [kinds[each]], sign, link) for each in ids}

    level = "Support" if wants.toward > 0 else "Opposition"
    placed = turn.pieces("place", units, 1, "in")
    income, aid = turn.income(faction), turn.income(wants.ally)
    movers = [kind for kind in own if not kind.base]
    passed = after.flags[eligibility.status_of(faction)] == eligibility.PASS
    return {
        **markers("place", wants.scoring, 1, "in"),
        "build": turn.pieces("build", [k for k in own if k.base], 1, "in"),
        "shift": turn.where(f"shift {{}} toward {level}", shifted),
        "control": turn.where(wants.taking, taken),
        "raze": turn.pieces("remove", [k for k in theirs if k.base], -1, "from"),
        **markers("remove", wants.harmful, -1, "from"),
        "free": turn.where("break the enemy's Control of {}", freed),
        "remove": turn.pieces("remove", targets, -1, "from"),
        **markers("place", wants.helpful, 1, "in"),
        "place": placed,
        "move": "" if placed else turn.where("move pieces to {}", entered),
        "expose": turn.where(
            "make enemy pieces Active in {}",
            lambda s: turn.gain(s, (k for k in theirs if k.reverse_of)) > 0,
        ),
        "hide": turn.where(
            "go Underground in {}",
            lambda s: turn.gain(s, (k for k in own if k.reverse_of)) < 0 == turn.gain(s, own),
        ),
        "wait": "stay Eligible for the next card" * passed,
        "aid": f"give {game.names[wants.ally]} {counted(aid, 'Resource')}" if aid > 0 else "",
        "income": f"gain {counted(income, 'Resource')}" * (income > 0),
        **{
            track: f"{'raise' if new > old else 'lower'} {name} from {old} to {new}"
            for track, name in tracks.items()
            if (old := before.tracks[track]) != (new := after.tracks[track])
        },
    }
