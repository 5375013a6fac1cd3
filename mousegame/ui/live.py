"""The parts of a screen that move. Each is repainted alone, over a layout that stays as it was.

Most parts are small, and are wiped and painted whole. One that holds a maze is too large for that, so its
board mends only the smudges: the places where something was drawn over the tiles.
"""

from collections.abc import Callable, Hashable, Sequence
from contextvars import ContextVar
from typing import Any

from pygame import Rect, Surface

State = Callable[[], object]
_STRIP = 48  # pixels wiped at a time
_MOST_SMUDGES = 24  # past this, one large repair is quicker


class LivePart:
    """`records` are the screen's lists of words and controls, in which the part keeps its own up to date."""

    def __init__(
        self,
        surface: Surface,
        box: Rect,
        draw: Callable[[], object],
        state: State,
        records: Sequence[list[Any]],
    ) -> None:
        self.box = box.clip(surface.get_rect())
        self.surface, self._draw, self._state, self._records = surface, draw, state, records
        self._blank = Surface((self.box.width, min(self.box.height, _STRIP)), 0, surface)
        self._blank.fill(surface.get_at(self.box.topleft) if self.box else 0)
        self.maze: Hashable = None  # set by a board: which maze lies here, and where
        self.smudges: list[Rect] = []
        self.last_smudges: list[Rect] = []  # for the board to mend
        self._paint()

    @property
    def outdated(self) -> bool:
        return self._state() != self._shown

    def repaint(self, later: Sequence["LivePart"]) -> None:
        """Its new words and controls take the place of the old, and those of the `later` parts move up."""
        self.last_smudges, self.smudges = self.smudges, []
        if not self.maze:
            self.wipe(self.box)
        old_spans = self._spans
        self._paint()
        for number, (record, old, new) in enumerate(zip(self._records, old_spans, self._spans, strict=True)):
            entries = record[new.start :]
            del record[new.start :]
            record[old.start : old.stop] = entries
            self._spans[number] = range(old.start, old.start + len(new))
            if shift := len(new) - len(old):
                for part in later:
                    span = part._spans[number]
                    part._spans[number] = range(span.start + shift, span.stop + shift)

    def wipe(self, area: Rect) -> None:
        """With blits, since SDL's `fill` is three times as slow on a tall, narrow area."""
        area = area.clip(self.box)
        for top in range(area.top, area.bottom, _STRIP):
            self.surface.blit(self._blank, (area.left, top), (0, 0, area.width, area.bottom - top))

    def _paint(self) -> None:
        starts, outer = [len(record) for record in self._records], _painting.set(self)
        self.surface.set_clip(self.box)
        try:
            self._draw()
        finally:
            self.surface.set_clip(None)
            _painting.reset(outer)
        self._shown: object = self._state()  # only now: drawing may place a camera
        self._spans: list[range] = [
            range(start, len(record)) for record, start in zip(self._records, starts, strict=True)
        ]


_painting: ContextVar[LivePart | None] = ContextVar("painting", default=None)


def part_on(surface: Surface) -> LivePart | None:
    """The part that is being painted on this surface, if one is."""
    part = _painting.get()
    return part if part and part.surface is surface else None


def smudge(surface: Surface, area: Rect) -> None:
    """Whatever draws over a maze says where. pygame's drawing functions all return that area."""
    if area and (part := part_on(surface)):
        smudges = part.smudges
        touched = area.collidelist(smudges)  # -1, the latest, if it touches none
        if touched < 0 and len(smudges) < _MOST_SMUDGES:
            smudges.append(area.copy())
        else:
            smudges[touched].union_ip(area)
