"""One edition's nations and territories, the 58 political options and the scripted war."""

from functools import partial

from sandtable.core.board import Board, Space
from sandtable.core.edition import Edition
from sandtable.core.facts import House
from sandtable.files.corrections import read_data
from sandtable.files.locations import RESOURCES
from sandtable.files.validation import parse
from sandtable.games.empires.data_checks import read_corrected, read_corrected_history
from sandtable.games.empires.data_format import HistoryFile, OptionsFile, read_world

FOLDER = RESOURCES / "empires"
FACTIONS = (
    "britain",
    "france",
    "free_france",
    "poland",
    "russia",
    "china_nationalist",
    "china_communist",
)
PARTISANS = "yugoslav_partisans"


class EmpiresData:
    """Nothing changes it once it is built, so a cache may have it as a key."""

    def __init__(self, edition: Edition) -> None:
        shipped = edition._replace(corrections=())
        self.world = read_data("empires", shipped, "board.json", read_world)
        self.history = read_data("empires", shipped, "history.json", partial(parse, HistoryFile))
        if edition.corrections:
            self.world = read_data(
                "empires", edition, "board.json", partial(read_corrected, self.world)
            )
            read = partial(read_corrected_history, self.history)
            self.history = read_data("empires", edition, "history.json", read)
        self.house = House(edition)
        booklet = read_data("empires", edition, "options.json", partial(parse, OptionsFile))
        self.nations = {nation.id: nation for nation in self.world.nations}
        self.territories = {territory.id: territory for territory in self.world.territories}
        self.conditions = booklet.conditions
        self.policies = {policy.id: policy for policy in booklet.options}
        for name, points in self.history.points.items():
            repriced = {"effort": points, "effort_per_turn": 0}
            self.policies[name] = self.policies[name].model_copy(update=repriced)
        self.news = {each.id: each for each in self.history.script if each.id}
        self.battles = {each.id: each for each in self.history.battles}
        self.policies_of = {
            f: [each for each in self.policies.values() if each.nation == f] for f in FACTIONS
        }
        self.named_targets = {
            nation: {target for each in policies for target in each.targets}
            for nation, policies in self.policies_of.items()
        }
        """The nations that one of a nation's options names as its target."""
        self.routes = {
            (each.nation, to): each for each in self.policies.values() for to in each.limits
        }
        """The aid option for each giver and recipient."""
        self.board = Board(
            [Space(each.id, each.name, "nation", ()) for each in self.world.nations]
            + [Space(each.id, each.name, "territory", ()) for each in self.world.territories]
        )
        self.names = {space.id: space.name for space in self.board.spaces} | {
            PARTISANS: "the Yugoslav partisans"
        }
        self.route_limits = {
            f"{giver}:{to}": policy.limits[to] for (giver, to), policy in self.routes.items()
        }
        self.overseas = (*self.world.colonies, "east_indies")
        """What a conqueror does not get with the homeland."""
