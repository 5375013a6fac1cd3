"""The crates as the player has set them, with undo."""

from typing import NamedTuple

from mousegame.maze import Level, Mask, Tile
from mousegame.phrases import Phrase, say
from mousegame.puzzle.rules import Answer, Crates, has_room, search_with_crates
from mousegame.search.record import NEVER

MOST_UNDOS = 1000


class RefusedCrate(NamedTuple):
    tile: Tile
    reason: Phrase
    shut_off: Mask | None = None  # the floor that the mouse could no longer reach


class _State(NamedTuple):
    crates: Crates
    hinted: bool


class Attempt:
    """A hint counts against the player until the floor is cleared. Lifting or undoing does not remove it.

    In a daily not even clearing does, since its result is shared with other players.
    """

    def __init__(self, level: Level, crates: Crates = (), hinted: bool = False, daily: bool = False) -> None:
        self.level, self.crates, self.hinted, self.daily = level, crates, hinted, daily
        self.past: list[_State] = []
        self.future: list[_State] = []

    @property
    def next_to_move(self) -> Tile | None:
        """When no crate is left, setting one more moves the crate that was set last."""
        return self.crates[-1] if len(self.crates) == self.level.crates else None

    def propose(self, tile: Tile, taken_from: Tile | None = None) -> Crates | RefusedCrate:
        """The crates with one on this tile, or why not. It changes nothing, and takes one search."""
        level = self.level
        if tile in self.crates:
            return RefusedCrate(tile, say("There is a crate there already."))
        if not has_room(level, tile):
            return RefusedCrate(tile, say("A crate needs free floor: not a wall, the mouse or a cheese."))
        moved = taken_from or self.next_to_move
        crates = (*(crate for crate in self.crates if crate != moved), tile)
        search = search_with_crates(level, crates)
        if search.found:
            return crates
        shut_off = (search.maze.unflatten(search.first_visit) == NEVER) & ~search.level.walls
        return RefusedCrate(
            tile, say("That crate would shut off the cheese. Leave the mouse a way."), shut_off
        )

    def set(self, crates: Crates, hinted: bool = False) -> None:
        self.past = [*self.past[1 - MOST_UNDOS :], _State(self.crates, self.hinted)]
        self.crates, self.future = crates, []
        self.hinted |= hinted

    def lift(self, tile: Tile) -> None:
        self.set(tuple(crate for crate in self.crates if crate != tile))

    @property
    def can_clear(self) -> bool:
        return bool(self.crates) or (self.hinted and not self.daily)

    def clear(self) -> None:
        self.set(())
        self.hinted = self.hinted and self.daily

    def undo(self) -> None:
        self._step_through_history(self.past, self.future)

    def redo(self) -> None:
        self._step_through_history(self.future, self.past)

    def _step_through_history(self, towards: list[_State], behind: list[_State]) -> None:
        behind.append(_State(self.crates, self.hinted))
        self.crates, was_hinted = towards.pop()
        self.hinted |= was_hinted

    def hint(self, answer: Answer) -> Tile:
        """A crate of a best answer: one that is not down yet, if there is one."""
        self.hinted = True
        return min(answer.crates, key=lambda crate: crate in self.crates)
