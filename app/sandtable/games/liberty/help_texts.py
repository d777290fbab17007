"""What a player reads on hovering over each thing on the table."""

GOALS = {
    "british": (
        "Hold the Colonies: Support over Opposition by more than 10, and fewer Casualties than "
        "the Rebellion."
    ),
    "patriots": (
        "Win independence: Opposition over Support by more than 10, and Forts plus 3 above "
        "Villages."
    ),
    "french": (
        "Humble Britain: enter the war, with Opposition over Support by more than 10 and more "
        "British Casualties than Rebellion ones."
    ),
    "indians": (
        "Keep the frontier: Support over Opposition by more than 10, and Villages above Patriot "
        "Forts plus 3."
    ),
}

_FOLLOWS = " A Leader adds 1 to the losses that his side inflicts in Battle."
THINGS = {
    "british_regular": (
        "Moves by sea, escorts Tories and Skirmishes. It absorbs 2 losses in Battle."
    ),
    "tory": (
        "A loyal colonist. It Marches and attacks only with a Regular, and is needed to Reward "
        "Loyalty."
    ),
    "british_fort": "Supplies British cubes, earns 1 Resource each winter and stiffens a defence.",
    "continental": (
        "A trained Patriot. It Skirmishes, lets the French come along and absorbs 2 losses."
    ),
    "militia_underground": (
        "Hidden: safe in Battle and from Skirmish. It can rouse, Persuade or strike as Partisans."
    ),
    "militia_active": (
        "Exposed: two add 1 to a Force Level, and it can be lost in Battle or Skirmish."
    ),
    "patriot_fort": (
        "Counts toward Patriot victory, enlarges a Rally, trains Continentals, supplies and earns."
    ),
    "french_regular": "Fights beside the Patriots after the Treaty. It absorbs 2 losses in Battle.",
    "war_party_underground": "Hidden: safe in Battle. It can Raid, Trade or go on the War Path.",
    "war_party_active": "Exposed: two add 1 to a Force Level, and it can be lost in Battle.",
    "village": "Counts toward Indian victory, enlarges a Gather, allows Trade, supplies and earns.",
    "gage": "Where he stands, the first level of Reward Loyalty costs nothing." + _FOLLOWS,
    "howe": "French Naval Intervention falls a level before each British Special Activity."
    + _FOLLOWS,
    "clinton": "A Skirmish where he stands also takes a Militia." + _FOLLOWS,
    "washington": "Where he stands, Winning the Day shifts twice as far and defenders lose 1 less."
    + _FOLLOWS,
    "rochambeau": "The French pay nothing to join a Patriot March or Battle." + _FOLLOWS,
    "lauzun": "An attack with the French where he stands inflicts 1 more loss." + _FOLLOWS,
    "brant": "A War Path where he stands also takes a Militia." + _FOLLOWS,
    "cornplanter": "Where he stands, a Village takes 1 War Party instead of 2." + _FOLLOWS,
    "dragging_canoe": "A War Party that Raids from his space may travel 2 spaces." + _FOLLOWS,
    "propaganda": "The British must pay to remove it before they Reward Loyalty here.",
    "raid": "Either side must pay to remove it before it buys a shift here.",
    "blockade": (
        "This City's Support and income count for nothing, and the British cannot sail from it,"
        " to it, or to a Province beside it."
    ),
    "squadron": (
        "Ready to Blockade a City after the Treaty. The British inflict 1 less loss in Battle here."
    ),
    "british_control": "Royalist pieces outnumber the Rebellion's, and at least one is British.",
    "rebellion_control": "Patriot and French pieces outnumber the Royalists'.",
    "active_support": (
        "Twice this space's Population counts as Support. The Patriots cannot Rally here."
    ),
    "passive_support": "This space's Population counts as Support.",
    "neutral": "Neither Support nor Opposition.",
    "passive_opposition": "This space's Population counts as Opposition.",
    "active_opposition": (
        "Twice this space's Population counts as Opposition. No Tories Muster here."
    ),
}

SPACES = {
    "city": "A port. It earns for whoever holds it, and Indians never enter.",
    "colony": "Regulars can land here if a City beside it is not Blockaded.",
    "indian_reserve": "Always Neutral. War Parties are in supply here, and defend it well.",
    "west_indies": (
        "In play after the Treaty, for Regulars only. Its holder earns 5 Resources each winter."
    ),
}

BOXES = {
    "unavailable": (
        "Forces not yet in the war. Winter releases the British; the French must prepare theirs."
    ),
    "casualties": (
        "Cubes lost this year. They become Available again at the end of Winter Quarters."
    ),
}

FNI = "The number of Blockades on Cities. At 3 the British cannot Garrison."
