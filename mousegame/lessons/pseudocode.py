"""Each built-in solver in a few lines, for Watch to point at."""

from typing import NamedTuple

from mousegame.phrases import say


class Pseudocode(NamedTuple):
    lines: tuple[tuple[int, str], ...] = ()  # (indent, words)
    found_line: int | None = None
    failed_line: int | None = None


def _with_stack(at_cheese: str) -> Pseudocode:
    lines = (
        (0, say("push and mark the start")),
        (0, say("while the stack has tiles:")),
        (1, at_cheese),
        (1, say("if no direction is left: pop")),
        (1, say("else try the next direction:")),
        (2, say("wall or marked: skip it")),
        (2, say("open: push and mark it")),
        (0, say("there is no route")),
    )
    return Pseudocode(lines, found_line=2, failed_line=7)


def _with_queue(take: str, price: str, *notes: str) -> Pseudocode:
    lines = (
        (0, say("put the start in the queue")),
        (0, say("while the queue has tiles:")),
        (1, take),
        (1, say("if it is cheese: done")),
        (1, say("add its new neighbours")),
        (2, price),
        (0, say("there is no route")),
        *((0, note) for note in notes),
    )
    return Pseudocode(lines, found_line=3, failed_line=6)


_WALL_FOLLOWER = (
    (0, say("meet a wall; then, until cheese:")),
    (1, say("turn right if you can")),
    (1, say("else go straight on")),
    (1, say("else turn left")),
    (1, say("else turn round")),
    (1, say("if this all repeats: give up")),
)


def pseudocode(solver: str, muddy: bool, feasting: bool) -> Pseudocode:
    """It has no lines for somebody's own solver."""
    match solver:
        case "dfs":
            return _with_stack(
                say("if the top is cheese: eat it") if feasting else say("if the top is cheese: done")
            )
        case "bfs":
            return _with_queue(
                say("take the oldest"), say("at steps + 1, even in mud") if muddy else say("at steps + 1")
            )
        case "dijkstra":
            return _with_queue(say("take the cheapest"), say("at cost + 1, or + 3 in mud"))
        case "astar":
            price = say("at g + 1, or + 3 in mud") if muddy else say("at g + 1")
            return _with_queue(say("take the least f = g + h"), price, say("# g: cost so far, h: a guess"))
        case "wall":
            return Pseudocode(_WALL_FOLLOWER, found_line=0, failed_line=5)
    return Pseudocode()
