"""A nation's options and the possible reports as cards, and whether any is worth a look."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from sandtable.core.decision import OptionCard, Term
from sandtable.core.position import Position
from sandtable.core.wording import capital, listed, signed
from sandtable.games.empires import legality, odds, state, wording
from sandtable.games.empires.data import PARTISANS, EmpiresData
from sandtable.games.empires.data_format import Battle, Factor, Policy
from sandtable.games.empires.facts import FACTS
from sandtable.games.empires.pictures import picture_of
from sandtable.games.empires.reporting import possible

_THEMES = {"aid": "Aid", "declaration": "War", "attack": "War"}
_PLACES = {
    "britain_1": ("suez",),
    "britain_2": ("gibraltar",),
    "britain_3": ("east_indies",),
    "britain_8": ("germany", "usa"),
    "britain_10": ("burma_road",),
    "britain_11": ("germany", "berlin"),
    "france_10": ("france", "free_france"),
    "free_france_6": ("france", "paris"),
    "poland_3": ("poland", "romania", "london", "paris"),
    "poland_4": ("poland",),
    "poland_5": ("warsaw", "poland"),
    "russia_1": ("germany", "eastern_poland", "estonia", "latvia", "lithuania", "bessarabia"),
    "russia_2": ("japan",),
    "russia_7": ("mongolia",),
    "russia_9": ("xing", "china_communist"),
    "russia_10": ("bulgaria",),
    "china_nationalist_2": ("indochina",),
    "china_nationalist_5": ("britain", "burma_road"),
    "china_nationalist_6": ("china_communist",),
    "china_communist_5": ("china_nationalist",),
}
"""What an option concerns besides its targets."""
_REPORTS_ON_A_PLACE = (
    ("declaration", "Declares war", "guns", "{} declares war. Then click its new enemy."),
    ("joins_axis", "Joins the Axis", "treaty", "{} joins the Axis."),
    ("liberation", "Is freed", "volunteers", "{} is freed from its conqueror."),
    ("landing", "British landing", "landing", "The British take this coast from the sea."),
    ("handover", "Changes sides", "rising", "{} changes sides. Then click its new owner."),
    ("peace", "Makes peace", "treaty", "{} makes peace with one of its enemies."),
)
_REPORTS_AT = {
    "france": ("vichy",),
    "east_indies": ("japan_occupies_indies",),
    "usa": ("axis_shift", "us_enters"),
    "yugoslavia": ("partisans",),
    "bulgaria": ("borders_bulgaria",),
    "poland": ("poles_escape", "partisan_escapes", "free_polish_built", "free_polish_lost"),
    "warsaw": ("warsaw_partisans",),
    "berlin": ("city_bombed",),
    "japan": ("border_losses",),
}


def cards(
    data: EmpiresData, position: Position, sheet: Sequence[tuple[Policy, str]]
) -> list[OptionCard]:
    """`sheet` has each of a nation's options, and why it is barred if it is."""
    found = [_card(data, position, policy) for policy, _ in sheet]
    found.sort(key=lambda card: ("Aid", "Measures", "War").index(card.group))
    if sum(card.group == "Aid" for card in found) == 1:
        # The first theme is the one shown, and a lone card would hide all of Russia's measures.
        found = [c if c.group == "War" else c._replace(group="Aid, measures") for c in found]
    return found if position.tracks[state.SCRIPTED] else found + report_cards(data, position)


def _card(data: EmpiresData, position: Position, policy: Policy) -> OptionCard:
    success, live = legality.success_on(position, policy), legality.moves_us_entry(position, policy)
    cost = f"{'Host pays ' * bool(policy.payer)}{policy.cost}" if policy.cost else "Free"
    percent = policy.chance * (success if policy.when == "success" else 10)
    chance = f" ({percent}%)" * (percent < 100)
    terms = (
        Term("Cost", f"1 to {_most(data, position, policy)}" if policy.limits else cost),
        Term("Works", f"{success}0%" if success else "Always"),
        Term("US Entry", signed(policy.shift) + chance if live else "None", policy.shift * live),
        _points(position, policy),
    )
    named = policy.targets or policy.limits
    targets = named or legality.targets(data, position, policy) * (policy.kind == "declaration")
    places = ("yugoslavia" if each == PARTISANS else each for each in targets)
    return OptionCard(
        f"option:{policy.id}",
        _THEMES.get(policy.kind, "Measures"),
        policy.label,
        picture_of(policy),
        terms,
        _remark(data, position, policy),
        tuple(dict.fromkeys((*places, *_PLACES.get(policy.id, ())))),
        badge=next(iter(named), ""),
    )


def _most(data: EmpiresData, position: Position, policy: Policy) -> int:
    """What can still be sent or, if nothing can, the printed limit."""
    open_to = legality.targets(data, position, policy)
    left = max((legality.most_aid(data, position, policy, to) for to in open_to), default=0)
    return left or max(policy.limits.values())


def _outcomes(position: Position, policy: Policy) -> list[tuple[int, float]]:
    """The points that it may score at once, each with its chance."""
    works = (legality.success_on(position, policy) or 10) / 10
    moves = policy.chance / 10 * legality.moves_us_entry(position, policy)
    found = []
    failure = (0, 1 - works, 0 if policy.when == "success" else moves)
    for own, likely, sways in ((policy.effort, works, moves), failure):
        found += [(own + state.POINTS_A_SHIFT * policy.shift, likely * sways)]
        found += [(own, likely * (1 - sways))]
    return [(points, chance) for points, chance in found if chance]


def _points(position: Position, policy: Policy) -> Term:
    """All that it scores at once, the points for moving US Entry included."""
    points = sorted({points for points, _ in _outcomes(position, policy)})
    joint = " or " if len(points) == 2 else " to "
    text = joint.join(map(signed, dict.fromkeys((points[0], points[-1]))))
    return Term("Points", text, points[0] + points[-1])


def _bearings(data: EmpiresData, position: Position, policy: Policy) -> list[tuple[Battle, Factor]]:
    """The battles still to come whose odds an option would change, the earliest first."""
    turn, factors = position.tracks[state.TURN], _factors_of(data, policy.id)
    if not factors:
        return []
    ahead = [*odds.pending(data, position), *(b for b in data.history.battles if b.turn > turn)]
    return [
        (battle, factors[name])
        for battle in ahead
        for name in battle.factors
        if name in factors and not state.is_true(position, factors[name].test)
    ]


@lru_cache(maxsize=256)
def _factors_of(data: EmpiresData, option: str) -> dict[str, Factor]:
    return {name: each for name, each in data.history.factors.items() if each.option == option}


def _remark(data: EmpiresData, position: Position, policy: Policy) -> str:
    if not position.tracks[state.SCRIPTED]:
        return ""
    if not data.battles:
        lasting = "Scores 1 a turn while it hurts the Axis." * bool(policy.effort_per_turn)
        return "Scores 1 for each 10 that arrive." if policy.limits else lasting
    if policy.limits:
        fought = (odds.fought_by(data, position, to) for to in policy.limits)
        battle = next(filter(None, fought), None)
        return (
            f"Its battle gains 10% for every {battle.step}."
            if battle
            else "It fights no battle this turn."
        )
    if not (bearings := _bearings(data, position, policy)):
        return ""
    battle, factor = bearings[0]
    when = "now" if battle.turn == position.tracks[state.TURN] else f"on turn {battle.turn}"
    change = f"{signed(factor.bonus)}0%"
    if not policy.targets and policy.kind == "declaration":
        return f"War on {data.names[factor.test[-1]]}: {change} in a battle {when}"
    if later := next((other for _, other in bearings if other.bonus != factor.bonus), None):
        return f"{change} {when}, but {signed(later.bonus)}0% in later battles"
    if len(bearings) > 1:
        return f"{change} in {len(bearings)} battles, starting {when}"
    return f"{change} in a battle {when}: {battle.name}"


@lru_cache(maxsize=256)
def bearing(data: EmpiresData, option: str) -> str:
    """A sentence on each way in which an option changes the script's battles."""
    sentences = []
    for name, factor in _factors_of(data, option).items():
        helped = (each for each in data.history.battles if name in each.factors)
        fought = listed(f"{wording.in_a_sentence(b.name)} (turn {b.turn})" for b in helped)
        change = f"{abs(factor.bonus)}0% {'better' if factor.bonus > 0 else 'worse'}"
        cause = wording.in_a_sentence(factor.name)
        sentences.append(f"With {cause}, the odds are {change} for {fought}.")
    return " ".join(sentences)


def is_idle(data: EmpiresData, position: Position, offered: Sequence[Policy]) -> bool:
    """Whether none of a nation's options could gain points or help in this turn's battles."""
    if not position.tracks[state.SCRIPTED]:
        return False
    return not any(_is_worth_a_look(data, position, policy) for policy in offered)


def _is_worth_a_look(data: EmpiresData, position: Position, policy: Policy) -> bool:
    turn = position.tracks[state.TURN]
    if not data.battles and (policy.limits or policy.effort_per_turn):
        return True
    if any(odds.fought_by(data, position, to) for to in policy.limits):
        return True
    if any(b.turn == turn and f.bonus > 0 for b, f in _bearings(data, position, policy)):
        return True
    gain = sum(points * chance for points, chance in _outcomes(position, policy))
    # A small gain waits for a turn with battles, or no turn would be quiet.
    least = 1 if position.flags[state.BATTLES] else 3
    return gain >= least if data.battles else gain > 0


def report_cards(data: EmpiresData, position: Position) -> list[OptionCard]:
    """For each place, the reports that can be made about it."""
    return [
        OptionCard(
            "report",
            "",
            title,
            f"cards/{art}",
            (),
            remark,
            (place,),
            _asked(data, position, n, given),
            given[-1] if given else "",
        )
        for place in data.board.by_id
        for title, art, remark, (n, *given) in _reports(data, position, place)
    ]


def _asked(data: EmpiresData, position: Position, name: str, given: list[str]) -> tuple[str, ...]:
    """The answers that make a report. A question that has only one answer is not asked."""
    fact, answers = FACTS[name], [f"fact:{name}"]
    for number, answer in enumerate(given):
        others = (each for each in fact.questions[number].answers(data) if each != answer)
        if any(possible(data, position, fact, (*given[:number], each)) for each in others):
            answers.append(answer)
    return tuple(answers)


def _reports(
    data: EmpiresData, position: Position, place: str
) -> Iterator[tuple[str, str, str, tuple[str, ...]]]:
    name, is_nation = capital(data.names[place]), place in data.nations
    for fact in _REPORTS_AT.get(place, ()):
        if possible(data, position, FACTS[fact]):
            yield FACTS[fact].label, "treaty", "", (fact,)
    fact, verb = ("conquest", "conquered") if is_nation else ("capture", "taken")
    for by in data.nations:
        if FACTS[fact].legal(data, position, place, by):
            remark = f"{name} is {verb} by {data.names[by]}."
            yield f"Falls to {wording.heading(data.names[by])}", "tanks", remark, (fact, place, by)
    for fact, title, art, remark in _REPORTS_ON_A_PLACE:
        asked = FACTS[fact].questions[0].answers(data)
        if place in asked and possible(data, position, FACTS[fact], (place,)):
            yield title, art, remark.format(name), (fact, place)
