"""What a player puts in a rival's way. A crate says "not this way"; a crumb says "this way first"."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType

from mousegame.maze.tiles import Tile
from mousegame.phrases import Phrase, say


class Thing(StrEnum):
    CRATE = "crate"  # a wall to everyone
    CRUMB = "crumb"  # a rival steps onto it before it looks at its cards

    @property
    def word(self) -> Phrase:
        return say("crate") if self is Thing.CRATE else say("crumb")

    @property
    def plural(self) -> Phrase:
        return say("crates") if self is Thing.CRATE else say("crumbs")

    def counted(self, count: int) -> Phrase:
        return say("{count} {things}", count=count, things=self.word if count == 1 else self.plural)


Things = Mapping[Tile, Thing]  # in the order in which they were put down
NO_THINGS: Things = MappingProxyType({})


def counted(supply: Mapping[Thing, int]) -> Phrase:
    """As in "2 crates and 1 crumb"."""
    first, *others = (thing.counted(count) for thing, count in supply.items())
    return say("{first} and {second}", first=first, second=others[0]) if others else first


def bare(supply: Mapping[Thing, int]) -> Phrase:
    """The label of a figure that holds when the player uses none of these."""
    return (
        say("With no {things}", things=next(iter(supply)).plural) if len(supply) == 1 else say("Left alone")
    )


def things_on(crates: Iterable[Tile] = (), crumbs: Iterable[Tile] = ()) -> Things:
    return dict.fromkeys(crates, Thing.CRATE) | dict.fromkeys(crumbs, Thing.CRUMB)


def tiles_with(things: Things, wanted: Thing) -> tuple[Tile, ...]:
    return tuple(tile for tile, thing in things.items() if thing is wanted)
