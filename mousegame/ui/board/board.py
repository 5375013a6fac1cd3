"""The maze as the camera sees it, with a search and whatever else lies on its floor."""

from collections.abc import Iterator
from typing import Literal, Protocol

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.typing import ColorLike

from mousegame.maze import Ints, Mask, Tile
from mousegame.maze.rivals import DFS, HOMEMADE
from mousegame.search.timeline import Timeline
from mousegame.ui.board.atlas import Canvas
from mousegame.ui.board.camera import ART_SIZES, LEAST_RIM, RIM, Camera
from mousegame.ui.board.cast import look_of
from mousegame.ui.board.cheeses import FEW, draw_cheeses, draw_eaten, draw_few
from mousegame.ui.board.overview import FlatCanvas, add_partner, covered, flat_colours, sampled, stride_for
from mousegame.ui.board.route import Route, Style
from mousegame.ui.board.sprites import Collage, Placed, sprite, stamp, stamp_all
from mousegame.ui.board.threads import PAIR_LANES, SearchAt, Strand, draw_thread_ends
from mousegame.ui.board.tile_codes import (
    HATCHED,
    PRINTS,
    Bytes,
    Encoder,
    Ground,
    marked,
    search_marks,
    shown_moment,
)
from mousegame.ui.live import LivePart, part_on
from mousegame.ui.picture_cache import cached_picture

Mark = Literal["hint", "cursor", "cross", "ring"]

_NO_PICTURE = Surface((0, 0))
_MOST_STRETCH = 1.8  # of the art, in mid-zoom
_LEAST_MARK = 12  # pixels
_PAIR_DYE = HOMEMADE  # Its brown favours neither of a pair, who share their paw prints.


class Layer(Protocol):
    """Something on the floor that seldom changes, such as a route. The board draws it with the tiles."""

    def update(self, camera: Camera, moment: int) -> Rect:
        """Returns the part of the screen in which it has changed."""

    def lay(self, surface: Surface) -> None: ...


class Board:
    """In a live part of the screen it repaints only the tiles that have changed or been drawn over."""

    def __init__(self, ground: Ground, world: str) -> None:
        self.ground, self.world = ground, world
        self.layer: Layer | None = None
        self.rulers: list[Placed] = []  # numbers beside the tiles
        self._surround = Collage([])  # the rulers and the rim
        self._surrounded: tuple[object, ...] = ()
        self._cheeses: tuple[Mask | None, Ints] = None, np.zeros(0, dtype=int)
        self._canvas, self._flat_canvas = Canvas(world), FlatCanvas(world)
        self._block, self._encoder = (range(0), range(0), 0), Encoder(ground)
        self._strands: list[Strand] = []  # the threads of a pair
        self._pictured: tuple[object, ...] = ()
        self._picture, self._area = _NO_PICTURE, Rect()

    def draw(
        self,
        surface: Surface,
        camera: Camera,
        timeline: Timeline | None = None,
        moment: float = 0.0,
        tint: Mask | None = None,
        partner: SearchAt | None = None,
    ) -> None:
        """A thread has the colour of its rival. `partner` is the search of the second of a pair."""
        walks = [walk for walk in (timeline and SearchAt(timeline, moment), partner) if walk]
        shown = [(walk.timeline, shown_moment(*walk)) for walk in walks]
        may_have_changed = self.ground.walls.flags.writeable or tint is not None  # as in the editor
        damaged = [self.layer.update(camera, shown[0][1] if shown else 0)] if self.layer else []
        if may_have_changed or self._pictured != (camera.state, shown):
            damaged.append(self._make_picture(camera, shown, tint))
            self._pictured = () if may_have_changed else (camera.state, shown)
        if self._surrounded != (camera.state, self.rulers):
            self._surrounded = camera.state, self.rulers
            self._surround = Collage([*_rim_pieces(camera, self.world), *self.rulers])
        part = part_on(surface)
        if part and part.maze == (self, camera.state) and self._picture.size == self._area.size:
            damaged += part.last_smudges
        else:
            damaged = [part.box if part else camera.view.unionall(self._surround.areas)]
        if part:
            part.maze = self, camera.state
        for area in filter(None, damaged):
            self._mend(surface, camera, area, part)
        for walk, lane in zip(walks, PAIR_LANES if partner else [0], strict=False):
            if walk.timeline.threaded and camera.tile >= ART_SIZES[0]:
                with camera.clipping(surface):
                    draw_thread_ends(surface, camera, walk, lane)

    def _make_picture(self, camera: Camera, shown: list[tuple[Timeline, int]], tint: Mask | None) -> Rect:
        """Picture the tiles in view. Returns the part of the screen in which they differ from before."""
        looks = tuple(look_of(timeline.search) for timeline, _ in shown) or (DFS.look,)
        timeline, moment = shown[0] if shown else (None, 0)
        strands_before, self._strands = self._strands, []
        rows, cols = camera.visible()
        self._picture, self._area = _NO_PICTURE, Rect()  # so that a canvas can use the memory again
        if not (rows and cols):
            return self._area
        if camera.tile < ART_SIZES[0]:
            stride = stride_for(camera.tile)
            part = sampled(rows, stride), sampled(cols, stride)
            colours = flat_colours(self.ground, part, timeline, moment, tint)
            for partner in shown[1:]:
                add_partner(colours, part, *partner)
            if looks != self._flat_canvas.looks:
                self._flat_canvas = FlatCanvas(self.world, looks)
            self._area = covered(camera, colours.shape, part[0].start, part[1].start, stride)
            if camera.zooming:
                self._picture = self._flat_canvas.unstretched(colours)
            else:
                self._picture = self._flat_canvas.show(colours, self._area.size)
                return self._flat_canvas.changed.move(self._area.topleft)
        else:
            rows, cols, size = self._choose_block(camera, rows, cols)
            self._block, codes = (rows, cols, size), self._encoder.codes(rows, cols)
            block = np.s_[rows.start : rows.stop, cols.start : cols.stop]
            if tint is not None:
                codes = marked(codes, (tint[block] & ~self.ground.walls[block]) * np.uint8(HATCHED))
            elif len(shown) > 1:
                codes = marked(codes, self._part_threads(shown, looks, rows, cols))
            elif timeline:
                codes = marked(codes, search_marks(timeline, moment, rows, cols))
            dye = _PAIR_DYE if len(shown) > 1 else looks[0]
            self._picture, self._area = self._canvas.show(codes, size, dye), camera.area(rows, cols)
            if self._picture.size == self._area.size and len(strands_before) == len(self._strands):
                moved = [
                    now.changed(then, camera) for now, then in zip(self._strands, strands_before, strict=True)
                ]
                areas = [area for area in (self._canvas.changed.move(self._area.topleft), *moved) if area]
                return areas[0].unionall(areas).clip(self._area) if areas else Rect()
        return self._area

    def _part_threads(
        self, shown: list[tuple[Timeline, int]], looks: tuple[str, ...], rows: range, cols: range
    ) -> Bytes:
        """A tile's picture has room for one thread, so a pair's lie on top. Returns their paw prints."""
        marks = [search_marks(timeline, moment, rows, cols) for timeline, moment in shown]
        self._strands = [Strand(*each, rows, cols) for each in zip(looks, PAIR_LANES, marks, strict=True)]
        prints: Bytes = np.maximum(*marks)
        return prints * (prints >= PRINTS)

    def _choose_block(self, camera: Camera, rows: range, cols: range) -> tuple[range, range, int]:
        """Choose the tiles to draw, and their size. A zoom draws its widest view once, and stretches it."""
        most_stretch = _MOST_STRETCH if camera.zooming else 1

        def serves(some_rows: range, some_cols: range, size: int) -> bool:
            return ART_SIZES[0] <= size <= camera.tile <= most_stretch * size and all(
                some.start <= seen.start and seen.stop <= some.stop
                for some, seen in ((some_rows, rows), (some_cols, cols))
            )

        if serves(*self._block):
            return self._block
        wider_end = _block_in_view(camera.settled())
        return wider_end if serves(*wider_end) else _block_in_view(camera)

    def _mend(self, surface: Surface, camera: Camera, area: Rect, part: LivePart | None) -> None:
        tiled = self._area.clip(camera.view).clip(area)
        outer = surface.get_clip()
        if tiled != area:
            if part:  # Wipe first, or soft edges would get darker each time that they are drawn.
                for strip in filter(None, _around(tiled, area)):
                    part.wipe(strip)
            surface.set_clip(outer.clip(area))
            self._surround.lay(surface)
        surface.set_clip(outer.clip(tiled))
        self._lay_tiles(surface)
        for strand in self._strands:
            strand.lay(surface, camera)
        if self.layer:
            self.layer.lay(surface)
        surface.set_clip(outer)

    def _lay_tiles(self, surface: Surface) -> None:
        source, area = self._picture.get_rect(), surface.get_clip()
        wanted = area.move(-self._area.left, -self._area.top)
        if source.size == self._area.size:
            surface.blit(self._picture, area, wanted)
        elif area:  # in mid-zoom, the picture is of another size
            share = source.width / self._area.width
            piece = Rect(
                [max(round(side * share), least) for side, least in zip(wanted, (0, 0, 1, 1), strict=True)]
            )
            _stretch(self._picture.subsurface(piece.clamp(source).clip(source)), surface, area)

    def draw_cheeses(
        self, surface: Surface, camera: Camera, cheeses: Mask, seconds: float, eaten: Tile | None = None
    ) -> None:
        if self._cheeses[0] is not cheeses:  # Callers pass a new mask when the cheeses change.
            self._cheeses = cheeses, np.flatnonzero(cheeses)[: FEW + 1].copy()
        with camera.clipping(surface):
            if len(places := self._cheeses[1]) > FEW:
                draw_cheeses(surface, camera, cheeses, seconds, eaten)
                return
            tiles = [divmod(place, camera.cols) for place in places.tolist()]
            if eaten is not None:
                draw_eaten(surface, camera, eaten, [])
            draw_few(surface, camera, (tile for tile in tiles if tile != eaten), seconds)

    def draw_route(
        self,
        surface: Surface,
        camera: Camera,
        route: Route,
        colour: ColorLike,
        style: Style = "solid",
        offset: float = 0.0,
    ) -> None:
        """`offset` moves the line down and right, in tiles, so that several can lie side by side."""
        with camera.clipping(surface):
            stamp_all(surface, route.pieces(camera, colour, style, offset))

    def draw_mark(self, surface: Surface, camera: Camera, tile: Tile, kind: Mark) -> None:
        with camera.clipping(surface):
            stamp(surface, sprite(f"marks/{kind}", max(camera.art_size, _LEAST_MARK)), camera.to_screen(tile))


def _block_in_view(camera: Camera) -> tuple[range, range, int]:
    """The tiles in view. The block keeps its shape when the view moves, so its surface can be reused."""

    def widened(seen: range, pixels: int, tiles: int) -> range:
        length = min(int(pixels / camera.tile) + 2, tiles)
        start = min(seen.start, tiles - length)
        return range(start, start + length)

    (rows, cols), view = camera.visible(), camera.view
    return widened(rows, view.height, camera.rows), widened(cols, view.width, camera.cols), camera.art_size


def _stretch(picture: Surface, surface: Surface, area: Rect) -> None:
    if surface.get_masks() == picture.get_masks():  # then no copy is needed on the way
        pygame.transform.scale(picture, area.size, surface.subsurface(area))
    else:
        surface.blit(pygame.transform.scale(picture, area.size), area)


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    """The strips of `outer` above, below and to each side of `inner`."""
    if not inner:
        return [outer]
    return [
        Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    ]


def _rim_pieces(camera: Camera, world: str) -> Iterator[Placed]:
    """The frame round the maze. Its sprite has three by three parts, and the sides are stretched."""
    width = max(round(RIM * camera.art_size), LEAST_RIM)
    maze = camera.area(range(camera.rows), range(camera.cols))
    across = (maze.left - width, width), (maze.left, maze.width), (maze.right, width)
    down = (maze.top - width, width), (maze.top, maze.height), (maze.bottom, width)
    for row, (y, height) in enumerate(down):
        for col, (x, length) in enumerate(across):
            place = Rect(x, y, length, height)
            shown = place.clip(camera.view)
            if (row, col) != (1, 1) and shown:
                if row == 1:
                    place.y, place.height = shown.y, shown.height
                if col == 1:
                    place.x, place.width = shown.x, shown.width
                piece = _rim_piece(world, width, row, col, place.size)
                yield piece.subsurface(shown.move(-place.x, -place.y)), shown.topleft


@cached_picture
def _rim_piece(world: str, width: int, row: int, col: int, size: tuple[int, int]) -> Surface:
    piece = sprite(f"{world}/rim", 3 * width).subsurface(col * width, row * width, width, width)
    return pygame.transform.scale(piece, size)
