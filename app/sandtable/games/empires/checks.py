"""What an owner of Empires of History can compare with their box, the most important first."""

from sandtable.core.common_checks import HOUSE_TOPIC, house_check, in_steps
from sandtable.core.facts import Check, Fact
from sandtable.core.game import Game
from sandtable.core.wording import capital
from sandtable.games.empires.data import EmpiresData
from sandtable.games.empires.house_rules import HOUSE_RULES

_SCENARIOS = {"history": "The war from 1939", "referee": "Referee for your own board"}


def checks(game: Game, data: EmpiresData) -> list[Check]:
    facts = [
        Fact(
            f"setups.{scenario}.tracks.us_threshold",
            title,
            name=f"{title}, US Entry for war",
            high=40,
            absent=0,
            rule="3",
        )
        for scenario, title in _SCENARIOS.items()
    ]
    note = "The US Entry at which the United States goes to war. With 0, it waits for your report."
    found = [Check("threshold", "US Entry", "The threshold", note, facts)]
    nations = {key: capital(each.name) for key, each in data.nations.items() if not each.absent}
    facts = [
        Fact(
            f"board.territories.{key}.owner",
            capital(each.name),
            "choice",
            f"Owner of {each.name}",
            choices=nations,
            spaces=(key,),
            rule="2",
        )
        for key, each in data.territories.items()
    ]
    note = "Who holds each territory when the war begins."
    found += in_steps(Check("owners", "The map", "Owners", note, facts))
    facts = [
        Fact(
            f"history.allowance.{key}",
            capital(data.names[key]),
            name=f"Resources a turn for {data.names[key]}",
            high=999,
            rule="1",
        )
        for key in data.history.allowance
    ]
    note = "What each nation may spend in a turn of the scripted war. These are our invention."
    found.append(Check("allowances", HOUSE_TOPIC, "Allowances", note, facts))
    par = Fact(
        "history.par",
        "Par, the score that wins",
        name="Par",
        low=1,
        high=9_999,
        rule="7",
        says=lambda n: [f"**par**, which is {n}"],
    )
    rules = house_check("script", "The scripted war", "These are our invention.", HOUSE_RULES)
    found.append(Check(rules.id, rules.topic, rules.title, rules.note, [*rules.facts, par]))
    facts = [
        Fact(
            f"board.colonies.{key}",
            capital(data.names[key]),
            name=f"Highest roll on which {data.names[key]} joins the Free French",
            high=10,
            spaces=(key,),
            stated=True,
            rule="6.1",
        )
        for key in data.world.colonies
    ]
    note = "The highest roll on which each joins the Free French, as the booklet gives it."
    return [*found, Check("colonies", "The map", "The French colonies", note, facts)]
