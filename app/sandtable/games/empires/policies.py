"""Taking a political option: target, payment, success, US Entry and effects (sections 5 and 6)."""

from collections.abc import Awaitable, Callable
from functools import partial

from sandtable.core.decision import DONE, PAYMENT, Kind, Option
from sandtable.core.position import Position
from sandtable.core.wording import capital, counted
from sandtable.games.empires import legality, procedures, state, wording
from sandtable.games.empires.data_format import Policy
from sandtable.games.empires.odds import aid_effects
from sandtable.games.empires.referee import Referee

_PROCEDURES: dict[str, Callable[[Referee], Awaitable[None]]] = {
    "free_french": procedures.found_free_france,
    "free_poles": procedures.choose_host,
    "warsaw": procedures.fight_for_warsaw,
    "bulgaria": procedures.turn_bulgaria,
}


def offer(position: Position, policy: Policy, more: str = "") -> Option:
    """The option, with a note of its terms as they stand now."""
    live = legality.moves_us_entry(position, policy)
    parts = (
        policy.text,
        wording.attempt_terms(policy, legality.success_on(position, policy)),
        wording.us_entry_terms(policy) if live else "It will not move US Entry.",
        wording.points(policy) * position.tracks[state.SCRIPTED],
        more,
    )
    note = " ".join(filter(None, parts))
    return Option(f"option:{policy.id}", policy.label, cost=policy.cost, note=note, rule="5")


async def take(table_of: Referee, policy: Policy, target: str = "", amount: int = 0) -> None:
    """Carry out an option, asking for whichever of `target` and `amount` it needs and lacks."""
    referee, position = Referee(table_of.data, table_of.table, policy.nation), table_of.position
    referee.begin(policy.name, f"option:{policy.id}", "5")
    referee.announce()
    if policy.kind in ("aid", "declaration"):
        target = target or await _choose_target(referee, policy)
    if policy.kind == "aid" and not amount:
        amount = await _choose_amount(referee, policy, target)
    # A turn saved with data version 1 has no answer from the host, and must still replay.
    if policy.payer and referee.data.battles and not await _host_agrees(referee, policy):
        return
    in_question = legality.moves_us_entry(position, policy)
    if not state.taken(position, policy.id):
        referee.date(f"taken:{policy.id}")
    referee.include(state.USED, policy.id)
    _pay(referee, policy, target, amount)
    if policy.procedure == "warsaw":
        referee.date("warsaw_partisans", False)
        referee.say("Two partisan units are removed.", "warsaw", rule="6.3")
    succeeded = not policy.success or await _attempt(referee, policy)
    if in_question and (succeeded or policy.when != "success"):
        await _sway_the_us(referee, policy)
    if succeeded:
        referee.award(policy.nation, policy.effort, "for this option")
        await _take_effect(referee, policy, target)


async def fire(referee: Referee, policy_id: str) -> None:
    """An option of the kind `event`, which a reported fact sets off."""
    data = referee.data
    if not legality.unmet_condition(data, referee.position, data.policies[policy_id]):
        await take(referee, data.policies[policy_id])


async def _choose_target(referee: Referee, policy: Policy) -> str:
    data = referee.data
    position, on_map = referee.position, policy.kind == "declaration"
    options = [
        Option(target, capital(data.names[target]), target * on_map)
        for target in legality.targets(data, position, policy)
    ]
    kind: Kind = "space" if on_map else "choice"
    prompt = "Choose the nation to declare war on." if on_map else "Who should get the aid?"
    why_not = partial(legality.why_not_target, data, position, policy) if on_map else None
    return await referee.choose(kind, prompt, options, "target", why_not=why_not)


async def _choose_amount(referee: Referee, policy: Policy, to: str) -> int:
    data, position = referee.data, referee.position
    most = legality.most_aid(data, position, policy, to)
    notes, suggested = aid_effects(data, position, policy.nation, to, most)
    options = [Option(str(n), f"Send {n}", note=note) for n, note in enumerate(notes, 1)]
    prompt = f"How many resources will you send to {data.names[to]}?"
    facts = {"chosen": (to,), "suggested": str(suggested)}
    return int(await referee.choose("number", prompt, options, "amount", **facts))


async def _host_agrees(referee: Referee, policy: Policy) -> bool:
    host = legality.payer(referee.position, policy)
    prompt = f"Poland asks you for {policy.cost} resources: {policy.label}. Will you pay?"
    note = offer(referee.position, policy).note
    options = (Option("refuse", "Refuse"), Option(DONE, f"Pay {policy.cost}", note=note))
    if await referee.choose("consent", prompt, options, PAYMENT, faction=host) == DONE:
        return True
    referee.include(state.USED, policy.id)
    referee.say(f"{referee.data.names[host]} refuses to pay, so nothing happens.", host)
    return False


def _pay(referee: Referee, policy: Policy, target: str, amount: int) -> None:
    payer = legality.payer(referee.position, policy)
    referee.add(f"spent:{payer}", policy.cost + amount)
    if policy.cost:
        referee.say(f"{referee.data.names[payer]} pays {policy.cost} resources.", payer)
    if amount:
        referee.add(f"sent:{payer}:{target}", amount)
        names, gift = referee.data.names, counted(amount, "resource")
        referee.say(f"{names[payer]} sends {gift} to {names[target]}.", target)


async def _attempt(referee: Referee, policy: Policy) -> bool:
    needed = legality.success_on(referee.position, policy)
    face = await referee.roll(f"for the attempt: it succeeds on {wording.or_less(needed)}")
    outcome = "succeeds" if face <= needed else "fails"
    referee.say(f"The attempt {outcome} {wording.rolled(needed, face)}.")
    return face <= needed


async def _sway_the_us(referee: Referee, policy: Policy) -> None:
    roll = ""
    if policy.chance < 10:
        face = await referee.roll(f"for US Entry: it moves on {wording.or_less(policy.chance)}")
        roll = wording.rolled(policy.chance, face)
        if face > policy.chance:
            way = "rise" if policy.shift > 0 else "fall"
            referee.say(f"US Entry does not {way} {roll}.", rule="3")
            return
    referee.shift_us_entry(policy.shift, policy.id, roll)


async def _take_effect(referee: Referee, policy: Policy, target: str) -> None:
    if policy.kind == "declaration":
        referee.start_war(policy.nation, target)
    elif policy.kind in ("policy", "attempt") and not policy.procedure:
        referee.say(policy.outcome or policy.text)
    for effect in policy.effects:
        match effect:
            case ["set", track]:
                referee.date(track)
            case ["reset", counter]:
                referee.table.set_track(counter, 0)
            case ["control", territory, nation]:
                referee.hand(territory, nation)
            case ["merge", nation, into]:
                procedures.dissolve(referee, nation, into, state.MERGED)
            case _:
                raise KeyError(effect)
    if policy.procedure:
        await _PROCEDURES[policy.procedure](referee)
