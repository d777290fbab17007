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
    "It is not Active here, so it is safe from Assault and does not count against Raj Control. "
    "A Protest makes it Active."
)
_ACTIVE_ACTIVIST = (
    "It is Active, because it is at a Protest or on a Railway. "
    "It counts against Raj Control and can be arrested."
)
THINGS = {
    "troop": "A British cube. It acts for free, never enters a State, and is removed after Sepoys.",
    "sepoy": "An Indian cube of the Raj. "
    "Using Sepoys in a space costs as many Resources as Restraint.",
    "gandhi": (
        "He is always Active. His space does not count toward the number that Congress may "
        "choose, and arresting him sets off Protests."
    ),
    "congress_activist": _ACTIVIST,
    "congress_activist_active": _ACTIVE_ACTIVIST,
    "league_activist": _ACTIVIST,
    "league_activist_active": _ACTIVE_ACTIVIST,
    "league_base": (
        "It is always Active. It adds an Activist to each Rally here, "
        "and its space does not count toward the number that the League may choose."
    ),
    "guerrilla_underground": (
        "It is safe from Assault and does not count against Raj Control. "
        "It can stir Unrest and March along Railways."
    ),
    "guerrilla_active": "It counts against Raj Control, and an Assault can remove it.",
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
        "The League scores twice this space's Population. Troops cannot enter it, "
        "and the Raj cannot Control it."
    ),
    "raj_control": "Cubes outnumber all other Active pieces. The Raj scores the Population.",
    "active_support": "The Raj scores twice this space's Population.",
    "passive_support": "The Raj scores the Population.",
    "neutral": "This space has neither Support nor Opposition, so nobody scores for them here.",
    "passive_opposition": "Congress scores the Population. In a Muslim space, so does the League.",
    "active_opposition": "Congress scores twice the Population. In a Muslim space, "
    "so does the League.",
}

SPACES = {
    "city": "The Raj Deploys its cubes in Cities. If it has no Control here at a Campaign Round, "
    "the Railways from here get Strikes.",
    "province": "The Raj has Control while its cubes outnumber all other Active pieces.",
    "state": "A State never holds Troops and never has Raj Control.",
    "railway": "At each Campaign Round it earns the Raj as many Resources as its Econ value, "
    "unless it has a Strike.",
}

BOXES = {
    "jail": (
        "Arrested Activists and Gandhi. Each costs the Raj 2 Resources in a Campaign Round. "
        "Rally frees Activists."
    ),
    "out_of_play": "These pieces cannot be placed until a Deploy, a Rally, "
    "a Pass or an Event makes them Available.",
}

TRACKS = {
    "unity": (
        "How well Congress and the League get on. It is the number of spaces that the League "
        "may choose, and the number of Activists or Guerrillas that a Base costs."
    ),
    "restraint": (
        "How calm India is. It is the number of spaces that Congress may choose, "
        "and the cost of Sepoys and of Unrest. It also limits Protests."
    ),
    "protests": (
        "How many more Protests an Operation may place. The map may hold 1 Protest at "
        "Restraint 5, 2 at Restraint 4, 4 at Restraint 3, and all 6 below that."
    ),
}

CRISIS = "Martial Law, Non-Cooperation, Infiltrate and Unrest are stronger."
