"""The table of a worksheet, in which each push and pop of the stack has a row."""

from collections.abc import Callable
from itertools import accumulate
from xml.etree.ElementTree import Element

from mousegame.maze import Level, named
from mousegame.phrases import say
from mousegame.printing.maze import BLACK, PALE, RULE, Trace, add, write

ROW = 6.2  # millimetres: room for handwriting
_GAP, _TYPE = 3, 3.2
_BLOCKS = (2, 3, 4)  # side by side
_COLUMNS = {say("No."): 0.17, say("Push/pop"): 0.29, say("Tile"): 0.35, say("Depth"): 0.19}


def rows_in(height: float) -> int:
    return int(height / ROW + 0.01) - 1


def draw_table(
    page: Element, trace: Trace, level: Level, left: float, top: float, width: float, height: float,
    translate: Callable[[str], str],
) -> None:  # fmt: skip
    """It fills the area whatever the search needs, so that its length gives nothing away."""
    rows = rows_in(height)
    blocks = next((blocks for blocks in _BLOCKS if blocks * rows >= len(trace.steps)), _BLOCKS[-1])
    table = add(page, "g", id="table", text_anchor="middle")
    block_width = (width + _GAP) / blocks - _GAP
    for block in range(blocks):
        lines = [[translate(heading) for heading in _COLUMNS]]
        for move in range(block * rows, (block + 1) * rows):
            lines.append([str(move)])
            if move < len(trace.steps) and (trace.filled or move == 0):  # the first row is an example
                pushed, tile, size = trace.steps[move]
                lines[-1] += translate(say("push") if pushed else say("pop")), named(level, tile), str(size)
        _draw_block(table, lines, left + block * (block_width + _GAP), top, block_width)


def most_steps(height: float) -> int:
    return _BLOCKS[-1] * rows_in(height)


def _draw_block(table: Element, lines: list[list[str]], left: float, top: float, width: float) -> None:
    edges = [left + share * width for share in accumulate(_COLUMNS.values(), initial=0)]
    height = len(lines) * ROW
    add(table, "rect", x=left, y=top, width=width, height=ROW, fill=PALE)
    across = "".join(f"M{left:.2f} {top + row * ROW:.2f}h{width:.2f}" for row in range(1, len(lines)))
    down = "".join(f"M{edge:.2f} {top:.2f}v{height:.2f}" for edge in edges[1:-1])
    add(table, "path", d=across + down, stroke=RULE, stroke_width=0.15)
    add(table, "rect", x=left, y=top, width=width, height=height, fill="none", stroke=BLACK, stroke_width=0.3)
    for row, cells in enumerate(lines):
        line = add(table, "g")
        for words, start, stop in zip(cells, edges, edges[1:], strict=False):
            size = _TYPE if row else 0.8 * _TYPE
            write(line, words, (start + stop) / 2, top + (row + 0.5) * ROW, size, stop - start - 1)
