"""What a player reads on hovering over each thing on the table."""

GOALS = {
    "raj": "Keep order: bring Total Support plus the Population under Raj Control above 38.",
    "congress": "Unite India against the Raj: bring Total Opposition above 20.",
    "league": (
        "Win a homeland: bring Opposition in Muslim spaces plus twice the Population of "
        "Muslim States above 14."
    ),
    "revolutionaries": "Make India ungovernable: bring Population with Unrest plus Bases above 14.",
}

_ACTIVIST = (
    "Inactive here, so safe from Assault and no bar to Raj Control. A Protest makes it Active."
)
_ACTIVE_ACTIVIST = (
    "Active, by a Protest or on a Railway: it counts against Raj Control and can be arrested."
)
THINGS = {
    "troop": "A British cube. It acts for free, never enters a State, and is removed after Sepoys.",
    "sepoy": "An Indian cube of the Raj. Using Sepoys in a space costs as much as Restraint.",
    "gandhi": (
        "Always Active. His space does not count toward Congress's limit, and arresting him "
        "sets off Protests."
    ),
    "congress_activist": _ACTIVIST,
    "congress_activist_active": _ACTIVE_ACTIVIST,
    "league_activist": _ACTIVIST,
    "league_activist_active": _ACTIVE_ACTIVIST,
    "league_base": (
        "Always Active. It adds an Activist to each Rally here, and its space does not count "
        "toward the League's limit."
    ),
    "guerrilla_underground": (
        "Safe from Assault and no bar to Raj Control. It can stir Unrest and ride the Railways."
    ),
    "guerrilla_active": "Exposed: it counts against Raj Control and can be Assaulted.",
    "revolutionaries_base": (
        "Always Active. It scores 1, earns 2 Resources each Campaign Round and adds a Guerrilla "
        "to each Rally here."
    ),
    "protest": "Activists here are Active, cubes cannot leave, and Non-Cooperation is possible.",
    "unrest": (
        "The Revolutionaries score this space's Population. The Raj must clear it before it can "
        "buy Support."
    ),
    "strike": "This Railway earns the Raj nothing, and no Sweep or March can pass along it.",
    "muslim_state": (
        "The League scores twice this space's Population. It is a State: no Troops, no Raj Control."
    ),
    "raj_control": "Cubes outnumber all other Active pieces. The Raj scores the Population.",
    "active_support": "The Raj scores twice this space's Population.",
    "passive_support": "The Raj scores the Population.",
    "neutral": "Neither Support nor Opposition: nobody scores its level.",
    "passive_opposition": "Congress scores the Population; in a Muslim space the League too.",
    "active_opposition": "Congress scores twice the Population; in a Muslim space the League too.",
}

SPACES = {
    "city": "The Raj Deploys its cubes in Cities. If it loses Control, the Railways here strike.",
    "province": "The Raj has Control while its cubes outnumber all other Active pieces.",
    "state": "A State never holds Troops and never has Raj Control.",
    "railway": "It earns the Raj its Econ each Campaign Round, unless it has a Strike.",
}

BOXES = {
    "jail": (
        "Arrested Activists and Gandhi. Each costs the Raj 2 Resources in a Campaign Round. "
        "Rally frees Activists."
    ),
    "out_of_play": "Not to be placed until Deploy, Rally, a pass or an Event frees them.",
}

TRACKS = {
    "unity": (
        "How well Congress and the League get on. It sets the League's number of spaces and "
        "the price of a Base in Activists or Guerrillas."
    ),
    "restraint": (
        "How calm India is. It sets Congress's number of spaces, the price of Sepoys and of "
        "Unrest, and how many Protests there can be."
    ),
    "protests": (
        "Protests that an Operation may still place. The map may hold 1 at Restraint 5, 2 at 4, "
        "4 at 3, and all 6 below that."
    ),
}

CRISIS = "Martial Law, Non-Cooperation, Infiltrate and Unrest are stronger."
