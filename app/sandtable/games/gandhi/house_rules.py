"""The rules that we deduced or chose and that an owner can set, with the phrases that give each."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sandtable.core.facts import HouseRule, instead
from sandtable.core.wording import capital, counted, listed
from sandtable.games.gandhi.components import CONGRESS, CUBE, LEAGUE, NAMES, RAJ, REVOLUTIONARIES

Several = HouseRule[Sequence[str]]
_NONVIOLENT = {
    "rally": "Rally",
    "demonstrate": "Demonstrate",
    "civil_disobedience": "Civil Disobedience",
    "non_cooperation": "Non-Cooperation",
}
_VIOLENT = {"rally": "Rally", "march": "March", "attack": "Attack", "unrest": "Unrest"}
_LIMITS = {"restraint": "Restraint", "unity": "Unity", "any": "there are"}


def _either(names: Mapping[str, str], chosen: Sequence[str]) -> str:
    *others, last = (names[each] for each in chosen)
    return f"{', '.join(others)} or {last}" if others else last


def _up_to(n: int) -> str:
    return f"up to {n} spaces" if n > 1 else "1 space"


def _resources(n: int) -> str:
    return counted(n, "Resource")


class GoesWith(NamedTuple):
    """The Operations of a Special Activity: those that a source states, and the owner's."""

    names: Mapping[str, str]
    stated: Sequence[str]
    others: Several

    def operations(self, chosen: Sequence[str]) -> list[str]:
        return [each for each in self.names if each in (*self.stated, *chosen)]


def _goes_with(
    key: str,
    name: str,
    names: Mapping[str, str],
    stated: Sequence[str],
    ours: Sequence[str],
    row: str,
    aid: str = "",
) -> GoesWith:
    """`row` is its cell in the table of 4.1.2, and `aid` what the player aids say of it."""

    def says(chosen: Sequence[str]) -> list[str]:
        these = _either(names, found.operations(chosen))
        same = list(chosen) == list(ours)
        phrases = [row, aid] if same else [these, f"It goes only with {these}."]
        return phrases[: 1 + bool(aid)]

    if stated:
        key, name = f"{key}_also", f"Besides {listed(names[each] for each in stated)}, {name}"
    choices = {each: names[each] for each in names if each not in stated}
    label, fewest = f"{capital(name)} goes with", int(not stated)
    rule = HouseRule(f"{key}_goes_with", "4.1.2", label, ours, fewest, 4, choices, says)
    found = GoesWith(names, stated, rule)
    return found


def _spaces(key: str, rule: str, name: str, row: str, *phrases: tuple[str, str]) -> HouseRule[int]:
    """A Special Activity of one space. Each phrase comes with its form for more."""
    pairs = [(f"{row} | 1", f"{row} | {{}}"), *phrases]
    says = instead(1, *((old, new.format) for old, new in pairs))
    return HouseRule(f"{key}_spaces", rule, f"Most spaces for {name}", 1, 1, 9, says=says)


RAJ_PASS = HouseRule(
    "raj_pass_income",
    "2.3.3",
    "Resources that the Raj gains for a pass",
    3,
    says=lambda n: (f"The Raj gains {_resources(n)}.", f"Stay Eligible and gain {_resources(n)}."),
)
GIFTS = HouseRule(
    "gifts",
    "1.5",
    "The Raj and the Revolutionaries may give each other Resources",
    shipped=True,
    says=instead(
        True,
        (
            "Once in its own turn, before choosing its action, the Raj or the Revolutionaries may "
            "give the other any of its Resources, as far as the other has room for them. Nothing "
            "else can be traded. A non-player faction neither gives nor receives.",
            "Nothing can be given or traded.",
        ),
    ),
)
TIES: Several = HouseRule(
    "ties",
    "7.3",
    "Who wins a tie, from first to last",
    (REVOLUTIONARIES, LEAGUE, CONGRESS, RAJ),
    choices={
        RAJ: "Raj",
        CONGRESS: "Congress",
        LEAGUE: "League",
        REVOLUTIONARIES: "Revolutionaries",
    },
    says=lambda order: [
        "Ties go to " + ", then ".join(NAMES[f].replace("Muslim ", "") for f in order[:3])
    ],
    is_order=True,
)
SEPOYS_SHIELD = HouseRule(
    "sepoys_shield_troops",
    "1.4.4",
    "Persuade can remove a Troop only where there is no Sepoy",
    shipped=True,
    says=instead(
        True,
        (
            "A Troop can be taken only when no Sepoy is there.",
            "Persuade can take a Troop even if a Sepoy is there. An Attack takes Sepoys first.",
        ),
    ),
)
ACTIVISTS_SHIELD = HouseRule(
    "activists_shield_gandhi",
    "1.4.4",
    "Active Congress Activists are arrested before Gandhi",
    shipped=True,
    says=instead(
        True,
        (
            "Gandhi can be taken only when no Active Congress Activist is there.",
            "Gandhi can be taken before the Congress Activists who are with him.",
        ),
    ),
)
MARTIAL_LAW_ON_RAILWAYS = HouseRule(
    "martial_law_on_railways",
    "4.2.3",
    "Martial Law may be declared on a Railway",
    shipped=False,
    says=instead(
        False,
        ("but no Railway. [H] It may remove", "Railways included. It may remove"),
        ("(2 in a Crisis); not Railways", "(2 in a Crisis)"),
    ),
)
GARRISON_CUBES = HouseRule(
    "garrison_cubes",
    "3.2.2",
    "Most cubes that a Garrison moves",
    6,
    1,
    50,
    says=lambda n: (
        f"at most {n} in the whole Operation",
        f"Move in up to {counted(n, 'cube')} in all",
        f"Move up to {counted(n, 'cube')} onto Railways",
    ),
)
GARRISON_ASSAULT = HouseRule(
    "garrison_assault",
    "3.2.2",
    "A Garrison ends with a free Assault on one Railway",
    shipped=True,
    says=instead(
        True,
        ("To close, you may make a free Assault on one of the selected Railways.", ""),
        ("At the end, Assault one of these Railways for free.", ""),
        ("Then Assault on one of them at no cost.", ""),
        ("onto Railways, and then Assaults one of them", "onto Railways"),
    ),
)
TREATY_SPACES = HouseRule(
    "treaty_spaces",
    "4.2.1",
    "Most States for Treaty",
    2,
    1,
    9,
    says=lambda n: (
        f"Treaty | {n}",
        f"up to {counted(n, 'State')}",
        f"Up to {counted(n, 'State')}",
    ),
)
TROOPS_STAY = HouseRule(
    "troops_stay_on_railways",
    "6.4",
    "Troops may stay on Railways in Redeploy",
    shipped=False,
    says=instead(False, ("but Troops must leave them", "and Troops may stay on them")),
)
SEPOYS_STAY = HouseRule(
    "sepoys_stay_on_railways",
    "6.4",
    "Sepoys may go to or stay on Railways in Redeploy",
    shipped=True,
    says=instead(
        True,
        ("Sepoys may also go to or stay on Railways", "Sepoys must leave Railways"),
        ("out of States, and may stay on Railways", "out of States"),
    ),
)
RALLY_ACTIVISTS = HouseRule(
    "congress_rally",
    "3.3.1",
    "Activists that a Congress Rally places in a space",
    1,
    1,
    9,
    says=instead(
        1,
        ("Congress places 1 Activist", "Congress places up to {} Activists".format),
        ("Place one Activist there", "Place up to {} Activists there".format),
        ("and place one in each space chosen", "and place up to {} in each space chosen".format),
    ),
)
RALLY_WITH_GANDHI = HouseRule(
    "congress_rally_with_gandhi",
    "3.3.1",
    "Activists that a Congress Rally places where Gandhi is",
    2,
    1,
    9,
    says=instead(
        2,
        ("up to 2 if Gandhi is there", "up to {} if Gandhi is there".format),
        ("or 2 with Gandhi", "or {} with Gandhi".format),
        ("two with Gandhi", "{} with Gandhi".format),
    ),
)
RELEASES = HouseRule(
    "rally_releases",
    "3.3.1",
    "A Rally frees as many Activists from Jail as",
    "restraint",
    choices=_LIMITS,
    says=lambda limit: (
        f"only your own, and no more than {_LIMITS[limit]}",
        f"Activists from Jail as {_LIMITS[limit]}",
    ),
)
INFILTRATE_UNITY = HouseRule(
    "league_infiltrate_unity",
    "4.4.2",
    "Unity lost when the League replaces a Congress Activist",
    1,
    0,
    4,
    says=lambda n: (
        f"Replacing a Congress Activist lowers Unity by {n}",
        f"Congress Activist (Unity falls by {n})",
    ),
)
MARCH_COST = HouseRule(
    "march_cost",
    "3.4.2",
    "Resources for each space that a March leaves",
    1,
    0,
    9,
    says=lambda n: (f"Pay {_resources(n)} for each, but", f"{n} for each starting space"),
)
RIDE_ENDED_BY: Several = HouseRule(
    "ride_ended_by",
    "3.4.2",
    "What ends a Guerrilla's ride along the Railways",
    ("cube", "strike"),
    choices={"cube": "a cube", "strike": "a Strike", "protest": "a Protest"},
    says=lambda these: [
        f"It cannot go on from a Railway that has {_either(RIDE_ENDED_BY.choices, these)}."
        if these
        else "Nothing on a Railway stops it."
    ],
)
ATTACK_COST = HouseRule(
    "attack_cost",
    "3.4.3",
    "Resources for each space of an Attack",
    1,
    0,
    9,
    says=lambda n: (
        f"Pay {_resources(n)} a space. Select spaces with a Guerrilla and a cube",
        f"{n} for each Attack",
    ),
)
ATTACK_CUBES = HouseRule(
    "attack_cubes",
    "3.4.3",
    "Most cubes that an Attack removes",
    2,
    1,
    9,
    says=lambda n: (
        f"number: remove up to {CUBE.some(n)}",
        f"number, remove up to {CUBE.some(n)}",
        f"number, remove {CUBE.some(n)}",
        f"that removes {CUBE.some(n)}, on a roll",
    ),
)
AID_SPACES = HouseRule(
    "aid_spaces",
    "4.5.1",
    "Most spaces for Aid",
    3,
    1,
    9,
    says=lambda n: (
        f"Aid | {n}",
        f"The Revolutionaries select {_up_to(n)}",
        f"{capital(_up_to(n))} with Guerrillas",
        f"In {_up_to(n)}, Activate a Guerrilla",
    ),
)
HIDING_COST = HouseRule(
    "aid_hiding_cost",
    "4.5.1",
    "Resources for Aid to turn a space's Guerrillas Underground",
    1,
    0,
    9,
    says=instead(
        1,
        ("One Resource turns all of them there", "It costs {} to turn all of them there".format),
        ("Free, or 1 to hide", "Free, or {} to hide".format),
        ("pay 1 to turn all there", "pay {} to turn all there".format),
    ),
)
NEGOTIATE_SPACES = _spaces(
    "negotiate",
    "4.3.1",
    "Negotiate",
    "Negotiate",
    (
        "Select a space, other than a Railway, with",
        "Select up to {} spaces, not Railways, each with",
    ),
    ("1 space with your Activist and no", "Up to {} spaces with your Activist and no"),
)
INFILTRATE_SPACES = _spaces(
    "league_infiltrate",
    "4.4.2",
    "the League's Infiltrate",
    "League | Infiltrate",
    ("In a space with a League piece", "In up to {} spaces with a League piece"),
    ("1 space with your piece", "Up to {} spaces with your piece"),
)
ASSASSINATE_SPACES = _spaces(
    "assassinate",
    "4.5.3",
    "Assassinate",
    "Assassinate",
    ("1 space with a target", "Up to {} spaces with a target"),
)
NEGOTIATE_WITH = _goes_with(
    "congress_negotiate",
    "Congress's Negotiate",
    _NONVIOLENT,
    (),
    ("rally", "demonstrate", "civil_disobedience"),
    "Any but Non-Cooperation [D]",
    "It cannot go with Non-Cooperation.",
)
PERSUADE_WITH = _goes_with(
    "persuade",
    "Persuade",
    _NONVIOLENT,
    ("rally", "non_cooperation"),
    ("demonstrate", "civil_disobedience"),
    "Non-Cooperation [P], Rally [S], the others [D]",
)
LEAGUE_INFILTRATE_WITH = _goes_with(
    "league_infiltrate",
    "the League's Infiltrate",
    _NONVIOLENT,
    ("rally", "civil_disobedience", "non_cooperation"),
    ("demonstrate",),
    "Non-Cooperation [P], Rally and Civil Disobedience [S], Demonstrate [D]",
)
AID_WITH = _goes_with(
    "aid",
    "Aid",
    _VIOLENT,
    ("attack", "unrest"),
    ("rally", "march"),
    "Attack and Unrest [P], Rally and March [D]",
)
INFILTRATE_WITH = _goes_with(
    "revolutionaries_infiltrate",
    "the Revolutionaries' Infiltrate",
    _VIOLENT,
    ("rally",),
    ("march",),
    "Rally [P], March [D]",
    "It goes only with Rally or March.",
)
ASSASSINATE_WITH = _goes_with(
    "assassinate",
    "Assassinate",
    _VIOLENT,
    (),
    ("attack", "unrest"),
    "Attack and Unrest [D]",
    "It goes only with Attack or Unrest.",
)
ACTIVATION = HouseRule(
    "rally_and_attack_activation",
    "8.1",
    "The Revolutionaries bot's Activation Number for Rally and Attack",
    2,
    0,
    6,
    says=lambda n: [f"and {n} for Rally and Attack"],
)
STRIKES_A_STEP = HouseRule(
    "strikes_for_a_step",
    "8.1",
    "Strikes that cost the Raj bot a step of Imperialism",
    2,
    1,
    15,
    says=lambda n: [f"less 1 for every {counted(n, 'Strike')}"],
)
ONLY_MARKED = HouseRule(
    "only_marked_cards_are_critical",
    "8.2",
    "Only cards that are marked Critical count as Critical",
    shipped=False,
    says=instead(
        False,
        (
            "We do not know the marks on the other cards, so the bot tries the Event and counts it "
            "as Critical if it gains enough.",
            "No card is Critical unless it is marked so.",
        ),
    ),
)

BY_SUBJECT: dict[str, tuple[HouseRule[Any], ...]] = {
    "Turns, victory and removal": (RAJ_PASS, GIFTS, TIES, SEPOYS_SHIELD, ACTIVISTS_SHIELD),
    "The Raj": (
        GARRISON_CUBES,
        GARRISON_ASSAULT,
        TREATY_SPACES,
        MARTIAL_LAW_ON_RAILWAYS,
        TROOPS_STAY,
        SEPOYS_STAY,
    ),
    "Congress and the League": (
        RALLY_ACTIVISTS,
        RALLY_WITH_GANDHI,
        RELEASES,
        NEGOTIATE_SPACES,
        INFILTRATE_SPACES,
        INFILTRATE_UNITY,
    ),
    "The Revolutionaries": (
        MARCH_COST,
        RIDE_ENDED_BY,
        ATTACK_COST,
        ATTACK_CUBES,
        AID_SPACES,
        HIDING_COST,
        ASSASSINATE_SPACES,
    ),
    "Special Activities of Congress and the League": (
        NEGOTIATE_WITH.others,
        PERSUADE_WITH.others,
        LEAGUE_INFILTRATE_WITH.others,
    ),
    "Special Activities of the Revolutionaries": (
        AID_WITH.others,
        INFILTRATE_WITH.others,
        ASSASSINATE_WITH.others,
    ),
    "Non-players": (ACTIVATION, STRIKES_A_STEP, ONLY_MARKED),
}
HOUSE_RULES = tuple(rule for rules in BY_SUBJECT.values() for rule in rules)
GOES_WITH = {
    (CONGRESS, "sa:negotiate"): NEGOTIATE_WITH,
    (CONGRESS, "sa:persuade"): PERSUADE_WITH,
    (LEAGUE, "sa:persuade"): PERSUADE_WITH,
    (LEAGUE, "sa:infiltrate"): LEAGUE_INFILTRATE_WITH,
    (REVOLUTIONARIES, "sa:aid"): AID_WITH,
    (REVOLUTIONARIES, "sa:infiltrate"): INFILTRATE_WITH,
    (REVOLUTIONARIES, "sa:assassinate"): ASSASSINATE_WITH,
}
MOST_SPACES = {
    (RAJ, "sa:treaty"): TREATY_SPACES,
    (CONGRESS, "sa:negotiate"): NEGOTIATE_SPACES,
    (LEAGUE, "sa:negotiate"): NEGOTIATE_SPACES,
    (LEAGUE, "sa:infiltrate"): INFILTRATE_SPACES,
    (REVOLUTIONARIES, "sa:aid"): AID_SPACES,
    (REVOLUTIONARIES, "sa:assassinate"): ASSASSINATE_SPACES,
}
