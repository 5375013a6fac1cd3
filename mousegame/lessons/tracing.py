"""A student's trace, played beside the right search up to the line at which they part."""

from typing import NamedTuple

import numpy as np

from mousegame.lessons.narration import Beat
from mousegame.lessons.narrator import Narrator
from mousegame.maze import NO_THINGS, Level, Rival, Tile, named
from mousegame.maze.rivals import DFS
from mousegame.phrases import say
from mousegame.search.flat import FlatMaze
from mousegame.search.record import searched
from mousegame.verify.trace import TraceVerdict, judge_trace
from mousegame.verify.trace_file import TraceStep

_STUDENTS_MOUSE = Rival(DFS.cards)  # it looks homemade, so the two threads differ in colour


class TraceFile(NamedTuple):
    text: str


class TracePlay:
    """Each moment follows one push or pop. The last is the one that differs, if any does."""

    def __init__(self, level: Level, trace: TraceFile) -> None:
        self.level, self.verdict = level, judge_trace(level, trace.text)
        self.text = trace.text.rstrip("\n").split("\n")
        verdict = self.verdict
        self.last_moment = len(verdict.lines) - verdict.ok
        self.given = TraceNarrator(self, is_students=True)
        self.wanted = TraceNarrator(self, is_students=False)

    def line_at(self, moment: int) -> int | None:
        """The line that has just been played. None if the trace has run out."""
        lines = self.verdict.lines
        return int(lines[moment]) if moment < len(lines) else self.verdict.line


class TraceNarrator(Narrator):
    """One of the two sides."""

    def __init__(self, play: TracePlay, is_students: bool) -> None:
        level, verdict, maze = play.level, play.verdict, FlatMaze(play.level)
        self.play, self._is_wrong = play, is_students and not verdict.ok
        self._last_stack = verdict.given_stack if is_students else verdict.wanted_stack
        tiles = verdict.walked
        if tile := _walked_to(level, verdict, verdict.given if is_students else verdict.wanted):
            tiles = np.vstack([tiles, tile])
        trail = ((tiles + 1) @ (maze.width, 1)).astype(np.int32)
        search = searched(_STUDENTS_MOUSE if is_students else DFS, maze, trail)
        title = say("Your program") if is_students else say("Right search")
        super().__init__(title, search, None, None, NO_THINGS)
        self.cards, self.last_moment = (), play.last_moment
        self.subtitles = [say("Your trace, beside the right search")]

    @property
    def went_wrong(self) -> bool:
        return self._is_wrong

    @property
    def fault_tile(self) -> Tile | None:
        verdict = self.play.verdict
        if not self._is_wrong:
            return None
        return (verdict.given and verdict.given.tile) or (verdict.stack[-1] if verdict.stack else None)

    @property
    def outcome(self) -> str:
        verdict = self.play.verdict
        if verdict.ok:
            return super().outcome
        step = verdict.given if self._is_wrong else verdict.wanted
        if not step or not (tile := step.tile or self.fault_tile):
            return say("Stops")
        name = named(self.play.level, tile)
        return say("Pushes {tile}", tile=name) if step.is_push else say("Pops {tile}", tile=name)

    def stack_at(self, moment: int, most: int) -> tuple[list[Tile], int]:
        if moment >= self.last_moment:
            return self._last_stack[::-1][:most], len(self._last_stack)
        if moment > self.search.last_moment:  # the start has been popped
            return [], 0
        return self.timeline.stack_at(moment, most), self.timeline.depth_at(moment)

    def _beats(self, moment: int) -> list[Beat]:
        """It tells of the line that led to this moment, since that is what the stacks show."""
        play, search = self.play, self.search
        if moment == self.last_moment:
            return [Beat(play.verdict.sentences[0])]
        is_push = moment <= search.last_moment and search.advances[moment]
        tile = named(play.level, self.timeline.tile_at(moment if is_push else moment - 1))
        if is_push:
            return [
                Beat(say("Line {line} pushes {tile}, as it should.", line=play.line_at(moment), tile=tile))
            ]
        return [Beat(say("Line {line} pops {tile}, as it should.", line=play.line_at(moment), tile=tile))]


def _walked_to(level: Level, verdict: TraceVerdict, step: TraceStep | None) -> Tile | None:
    """Where the step at which they part takes a mouse. None if no search could make it."""
    stack = verdict.stack
    if not (step and stack):
        return None
    if not step.is_push:
        return stack[-2] if len(stack) > 1 and step.tile in (None, stack[-1]) else None
    is_new = step.tile in level.neighbours(stack[-1]) and not (verdict.walked == step.tile).all(axis=1).any()
    return step.tile if is_new else None
