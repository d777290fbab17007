"""What a player reads on hovering over each thing on the table."""

GOALS = {
    "british": (
        "Bring Support more than 10 above Opposition, and take fewer Casualties than the Rebellion."
    ),
    "patriots": (
        "Bring Opposition more than 10 above Support, "
        "and keep your Forts plus 3 above the number of Villages."
    ),
    "french": (
        "Enter the war, bring Opposition more than 10 above Support, "
        "and take fewer Casualties than the British."
    ),
    "indians": (
        "Bring Support more than 10 above Opposition, "
        "and have more Villages than Patriot Forts plus 3."
    ),
}

_FOLLOWS = " A Leader adds 1 to the losses that his side inflicts in Battle."
THINGS = {
    "british_regular": (
        "It can move by sea, bring a Tory along and Skirmish. It counts as 2 losses in Battle."
    ),
    "tory": (
        "A loyal colonist. It Marches and attacks only with a Regular, and is needed to Reward "
        "Loyalty."
    ),
    "british_fort": "It supplies the British cubes here, earns 1 Resource each winter, "
    "and helps to defend in Battle.",
    "continental": (
        "A trained Patriot soldier. It can Skirmish and bring a French Regular along. "
        "It counts as 2 losses in Battle."
    ),
    "militia_underground": (
        "It is safe in Battle and from Skirmish. It can be used for Rabble-Rousing, "
        "Persuasion or Partisans."
    ),
    "militia_active": (
        "Every two add 1 to the Force Level in Battle. It can be lost in a Battle or a Skirmish."
    ),
    "patriot_fort": (
        "It counts toward Patriot victory, supplies the units here and earns 1 Resource each "
        "winter. A Rally here places more Militia and can train Continentals."
    ),
    "french_regular": "It fights beside the Patriots once the Treaty is played. "
    "It counts as 2 losses in Battle.",
    "war_party_underground": "It is safe in Battle. It can Raid, Trade or go on the War Path.",
    "war_party_active": "Every two add 1 to the Force Level in Battle. It can be lost in a Battle.",
    "village": "It counts toward Indian victory, supplies the War Parties here and allows Trade. "
    "A Gather here places more, and every two Villages earn 1 Resource each winter.",
    "gage": "Where he stands, the first level of Reward Loyalty costs nothing." + _FOLLOWS,
    "howe": "He lifts a Blockade before each British Special Activity." + _FOLLOWS,
    "clinton": "A Skirmish in his space also removes a Militia." + _FOLLOWS,
    "washington": "In his space, Winning the Day shifts twice as many levels, "
    "and the Rebellion takes 1 loss fewer when it defends." + _FOLLOWS,
    "rochambeau": "The French pay nothing to join a Patriot March or Battle." + _FOLLOWS,
    "lauzun": "An attack with the French where he stands inflicts 1 more loss." + _FOLLOWS,
    "brant": "A War Path in his space also removes a Militia." + _FOLLOWS,
    "cornplanter": "In his space, a Village costs 1 War Party instead of 2." + _FOLLOWS,
    "dragging_canoe": "A War Party that Raids from his space may travel 2 spaces." + _FOLLOWS,
    "propaganda": "The British must pay to remove it before they Reward Loyalty here.",
    "raid": "Either side must pay to remove it before it can pay to shift this space.",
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
    "city": "A City earns Resources for the British or the French each winter. "
    "Indians cannot enter it.",
    "colony": "Regulars can land here if a City beside it is not Blockaded.",
    "indian_reserve": "It is always Neutral. War Parties need no supply here, "
    "and take fewer losses when they defend.",
    "west_indies": (
        "It comes into play with the Treaty, and only Regulars can go there. "
        "Control of it earns the British or the French 5 Resources each winter."
    ),
}

BOXES = {
    "unavailable": (
        "These forces are not yet in the war. British ones arrive in Winter Quarters, "
        "and French ones by Préparer la Guerre."
    ),
    "casualties": (
        "Cubes lost this year. They become Available again at the end of Winter Quarters."
    ),
}

FNI = "The number of Blockades on Cities. At 3 the British cannot Garrison."
