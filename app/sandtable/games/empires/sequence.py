"""The steps of a turn: news, each nation's politics, more news, and the End phase (section 4)."""

from functools import partial

from sandtable.core.decision import DONE, Option
from sandtable.core.log import Line
from sandtable.core.position import Position
from sandtable.core.table import Table
from sandtable.core.wording import counted
from sandtable.games.empires import battles, legality, news, offers, policies, reporting, state
from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.data_format import Policy
from sandtable.games.empires.referee import Referee
from sandtable.games.empires.state import SCRIPTED, STEP, STEPS, TURN

_RAIL_CUT_BY = {"free_france": "rail_cut_france", "poland": "rail_cut_poland"}
_REPORT = Option("report", "Report…", note="Say what has happened on your board.", rule="4.1")


async def step(data: EmpiresData, table: Table) -> None:
    position = table.position
    now, turn = position.flags[STEP], position.tracks[TURN]
    if now == "before":
        table.log(Line(f"Turn {turn} · {state.date(turn)}", "card"))
    if now in FACTIONS:
        await _politics(Referee(data, table, now))
    elif now == "end":
        await _end_phase(Referee(data, table))
    elif position.tracks[SCRIPTED]:
        await _news(Referee(data, table), now)
    elif now == "after":
        await _last_reports(Referee(data, table, "britain"))
    table.set_flag(STEP, STEPS[(STEPS.index(now) + 1) % len(STEPS)])


def _has_battles(data: EmpiresData, position: Position) -> bool:
    """Whether aid counts in battles. Otherwise it scores points when it arrives."""
    return bool(data.battles and position.tracks[SCRIPTED])


async def _news(referee: Referee, when: str) -> None:
    if when == "after":
        await battles.fight(referee)
    await news.publish(referee, when)
    if when == "before":
        await battles.announce(referee)


async def _last_reports(referee: Referee) -> None:
    referee.begin("Reports", "turn", "4.1")
    prompt = "Has anything else happened on your board?"
    options = (_REPORT, Option(DONE, "End the turn"))
    cards = partial(offers.report_cards, referee.data, referee.position)
    while await referee.choose("choice", prompt, options, "turn", cards=cards) != DONE:
        await reporting.report(referee)


def takes_a_step(data: EmpiresData, position: Position, nation: str) -> bool:
    if nation == "france" and state.conquered(position, nation):
        return not legality.why_barred(data, position, data.policies["france_10"])
    return state.exists(position, nation) or nation == "poland"


def _on_the_sheet(data: EmpiresData, position: Position, nation: str) -> list[Policy]:
    """The options that are chosen, less those that are in force for good."""
    chosen = (each for each in data.policies_of[nation] if each.kind != "event")
    return [each for each in chosen if not (each.uses == "once" and state.taken(position, each.id))]


def _repeatable(data: EmpiresData, position: Position, nation: str) -> dict[str, int]:
    """Last turn's gifts, if none has been made yet and all can be made again."""
    gifts, funds = state.gifts(data, position, nation, "last"), state.funds(data, position, nation)
    if state.gifts(data, position, nation, "sent") or (
        funds is not None and sum(gifts.values()) > funds
    ):
        return {}
    if len({data.routes[nation, to].id for to in gifts}) < len(gifts):
        return {}  # an option serves one recipient in a turn
    for to in gifts:
        policy = data.routes[nation, to]
        if legality.why_barred(data, position, policy) or legality.why_not_target(
            data, position, policy, to
        ):
            return {}
    return gifts


async def _politics(referee: Referee) -> None:
    data = referee.data
    position, nation = referee.position, referee.faction
    if (cut := _RAIL_CUT_BY.get(nation)) and position.tracks[cut]:
        referee.begin("Railways repaired", "turn", "5")
        referee.proclaim()
        referee.date(cut, False)
        referee.say(f"The railways of {cut.removeprefix('rail_cut_').title()} run again.")
    referee.begin("Politics", "turn", "5")
    while takes_a_step(data, position, nation) and (choice := await _choose(referee)) != DONE:
        if choice == "report":
            await reporting.report(referee)
        elif choice == "repeat":
            for to, amount in _repeatable(data, position, nation).items():
                await policies.take(referee, data.routes[nation, to], to, amount)
        else:
            await policies.take(referee, data.policies[choice.removeprefix("option:")])


def _bearing(data: EmpiresData, position: Position, policy: Policy) -> str:
    return offers.bearing(data, policy.id) if position.tracks[SCRIPTED] else ""


async def _choose(referee: Referee) -> str:
    data = referee.data
    position, nation = referee.position, referee.faction
    reasons = [
        (p, legality.why_barred(data, position, p)) for p in _on_the_sheet(data, position, nation)
    ]
    options = [
        policies.offer(position, policy, _bearing(data, position, policy))
        for policy, why in reasons
        if not why
    ]
    if gifts := _repeatable(data, position, nation):
        note = ", ".join(f"{amount} to {data.names[to]}" for to, amount in gifts.items())
        options.append(
            Option(
                "repeat", "Same aid again", note=f"Send the same resources as last turn: {note}."
            )
        )
    if not position.tracks[SCRIPTED]:
        options.append(_REPORT)
    prompt = "Choose options, or click a place to report on it."
    if (funds := state.funds(data, position, nation)) is not None:
        prompt = f"Choose any options. You have {counted(funds, 'resource')}."
    return await referee.choose(
        "choice",
        prompt,
        [*options, Option(DONE, "End turn")],
        "turn",
        barred=lambda: [Option(f"option:{p.id}", p.label, note=why) for p, why in reasons if why],
        order=[f"option:{policy.id}" for policy, _ in reasons],
        usual_end=True,
        cards=partial(offers.cards, data, position, reasons),
        idle=lambda: offers.is_idle(data, position, [p for p, why in reasons if not why]),
    )


async def _end_phase(referee: Referee) -> None:
    data = referee.data
    position = referee.position
    referee.begin("End of the turn", "end", "4")
    if not _has_battles(data, position) or position.tracks["limited_war"]:
        referee.proclaim()
    _deliver_aid(referee)
    if not position.tracks[SCRIPTED]:
        _remind_of_the_accounts(referee)
    for nation in ("russia", "japan"):
        if position.tracks[SCRIPTED] and position.tracks["limited_war"]:
            losses = await referee.roll(f"for the losses of {data.names[nation]} in the border war")
            referee.lose_on_the_border(nation, losses)
    for policy in data.policies.values():
        lasting = policy.effort_per_turn and state.taken(position, policy.id)
        if lasting and state.is_true(position, policy.earns_if):
            referee.award(policy.nation, policy.effort_per_turn, f"for “{policy.label}”")
    referee.date("warsaw_partisans", False)
    referee.table.set_flag(state.USED, "")
    if position.tracks[TURN] >= state.last_turn(position):
        won = position.tracks[SCRIPTED] and state.allied_total(position) >= data.history.par
        referee.table.end(FACTIONS if won else ())
    referee.add(TURN, 1)


def _remind_of_the_accounts(referee: Referee) -> None:
    """What the players must enter on their own board."""
    if state.arms_trade(referee.position):
        referee.say("The arms trade pays Germany and the United States 5 resources each.", rule="3")
    if ceiling := state.russian_ceiling(referee.position):
        referee.say(f"Russia may produce up to {ceiling} resources.", "russia", rule="6.5")


def _deliver_aid(referee: Referee) -> None:
    data = referee.data
    position, table = referee.position, referee.table
    arrived = dict.fromkeys(FACTIONS, 0)
    for giver, to in data.routes:
        amount = 0 if _has_battles(data, position) else state.in_transit(position, giver, to)
        gift = f"The aid from {data.names[giver]} ({counted(amount, 'resource')})"
        if amount and state.can_receive(position, to):
            arrived[giver] += amount
            referee.say(f"{gift} reaches {data.names[to]}.", to)
        elif amount:
            referee.say(f"{gift} is lost, because {data.names[to]} can no longer receive it.", to)
        table.set_track(f"last:{giver}:{to}", position.tracks[f"sent:{giver}:{to}"])
        table.set_track(f"sunk:{giver}:{to}", 0)
        table.set_track(f"sent:{giver}:{to}", 0)
    for nation, amount in arrived.items():
        referee.award(nation, amount // state.AID_A_POINT, "for the aid that arrived")
        table.set_track(f"spent:{nation}", 0)
