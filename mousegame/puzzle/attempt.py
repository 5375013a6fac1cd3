"""The crates and crumbs as the player has set them, with undo."""

from typing import NamedTuple

from mousegame.maze import NO_THINGS, Level, Mask, Thing, Things, Tile
from mousegame.maze.things import tiles_with
from mousegame.phrases import Phrase, say
from mousegame.puzzle.rules import Answer, has_room, search_with_things
from mousegame.search.record import NEVER

MOST_UNDOS = 1000


class Refused(NamedTuple):
    tile: Tile
    reason: Phrase
    shut_off: Mask | None = None  # the floor that the mouse could no longer reach


class _State(NamedTuple):
    things: Things
    hinted: bool


class Attempt:
    """A hint counts against the player until the floor is cleared. Lifting or undoing does not remove it.

    In a daily not even clearing does, since its result is shared with other players.
    """

    def __init__(
        self, level: Level, things: Things = NO_THINGS, hinted: bool = False, daily: bool = False
    ) -> None:
        self.level, self.things, self.hinted, self.daily = level, things, hinted, daily
        self.past: list[_State] = []
        self.future: list[_State] = []

    def left(self, thing: Thing) -> int:
        return self.level.supply.get(thing, 0) - len(tiles_with(self.things, thing))

    def is_free(self, tile: Tile) -> bool:
        return has_room(self.level, tile) and tile not in self.things

    def misplaced(self, thing: Thing, answer: Answer) -> Tile | None:
        """When none is left, the one to move for a hint: it must not undo an earlier hint."""
        wrong = (tile for tile in tiles_with(self.things, thing) if answer.things.get(tile) is not thing)
        return None if self.left(thing) else next(wrong, None)

    def next_to_move(self, thing: Thing) -> Tile | None:
        """When none is left, setting one more moves the one that was set last."""
        return None if self.left(thing) else tiles_with(self.things, thing)[-1]

    def propose(self, tile: Tile, thing: Thing, taken_from: Tile | None = None) -> Things | Refused:
        """The things with this one on this tile, or why not. It changes nothing, and takes one search."""
        level = self.level
        if tile in self.things:
            return Refused(tile, say("There is a {thing} there already.", thing=self.things[tile].word))
        if not has_room(level, tile):
            reason = say("A {thing} needs free floor: not a wall, the mouse or a cheese.", thing=thing.word)
            return Refused(tile, reason)
        things = {**self.without(taken_from or self.next_to_move(thing)), tile: thing}
        search = search_with_things(level, things)
        if search.found:
            return things
        shut_off = (search.maze.unflatten(search.first_visit) == NEVER) & ~search.level.walls
        return Refused(tile, say("That crate would shut off the cheese. Leave the mouse a way."), shut_off)

    def without(self, lifted: Tile | None) -> Things:
        return {tile: thing for tile, thing in self.things.items() if tile != lifted}

    def set(self, things: Things, hinted: bool = False) -> None:
        self.past = [*self.past[1 - MOST_UNDOS :], _State(self.things, self.hinted)]
        self.things, self.future = things, []
        self.hinted |= hinted

    def lift(self, tile: Tile) -> None:
        self.set(self.without(tile))

    @property
    def can_clear(self) -> bool:
        return bool(self.things) or (self.hinted and not self.daily)

    def clear(self) -> None:
        self.set(NO_THINGS)
        self.hinted = self.hinted and self.daily

    def undo(self) -> None:
        self._step_through_history(self.past, self.future)

    def redo(self) -> None:
        self._step_through_history(self.future, self.past)

    def _step_through_history(self, towards: list[_State], behind: list[_State]) -> None:
        behind.append(_State(self.things, self.hinted))
        self.things, was_hinted = towards.pop()
        self.hinted |= was_hinted

    def hint(self, answer: Answer) -> Tile:
        """A tile of a best answer: one that lacks its thing, if there is one."""
        self.hinted = True
        return min(answer.things, key=lambda tile: self.things.get(tile) == answer.things[tile])
