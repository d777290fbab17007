"""Whether a political option may be taken, against whom, and why not (section 5)."""

from sandtable.core.position import Position
from sandtable.core.wording import capital
from sandtable.games.empires import state
from sandtable.games.empires.data import PARTISANS, EmpiresData
from sandtable.games.empires.data_format import Policy

HOSTS = {"britain": "london", "france": "paris"}
"""Who may host the Free Poles, and where."""


def payer(position: Position, policy: Policy) -> str:
    return position.flags[state.HOST] if policy.payer else policy.nation


def unmet_condition(data: EmpiresData, position: Position, policy: Policy) -> str:
    for name in policy.conditions:
        if not state.is_true(position, data.conditions[name].test, policy.nation):
            return data.conditions[name].why_not
    return ""


def why_barred(data: EmpiresData, position: Position, policy: Policy) -> str:
    """Empty if the option may be taken now."""
    return (
        _why_not_in_office(position, policy)
        or unmet_condition(data, position, policy)
        or _why_used_up(position, policy)
        or _why_unpaid(data, position, policy)
        or _why_no_target(data, position, policy)
    )


def _why_not_in_office(position: Position, policy: Policy) -> str:
    if policy.nation == "france" and policy.number < 10 and state.conquered(position, "france"):
        return "France has fallen."
    return ""


def _why_used_up(position: Position, policy: Policy) -> str:
    if policy.uses == "once" and state.taken(position, policy.id):
        return "You have already chosen this."
    if policy.uses == "once_a_turn" and state.listed(position, state.USED, policy.id):
        return "You may choose this only once a turn."
    return ""


def _why_unpaid(data: EmpiresData, position: Position, policy: Policy) -> str:
    who, needed = payer(position, policy), policy.cost or int(policy.kind == "aid")
    if policy.payer and not (who and state.exists(position, who)):
        return "The Free Poles have no host that can pay."
    if (funds := state.funds(data, position, who)) is not None and funds < needed:
        return capital(
            f"{data.names[who]} has {f'only {funds}' if funds else 'no'} resources left."
        )
    return ""


def _why_no_target(data: EmpiresData, position: Position, policy: Policy) -> str:
    if policy.procedure == "free_poles" and not any(state.exists(position, n) for n in HOSTS):
        return "Neither Britain nor France can be the host."
    if policy.kind not in ("aid", "declaration") or targets(data, position, policy):
        return ""
    named = policy.targets or list(policy.limits)
    reasons = (why_not_target(data, position, policy, target) for target in named)
    return next(reasons, "") or "No neutral is left at peace with this nation."


def targets(data: EmpiresData, position: Position, policy: Policy) -> list[str]:
    named = policy.targets or policy.limits or data.nations
    return [target for target in named if not why_not_target(data, position, policy, target)]


def why_not_target(data: EmpiresData, position: Position, policy: Policy, target: str) -> str:
    if policy.kind == "aid":
        return capital(_why_no_aid(data, position, policy, target))
    name = capital(data.names[target])
    if target not in data.nations:
        return f"{name} is a territory: war is declared on a nation."
    if target == policy.nation:
        return "A nation cannot declare war on itself."
    if not state.exists(position, target):
        return f"{name} is not in play."
    if state.at_war(position, policy.nation, target):
        return f"{name} is already an enemy."
    if not covers(data, position, policy, target):
        return f"This option is not the one for a war on {data.names[target]}."
    return ""


def covers(data: EmpiresData, position: Position, policy: Policy, target: str) -> bool:
    """Whether a declaration is the declarer's option for a war on this nation."""
    if policy.targets:
        return target in policy.targets
    by_name = target in data.named_targets[policy.nation]
    return state.side(position, target) == "neutral" and not by_name


def _why_no_aid(data: EmpiresData, position: Position, policy: Policy, to: str) -> str:
    giver, name = policy.nation, data.names[to]
    if to not in policy.limits:
        return f"this option sends nothing to {name}."
    if not state.can_receive(position, to):
        if to != PARTISANS and state.conquered(position, to):
            return f"{name} has been conquered."
        return f"{name} have not risen." if to == PARTISANS else f"{name} is not in play."
    if to != PARTISANS and (
        state.side(position, to) == "axis" or state.at_war(position, giver, to)
    ):
        return f"{name} is on the other side."
    if state.listed(position, state.CUT, f"{giver}:{to}"):
        return f"the supply route to {name} is cut."
    for other in policy.limits:
        if other != to and position.tracks[f"sent:{giver}:{other}"]:
            return f"this turn's aid has gone to {data.names[other]}, so none can go to {name}."
    if position.tracks[f"sent:{giver}:{to}"] >= policy.limits[to]:
        return f"you have already sent the limit of {policy.limits[to]}."
    return ""


def most_aid(data: EmpiresData, position: Position, policy: Policy, to: str) -> int:
    left = policy.limits[to] - position.tracks[f"sent:{policy.nation}:{to}"]
    funds = state.funds(data, position, policy.nation)
    return left if funds is None else min(left, funds)


def success_on(position: Position, policy: Policy) -> int:
    """The highest roll on which an attempt succeeds."""
    easier = policy.easier_if and state.is_true(position, policy.easier_if)
    return policy.easier if easier else policy.success


def moves_us_entry(position: Position, policy: Policy) -> bool:
    """Whether taking it now would put US Entry in question."""
    if position.tracks[state.US_AT_WAR] or policy.when == "never":
        return False
    return policy.when != "first" or not state.taken(position, policy.id)
