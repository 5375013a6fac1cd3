"""A level while it is being edited. Each edit makes a new Level, so none can leave it invalid."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from mousegame.editor.history import History
from mousegame.maze import Level, Mask, Tile, check_size

Ground = Literal["wall", "floor", "mud"]


def blank_level(rows: int, cols: int) -> Level:
    check_size(rows, cols)
    return Level(np.zeros((rows, cols), dtype=bool), (0, 0), ((rows - 1, cols - 1),))


class Workbench:
    def __init__(self, level: Level) -> None:
        self.present = self._saved = level  # without the stroke in hand
        self.walls: Mask = level.walls.copy()  # with it: the window draws from these very arrays
        self.mud: Mask = level.mud.copy()
        self.revision = 0
        self._history = History()
        self._brush: Ground | None = None
        self._brush_at: Tile | None = None
        self._painted = False  # whether the stroke in hand has changed anything
        self._differs = False  # from the saved level; comparing large ones in every frame would be slow

    def level(self) -> Level:
        return replace(self.present, walls=self.walls, mud=self.mud) if self._painted else self.present

    def begin_stroke(self, ground: Ground) -> None:
        self.end_stroke()
        self._brush = ground

    def stroke_to(self, tile: Tile) -> None:
        if self._brush is None:
            return  # an undo or another edit ended the stroke while the button was down
        level, wall, mud = self.present, self._brush == "wall", self._brush == "mud"
        line = _line(self._brush_at or tile, tile)
        self._brush_at = tile
        for here in filter(level.contains, line):
            spared = wall and (here == level.mouse or level.cheese_mask[here])
            if not spared and (self.walls[here], self.mud[here]) != (wall, mud):
                self.walls[here], self.mud[here] = wall, mud
                self._painted = True
                self.revision += 1

    def end_stroke(self) -> None:
        painted = self.level()
        self._brush, self._brush_at, self._painted = None, None, False
        if painted is not self.present:  # the window shows it already
            self._history.add(self.present)
            self.present, self._differs = painted, painted != self._saved

    def place_mouse(self, tile: Tile) -> None:
        if self.present.contains(tile):
            self.change(mouse=tile)

    def toggle_cheese(self, tile: Tile) -> None:
        if self.present.contains(tile) and self.present.cheeses != (tile,):
            self.change(cheeses=[*{*self.present.cheeses} ^ {tile}])

    def move_cheese(self, old: Tile, new: Tile) -> None:
        if self.present.contains(new):
            self.change(cheeses=[*{*self.present.cheeses} - {old}, new])

    def resize(self, rows: int, cols: int) -> None:
        """Cut or add floor at the bottom and right. The mouse, and a last cheese, move in from a cut edge."""
        check_size(rows, cols)
        level = self.level()

        def fitted(mask: Mask) -> Mask:
            return np.pad(mask, ((0, max(rows - level.rows, 0)), (0, max(cols - level.cols, 0))))[
                :rows, :cols
            ]

        def moved_in(tile: Tile) -> Tile:
            return min(tile[0], rows - 1), min(tile[1], cols - 1)

        cheeses = [tile for tile in level.cheeses if tile == moved_in(tile)] or [moved_in(level.cheeses[-1])]
        self.change(
            walls=fitted(level.walls), mud=fitted(level.mud), mouse=moved_in(level.mouse), cheeses=cheeses
        )

    def rename(self, name: str) -> None:
        self.change(name=" ".join(name.splitlines()).strip())  # a file holds it on one line

    def change(self, **changes: Any) -> None:
        """Give fields of the level new values, or raise LevelError. Mouse and cheeses clear their tiles."""
        self.end_stroke()
        fields = {name: getattr(self.present, name) for name in ("walls", "mouse", "cheeses")} | changes
        fields["walls"] = fields["walls"].copy()
        fields["walls"][tuple(zip(fields["mouse"], *fields["cheeses"], strict=True))] = False
        self._advance(replace(self.present, **fields))

    def replace(self, level: Level, from_outside: bool = False) -> None:
        self.end_stroke()
        self._advance(level, from_outside)

    @property
    def can_undo(self) -> bool:
        return self._painted or bool(self._history.past)

    @property
    def would_undo_outside_edit(self) -> bool:
        return self.can_undo and not self._painted and self._history.past[-1].from_outside

    @property
    def can_redo(self) -> bool:
        return not self._painted and bool(self._history.future)

    def undo(self) -> None:
        self.end_stroke()
        if self.can_undo:
            self._show(self._history.undo(self.present))

    def redo(self) -> None:
        self.end_stroke()
        if self.can_redo:
            self._show(self._history.redo(self.present))

    @property
    def unsaved(self) -> bool:
        return self._painted or self._differs

    def mark_saved(self) -> None:
        self.end_stroke()
        self._saved, self._differs = self.present, False

    def _advance(self, level: Level, from_outside: bool = False) -> None:
        if level is not self.present and level != self.present:
            self._history.add(self.present, from_outside)
            self._show(level)

    def _show(self, level: Level) -> None:
        self.present, self._differs = level, level != self._saved
        self.revision += 1
        if level.walls.shape == self.walls.shape:
            self.walls[:], self.mud[:] = level.walls, level.mud
        else:
            self.walls, self.mud = level.walls.copy(), level.mud.copy()


def _line(start: Tile, end: Tile) -> Iterator[Tile]:
    """The tiles from one to the other, each sharing a side with the last."""
    rows, cols = end[0] - start[0], end[1] - start[1]
    length = abs(rows) + abs(cols)
    for step in range(length + 1):
        down = (step * abs(rows) + length // 2) // max(length, 1)
        yield start[0] + (down if rows > 0 else -down), start[1] + (step - down if cols > 0 else down - step)
