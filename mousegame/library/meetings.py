"""The meetings on the journey. In each, the player calls the turns of a rival in a small maze."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from mousegame.formats import parse
from mousegame.library.journey import END, level_at
from mousegame.maze import Direction, Level, Rival, Tile
from mousegame.maze.level import with_things
from mousegame.maze.rivals import CHARGER, DFS, LEFTY, NOSE
from mousegame.maze.things import Thing, things_on
from mousegame.phrases import Phrase, say
from mousegame.search import Search
from mousegame.search.dfs import rival_searches
from mousegame.search.orders import Choice, Orders


class Fork(NamedTuple):
    moment: int
    rival: Rival
    tile: Tile
    choices: tuple[Choice, ...]  # the ways that are open and new, in the order in which it tries them

    @property
    def ways(self) -> list[Direction]:
        return [choice.way for choice in self.choices]


@dataclass(frozen=True)
class MapMeeting:
    key: str  # A rival's meeting has its look as its key.
    name: Phrase
    idea: Phrase  # all that there is to learn, in a line
    maze: str
    cheers: tuple[Phrase, ...]  # what is said after each fork
    greeting: Phrase | None = None  # what a rival says as it comes in
    crumbs: tuple[Tile, ...] = ()

    @cached_property
    def level(self) -> Level:
        return with_things(parse(self.maze.encode()).level, things_on(crumbs=self.crumbs))

    @cached_property
    def searches(self) -> tuple[Search, ...]:
        return rival_searches(self.level)

    @cached_property
    def forks(self) -> list[Fork]:
        forks = (fork for search in self.searches for fork in _forks_of(search))
        return sorted(forks, key=lambda fork: fork.moment)

    @property
    def faces(self) -> tuple[str, ...]:
        """Who or what it is about: the looks of rivals, or "crumb"."""
        return (Thing.CRUMB,) if self.crumbs else tuple(rival.look for rival in self.level.rivals)


def _forks_of(search: Search) -> Iterator[Fork]:
    """Each tile at which it has a choice, as it first comes there."""
    assert search.rival
    orders, level, walked = Orders(search.maze, search.rival), search.level, set()
    for moment in range(search.moves):
        here = search.maze.tile(search.trail[moment])
        facing = search.move(moment - 1).direction if moment else orders.first_facing
        choices = tuple(
            choice
            for choice in orders.at(here, facing)
            if level.is_open(choice.way.beside(here)) and choice.way.beside(here) not in walked
        )
        if len(choices) > 1 and here not in walked:
            yield Fork(moment, search.rival, here, choices)
        walked.add(here)


TOCK = MapMeeting(
    DFS.look,
    DFS.name,
    DFS.habit,
    """
#####C####
#####.####
M.........
##.######.
#..##.#.#.
#####.....
""",
    (
        say("Yes! Down comes first, even into a dead end."),
        say("Yes! It runs right past the cheese."),
        say("Yes! And while it is down a dead end, you can get ahead."),
    ),
    greeting=say("Down, right, up, left. Always!"),
)
BOLT = MapMeeting(
    CHARGER.look,
    CHARGER.name,
    CHARGER.habit,
    """
###......#
######.###
M....#...C
##.#.#.###
#..#...###
rival: charger
""",
    (
        say("Yes! Tock would go down, but Bolt goes straight on."),
        say("Yes! It does not even turn for the cheese."),
        say("Yes! Only a wall makes it turn. Then it uses the same order as Tock."),
    ),
    greeting=say("Out of my way! I have no brakes!"),
)
CURLY = MapMeeting(
    LEFTY.look,
    LEFTY.name,
    LEFTY.habit,
    """
#..#######
##.#######
M.....####
#####.....
##C##.###.
......####
rival: lefty
""",
    (
        say("Yes! It was running to the right, so its left is up."),
        say("Yes! When it runs down, its left is your right."),
        say("Yes! With no left turn it goes straight on, right past the cheese."),
    ),
    greeting=say("Left, and left, and left again!"),
)
SNOOT = MapMeeting(
    NOSE.look,
    NOSE.name,
    NOSE.habit,
    """
#C........
#########.
#....####.
##.#.####.
####...M..
####.#####
rival: nose
""",
    (
        say("Yes! Left is nearer to the cheese. Snoot smells it through the walls."),
        say("Yes! Up is nearer, so it goes up."),
        say("Yes! It searches all of a dead end that points at the cheese."),
    ),
    greeting=say("Sniff, sniff. The cheese is this way!"),
)
CRUMB = MapMeeting(
    "crumb",
    say("The crumb"),
    say("A crumb says “this way first”."),
    """
.........#
.#######.#
.....#...#
####.#####
M........C
""",
    (say("Yes! No rival can pass a crumb. Then it searches all that lies behind it."),),
    crumbs=((3, 4),),
)
PAIR = MapMeeting(
    "pair",
    say("A pair"),
    say("Two rivals: you must fool them both."),
    """
M........C
###.######
###.#.....
###.#.###.
###...#...
rival: dfs + charger
crates: 1
""",
    (
        say("Yes! Tock goes down."),
        say("Yes! The first to the cheese counts, so it is not enough to fool one."),
    ),
)
MEETINGS = (TOCK, BOLT, CRUMB, CURLY, PAIR, SNOOT)  # in the order in which the journey comes to them


def meetings_for(level: Level) -> list[MapMeeting]:
    """Those about the level's rivals and things."""
    keys = {rival.look for rival in level.rivals} | set(level.supply)
    return [one for one in MEETINGS if one.key in keys or (one is PAIR and len(level.rivals) > 1)]


def meetings_before(stop: int) -> list[MapMeeting]:
    """What a player should know at a stop. The very first needs nothing, so that play begins at once."""
    return meetings_for(level_at(stop).level) if stop else []


@cache
def meeting_places() -> dict[MapMeeting, int]:
    """The first stop that needs each."""
    return {meeting: stop for stop in reversed(range(END)) for meeting in meetings_before(stop)}
