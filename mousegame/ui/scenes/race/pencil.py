"""Studying a maze before the start: pencil lines, drawn with the pointer or with a cursor."""

from mousegame.maze import Direction, Level, Tile
from mousegame.ui.board.route import Route, RouteLayer

_LEAD = "#8fd0ff"
_BETWEEN_STROKES = (-2, -2)  # a tile outside the maze, where a route is not drawn


class Pencil:
    """Its lines stay for every retry of the level."""

    def __init__(self, level: Level) -> None:
        self.level, self.cursor = level, level.mouse
        self.layer = RouteLayer(_LEAD, "solid")
        self.in_hand = False  # the direction keys move the cursor, and not the mouse
        self.down = False
        self._tiles: list[Tile] = []

    @property
    def has_lines(self) -> bool:
        return bool(self._tiles)

    def take_or_put_away(self) -> None:
        self.in_hand, self.down = not self.in_hand, False

    def lower_or_lift(self) -> None:
        self.down = not self.down
        if self.down:
            self._tiles.append(_BETWEEN_STROKES)
            self._mark()

    def step(self, way: Direction) -> None:
        if self.level.contains(tile := way.beside(self.cursor)):
            self.cursor = tile
            self._mark()

    def move_to(self, tile: Tile) -> None:
        """The pointer can jump over tiles between two frames, so the line takes each step on the way."""
        goal = min(max(tile[0], 0), self.level.rows - 1), min(max(tile[1], 0), self.level.cols - 1)
        while self.cursor != goal:
            down, across = goal[0] - self.cursor[0], goal[1] - self.cursor[1]
            ways = [Direction.DOWN if down > 0 else Direction.UP] * (down != 0)
            ways += [Direction.RIGHT if across > 0 else Direction.LEFT] * (across != 0)
            self.cursor = max((way.beside(self.cursor) for way in ways), key=self.level.is_open)
            if self.down:
                self._tiles.append(self._on_floor())
        self._show()

    def rub_out(self) -> None:
        self._tiles, self.down, self.layer.route = [], False, None

    def _mark(self) -> None:
        if self.down:
            self._tiles.append(self._on_floor())
        self._show()

    def _on_floor(self) -> Tile:
        return self.cursor if self.level.is_open(self.cursor) else _BETWEEN_STROKES

    def _show(self) -> None:
        if self.down:
            self.layer.route = Route(self._tiles)
