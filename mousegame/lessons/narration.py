"""A search in words: its pseudocode, and a plain sentence for each thing that it does."""

from collections.abc import Callable
from typing import NamedTuple

from mousegame.formats.route_file import NO_ROUTE
from mousegame.maze import Direction, Tile, directions
from mousegame.phrases import say, tiles
from mousegame.search import Search
from mousegame.search.verify import Verdict

CAPITALISED = (say("Down"), say("Right"), say("Up"), say("Left"))


class Beat(NamedTuple):
    sentence: str
    line: int | None = None  # of the pseudocode
    direction: Direction | None = None
    refused: bool = False


class Script(NamedTuple):
    code: tuple[tuple[int, str], ...]  # (indent, words)
    tell: Callable[[Search, int], list[Beat]]
    found_line: int | None = None
    failed_line: int | None = None


def tile_at(search: Search, moment: int) -> Tile:
    return search.maze.tile(search.trail[moment])


def named(search: Search, tile: Tile) -> str:
    """In a sentence, "(2, 1)" is easier to pick out than a file's "2 1"."""
    return f"({tile[0] + search.level.origin}, {tile[1] + search.level.origin})"


def obstacle(search: Search, moment: int, direction: Direction) -> str | None:
    """Why depth-first search will not go this way now, if it will not."""
    ahead, way = direction.beside(tile_at(search, moment)), CAPITALISED[direction]
    if not search.level.contains(ahead):
        return say("{way} is outside the maze.", way=way)
    if search.level.walls[ahead]:
        return say("{way} is a wall.", way=way)
    if search.first_visit[search.maze.cell(ahead)] <= moment:
        return say("{way} is already marked.", way=way)
    return None


def untried_after(search: Search, tile: Tile, child: Tile) -> list[Direction]:
    """The directions that a stack entry has left, once it has led to `child`."""
    order = directions(search.level.order)
    return order[order.index(Direction.between(tile, child)) + 1 :]


def _tell_depth_first(search: Search, moment: int) -> list[Beat]:
    here = tile_at(search, moment)
    untried = directions(search.level.order)
    if not search.advances[moment]:
        untried = untried_after(search, here, tile_at(search, moment - 1))
    beats: list[Beat] = []
    for direction, following in zip(untried, [*untried[1:], None], strict=False):
        refusal = obstacle(search, moment, direction)
        if not refusal:
            push = say(
                "{way} is open. Push {tile} and step there.",
                way=CAPITALISED[direction],
                tile=named(search, direction.beside(here)),
            )
            return [*beats, Beat(push, 6, direction)]
        if following is not None:
            refusal = say("{refusal} Try {way}.", refusal=refusal, way=following.word)
        beats.append(Beat(refusal, 5, direction, refused=True))
    back = named(search, tile_at(search, moment + 1))
    return [
        *beats,
        Beat(
            say(
                "No direction is left. Pop {tile} and go back to {back}.", tile=named(search, here), back=back
            ),
            3,
        ),
    ]


def _tell_queue(search: Search, moment: int) -> list[Beat]:
    assert search.queue
    joined = search.queue.joined
    added = int(
        joined.searchsorted(joined.dtype.type(moment + 1), "right")
        - joined.searchsorted(joined.dtype.type(moment + 1))
    )
    tile = named(search, tile_at(search, moment))
    if not added:
        return [Beat(say("Take {tile} from the queue. It has no new neighbours.", tile=tile), 2)]
    return [
        Beat(say("Take {tile} from the queue, and add {tiles} next to it.", tile=tile, tiles=tiles(added)), 4)
    ]


def _tell_wall_follower(search: Search, moment: int) -> list[Beat]:
    direction = search.move(moment).direction
    turn = (direction - search.move(moment - 1).direction) % 4 if moment else 0
    sentence, line = (
        (say("Go straight on."), 2),
        (say("The way ahead is blocked. Turn left."), 3),
        (say("Every other way is blocked. Turn round."), 4),
        (say("There is an opening on the right. Turn into it."), 1),
    )[turn]
    return [Beat(sentence, line)]


def _tell_steps(search: Search, moment: int) -> list[Beat]:
    way, tile = search.move(moment).direction.word, named(search, tile_at(search, moment + 1))
    return [Beat(say("Step {way} to {tile}.", way=way, tile=tile))]


def _queue_script(take: str) -> Script:
    code = (
        (0, say("put the start in the queue")),
        (0, say("while the queue has tiles:")),
        (1, take),
        (1, say("if it is cheese: done")),
        (1, say("add its new neighbours")),
        (0, say("there is no route")),
    )
    return Script(code, _tell_queue, found_line=3, failed_line=5)


_SCRIPTS = {
    "dfs": Script(
        (
            (0, say("push and mark the start")),
            (0, say("while the stack has tiles:")),
            (1, say("if the top is cheese: done")),
            (1, say("if no direction is left: pop")),
            (1, say("else try the next direction:")),
            (2, say("wall or marked: skip it")),
            (2, say("open: push and mark it")),
            (0, say("there is no route")),
        ),
        _tell_depth_first,
        found_line=2,
        failed_line=7,
    ),
    "bfs": _queue_script(say("take the oldest")),
    "astar": _queue_script(say("take the least steps + guess")),
    "wall": Script(
        (
            (0, say("meet a wall; then, until cheese:")),
            (1, say("turn right if you can")),
            (1, say("else go straight on")),
            (1, say("else turn left")),
            (1, say("else turn round")),
            (1, say("if this all repeats: give up")),
        ),
        _tell_wall_follower,
        found_line=0,
        failed_line=5,
    ),
}


def script(search: Search) -> Script:
    """Any solver can be watched. One with no script of its own is told step by step."""
    return _SCRIPTS.get(search.solver) or Script((), _tell_queue if search.queue else _tell_steps)


def beats(search: Search, moment: int) -> list[Beat]:
    """What happens from this moment to the next. After the last move, how the search ended."""
    if moment < search.moves:
        return script(search).tell(search, moment)
    if search.length is not None:
        return [
            Beat(
                say("Cheese! The route is {length} long.", length=tiles(search.length)),
                script(search).found_line,
            )
        ]
    gave_up = say("It gave up. That does not show that there is no route.")
    return [Beat(gave_up if search.gave_up else NO_ROUTE, script(search).failed_line)]


def verdict_sentences(verdict: Verdict) -> list[str]:
    first, *others = verdict.sentences
    return [say("Line {line}: {cause}", line=verdict.line, cause=first) if verdict.line else first, *others]
