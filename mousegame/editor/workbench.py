"""A level while it is being edited. After every edit it is still a valid level."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from mousegame.editor.history import History, Snapshot
from mousegame.maze import Ints, Level, Mask, Tile, check_order, check_size


def blank_level(rows: int, cols: int) -> Level:
    check_size(rows, cols)
    return Level(np.zeros((rows, cols), dtype=bool), (0, 0), ((rows - 1, cols - 1),))


class Workbench:
    def __init__(self, level: Level) -> None:
        self.walls: Mask = level.walls.copy()
        self.cheeses: set[Tile]
        self.revision = 0
        self._take(level)
        self.cheese_mask = level.cheese_mask
        self._history = History(self._snapshot())
        self._saved = self._history.present
        self._brush: bool | None = None  # during a stroke, whether it paints wall
        self._brush_at: Tile | None = None
        self._painted = False  # whether the stroke in hand has changed anything

    def level(self) -> Level:
        texts = self.name, self._author, self._hint
        return Level(self.walls, self.mouse, tuple(self.cheeses), self.order, self._origin, *texts)

    def begin_stroke(self, wall: bool) -> None:
        self.end_stroke()
        self._brush = wall

    def stroke_to(self, tile: Tile) -> None:
        if self._brush is None:
            return  # an undo or another edit ended the stroke while the button was down
        line = _line(self._brush_at or tile, tile)
        self._brush_at = tile
        for row, col in line[((line >= 0) & (line < self.walls.shape)).all(axis=1)].tolist():
            if (
                self.walls[row, col] != self._brush
                and (row, col) != self.mouse
                and (row, col) not in self.cheeses
            ):
                self.walls[row, col] = self._brush
                self._painted = True
                self.revision += 1

    def end_stroke(self) -> None:
        if self._painted:
            self._history.add(self._snapshot())
        self._brush, self._brush_at, self._painted = None, None, False

    def place_mouse(self, tile: Tile) -> None:
        if self._contains(tile):
            with self._edit():
                self.mouse = tile

    def toggle_cheese(self, tile: Tile) -> None:
        if self._contains(tile) and self.cheeses != {tile}:
            with self._edit():
                self.cheeses ^= {tile}

    def move_cheese(self, old: Tile, new: Tile) -> None:
        if old in self.cheeses and self._contains(new):
            with self._edit():
                self.cheeses = self.cheeses - {old} | {new}

    def resize(self, rows: int, cols: int) -> None:
        """Cut or add floor at the bottom and right. The mouse, and a last cheese, move in from a cut edge."""
        check_size(rows, cols)

        def moved_in(tile: Tile) -> Tile:
            return min(tile[0], rows - 1), min(tile[1], cols - 1)

        with self._edit():
            kept = self.walls[:rows, :cols]
            self._set_walls(np.pad(kept, ((0, rows - len(kept)), (0, cols - kept.shape[1]))))
            self.mouse = moved_in(self.mouse)
            self.cheeses = set(filter(self._contains, self.cheeses)) or {moved_in(max(self.cheeses))}

    def rename(self, name: str) -> None:
        with self._edit():
            self.name = " ".join(name.splitlines()).strip()  # a file holds it on one line

    def reorder(self, order: str) -> None:
        with self._edit():
            self.order = check_order(order)

    def replace(self, level: Level) -> None:
        with self._edit():
            self._take(level)

    @property
    def can_undo(self) -> bool:
        return self._painted or bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        return not self._painted and bool(self._history.future)

    def undo(self) -> None:
        if self.can_undo:
            self._travel(self._history.undo)

    def redo(self) -> None:
        if self.can_redo:
            self._travel(self._history.redo)

    @property
    def unsaved(self) -> bool:
        return self._painted or self._history.present != self._saved

    def mark_saved(self) -> None:
        self.end_stroke()
        self._saved = self._history.present

    def _travel(self, step: Callable[[], None]) -> None:
        self.end_stroke()
        step()
        self._take(self._history.present)
        self._revise()

    @contextmanager
    def _edit(self) -> Iterator[None]:
        """Make one step to undo of whatever is changed inside, if anything is."""
        self.end_stroke()
        yield
        for tile in (self.mouse, *self.cheeses):
            self.walls[tile] = False
        if (snapshot := self._snapshot()) != self._history.present:
            self._history.add(snapshot)
            self._revise()

    def _revise(self) -> None:
        self.revision += 1
        self.cheese_mask = np.zeros_like(self.walls)
        self.cheese_mask[tuple(zip(*self.cheeses, strict=True))] = True

    def _snapshot(self) -> Snapshot:
        maze = self.walls.shape, np.packbits(self.walls).tobytes(), self.mouse, frozenset(self.cheeses)
        return Snapshot(*maze, self.order, self._origin, self.name, self._author, self._hint)

    def _take(self, source: Level | Snapshot) -> None:
        self._set_walls(source.walls)
        self.mouse, self.cheeses = source.mouse, set(source.cheeses)
        self.order, self._origin = source.order, source.origin
        self.name, self._author, self._hint = source.name, source.author, source.hint

    def _set_walls(self, walls: Mask) -> None:
        if walls.shape == self.walls.shape:
            self.walls[:] = walls  # in place, since the window draws from this very array
        else:
            self.walls = walls.copy()

    def _contains(self, tile: Tile) -> bool:
        return all(0 <= place < side for place, side in zip(tile, self.walls.shape, strict=True))


def _line(start: Tile, end: Tile) -> Ints:
    """The tiles from one to the other, each sharing a side with the last."""
    span = np.subtract(end, start)
    length = int(np.abs(span).sum())
    steps = np.arange(length + 1)
    down = (steps * abs(span[0]) + length // 2) // max(length, 1)
    line: Ints = start + np.stack([down, steps - down], axis=1) * np.sign(span)
    return line
