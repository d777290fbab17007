"""Checks that a player who reads adjacency off the drawing reads what the rules use."""

from itertools import combinations

from mapmaker.survey import ROUTE_WIDTH, TOWN_RADIUS, Survey

SHORTEST_BORDER = 8  # a shorter one cannot be seen
CLEARANCE = 5  # spaces that are not adjacent must be at least this far apart


def faults(survey: Survey) -> list[str]:
    """One sentence for each pair of spaces that is drawn differently from board.json."""
    regions = {space: shape.difference(survey.all_discs) for space, shape in survey.regions.items()}
    routes = {space: line.buffer(ROUTE_WIDTH / 2) for space, line in survey.routes.items()}
    shapes = {s: shape.simplify(0.2) for s, shape in (regions | routes | survey.discs).items()}
    if odd := shapes.keys() ^ survey.spaces.keys():
        return [f"{space} is in only one of the design and board.json." for space in sorted(odd)]
    meetings = [
        {space for space, shape in shapes.items() if shape.distance(town) < TOWN_RADIUS}
        for town in survey.towns.values()
    ]
    halos = {space: shape.buffer(0.6) for space, shape in shapes.items()}
    found = []
    for a, b in combinations(shapes, 2):
        at_town = any({a, b} <= meeting for meeting in meetings)
        if b in survey.spaces[a]["adjacent"]:
            contact = halos[a].intersection(halos[b]).length / 2
            needed = ROUTE_WIDTH if a in routes or b in routes else SHORTEST_BORDER
            if not at_town and contact < needed:
                found.append(f"{a} and {b} are adjacent but do not visibly touch.")
        elif at_town or shapes[a].distance(shapes[b]) < CLEARANCE:
            found.append(f"{a} and {b} are not adjacent but seem to touch.")
    return found
