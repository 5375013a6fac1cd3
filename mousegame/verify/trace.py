"""Holding a program's trace to the depth-first search: where it first goes another way, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from mousegame.maze import Direction, Ints, Level, Tile, directions
from mousegame.maze.level import named
from mousegame.phrases import Phrase, say
from mousegame.search.dfs import solve
from mousegame.search.flat import FlatMaze, as_ints, packed
from mousegame.verify.trace_file import TraceStep, trace_steps


class TraceFault(StrEnum):
    """What can be wrong with a trace, as `verify --trace --json` names it."""

    NO_TRACE = "no-trace"
    START = "start"
    OUTSIDE = "outside"
    WALL = "wall"
    MISSING_MARK = "missing-mark"
    ORDER = "order"
    JUMP = "jump"
    MISSING_POP = "missing-pop"
    DOUBLE_POP = "double-pop"
    EARLY_POP = "early-pop"
    WRONG_POP = "wrong-pop"
    TOO_SOON = "too-soon"
    TOO_LONG = "too-long"


@dataclass(frozen=True, eq=False)
class TraceVerdict:
    """Up to its fault, the program's search is the right one, step for step."""

    kind: TraceFault | None
    line: (
        int | None
    )  # of the first push or pop that differs. None if there is none, or it only stops too soon
    sentences: list[Phrase]  # what happened and what should have; then, if it is known, the likely cause
    walked: Ints  # n×2: the mouse's own tile, and its tile after each right move
    lines: Ints  # the line of each right step: the start's push, and then one for each move
    stack: list[Tile]  # after the last right step, from the bottom up
    given: TraceStep | None  # the step that differs, or None if the trace has ended
    wanted: TraceStep | None  # the right one in its place, or None if the search has ended

    @property
    def ok(self) -> bool:
        return self.kind is None

    @property
    def given_stack(self) -> list[Tile]:
        """The program's stack after the step that differs. Its top may be outside the maze."""
        return _after(self.stack, self.given)

    @property
    def wanted_stack(self) -> list[Tile]:
        return _after(self.stack, self.wanted)


def judge_trace(level: Level, text: str) -> TraceVerdict:
    """`text` comes from `read_trace` or `decode_trace`."""
    maze, steps, stack = FlatMaze(level), trace_steps(level, text), list[Tile]()
    walked, lines, pops_in_a_row = packed(maze.start), packed(), 0
    line: int | None = None
    given: TraceStep | None = None
    wanted: TraceStep | None
    for wanted in _right_steps(level):
        line, given = next(steps, (None, None))
        if line is None or given not in (wanted, wanted._replace(tile=None)):
            break
        if wanted.is_push and wanted.tile:
            stack.append(wanted.tile)
        else:
            stack.pop()
        if lines and stack:
            walked.append(maze.cell(stack[-1]))
        lines.append(line)
        pops_in_a_row = 0 if wanted.is_push else pops_in_a_row + 1
    else:  # whatever follows the push of a cheese is passed over
        wanted, (line, given) = None, (None, None) if stack else next(steps, (None, None))

    tiles = maze.tiles(as_ints(walked))
    kind: TraceFault | None
    if line and given:
        kind, sentences = _Parting(level, line, given, wanted, stack, tiles, pops_in_a_row).explain()
    elif wanted and not lines:
        kind = TraceFault.NO_TRACE
        sentences = [say("It has no trace. Print “push row col” at each push, and “pop” at each pop.")]
    elif wanted:
        kind = TraceFault.TOO_SOON
        stops = say(
            "It stops after line {line}, but {reason}.", line=lines[-1], reason=_why(level, stack, wanted)
        )
        lost = say("If the program crashed, its last lines may be lost. Flush each line.")
        sentences = [stops, _double_pop() if pops_in_a_row and wanted.is_push else lost]
    else:
        kind = None
        sentences = [
            say("The trace is right: it is the depth-first search in the order {order}.", order=level.order)
        ]
    return TraceVerdict(kind, line, sentences, tiles, as_ints(lines), stack, given, wanted)


def _right_steps(level: Level) -> Iterator[TraceStep]:
    stack = [level.mouse]
    yield TraceStep(True, level.mouse)
    for tile in solve(level):
        if stack[-2:-1] == [tile]:
            yield TraceStep(False, stack.pop())
        else:
            stack.append(tile)
            yield TraceStep(True, tile)
    if not level.cheese_mask[stack[-1]]:
        yield TraceStep(False, level.mouse)


def _after(stack: list[Tile], step: TraceStep | None) -> list[Tile]:
    if not step:
        return stack
    return [*stack, step.tile] if step.is_push and step.tile else stack[:-1]


def _why(level: Level, stack: list[Tile], wanted: TraceStep) -> Phrase:
    """Why that is the right step, to follow "but"."""
    if wanted.is_push and wanted.tile:
        return say("{way} is open and not tried yet", way=Direction.between(stack[-1], wanted.tile).word)
    return say("{tile} has no direction left, and must be popped", tile=named(level, stack[-1]))


def _is_beside(tile: Tile, others: list[Tile]) -> bool:
    return any(way.beside(tile) in others for way in Direction)


_Explanation = tuple[TraceFault, list[Phrase]]


@dataclass(frozen=True, eq=False)
class _Parting:
    """The moment at which the program's step is not the right one."""

    level: Level
    line: int
    given: TraceStep
    wanted: TraceStep | None
    stack: list[Tile]
    walked: Ints
    pops_in_a_row: int  # just before it

    def explain(self) -> _Explanation:
        if not self.wanted:
            ended = say("the stack is empty, so the search is over")
            return TraceFault.TOO_LONG, [
                self._but(ended),
                say("Stop when the stack is empty: there is no route."),
            ]
        if not self.stack:
            return TraceFault.START, self._wrong_start()
        right = _why(self.level, self.stack, self.wanted)
        if self.given.is_push and self.given.tile:
            return self._wrong_push(self.given.tile, self.wanted, right)
        return self._wrong_pop(right)

    def _but(self, reason: Phrase) -> Phrase:
        tile = self.given.tile or (self.stack[-1] if self.stack else None)
        if not tile:
            return say("Line {line} pops, but {reason}.", line=self.line, reason=reason)
        name = named(self.level, tile)
        if self.given.is_push:
            return say("Line {line} pushes {tile}, but {reason}.", line=self.line, tile=name, reason=reason)
        return say("Line {line} pops {tile}, but {reason}.", line=self.line, tile=name, reason=reason)

    def _wrong_start(self) -> list[Phrase]:
        level, (row, col) = self.level, self.level.mouse
        first = self._but(
            say("the search begins by pushing the start, {tile}", tile=named(level, level.mouse))
        )
        if level.origin == 1 and self.given.tile == (row - 1, col - 1):
            return [first, say("It counts from 0, but this level counts from 1.")]
        if level.origin == 0 and self.given.tile == (row + 1, col + 1):
            return [first, say("It counts from 1, but this level counts from 0.")]
        if self.given.tile == (col, row) != level.mouse:
            return [first, say("Rows and columns are swapped; print the row first.")]
        return [first]

    def _wrong_push(self, tile: Tile, wanted: TraceStep, right: Phrase) -> _Explanation:
        level, top = self.level, self.stack[-1]
        if not level.contains(tile):
            return TraceFault.OUTSIDE, [
                self._but(say("that is outside the {rows}×{cols} maze", rows=level.rows, cols=level.cols)),
                say("A bounds check is missing, or off by one. Check the row and the column before a push."),
            ]
        if not level.is_open(tile):
            advice = say("Look at how it reads the walls, and how it tests for them.")
            return TraceFault.WALL, [self._but(say("that is a wall")), advice]
        if (self.walked == tile).all(axis=1).any():
            return TraceFault.MISSING_MARK, [
                self._but(say("the search has been there already")),
                say("A mark is missing. Mark each tile as it is pushed, the start too, and never unmark it."),
            ]
        if _is_beside(tile, [top]):
            first, second, third, last = (way.word for way in directions(level.order))
            order = say(
                "The order is wrong. At every tile, try {first}, then {second}, then {third}, then {last}.",
                first=first, second=second, third=third, last=last,
            )  # fmt: skip
            return TraceFault.ORDER, [self._but(right), order]
        if self.pops_in_a_row and _is_beside(tile, self.stack[:-1]):  # it took off more than it printed
            return TraceFault.DOUBLE_POP, [self._but(right), _double_pop()]
        if not wanted.is_push:
            advice = say("Pop a tile that has no direction left, before the next push.")
            return TraceFault.MISSING_POP, [self._but(right), advice]
        return TraceFault.JUMP, [
            self._but(say("that is not next to {tile}, the top of the stack", tile=named(level, top))),
            say("Push one neighbour at a time, and go on from it before trying the next."),
        ]

    def _wrong_pop(self, right: Phrase) -> _Explanation:
        top = self.stack[-1]
        if self.given.tile not in (None, top):
            first = self._but(say("the top of the stack is {tile}", tile=named(self.level, top)))
            if self.pops_in_a_row and self.given.tile in self.stack:  # it took off more than it printed
                return TraceFault.DOUBLE_POP, [first, _double_pop()]
            return TraceFault.WRONG_POP, [
                first,
                say("Print the tile that is taken off, before it is taken off."),
            ]
        if self.pops_in_a_row % 2:  # of two pops, only the second can be wrong
            return TraceFault.DOUBLE_POP, [self._but(right), _double_pop()]
        advice = say("Pop a tile only when all four of its directions have been tried.")
        return TraceFault.EARLY_POP, [self._but(right), advice]


def _double_pop() -> Phrase:
    return say("It may be popping twice. After one pop, try the new top's other directions.")
