"""What to print or picture for each kind of level: its rules, and if they are asked for, its answers."""

from collections.abc import Callable

from mousegame.formats.route_file import NO_ROUTE
from mousegame.formats.sheet import Handout, StackStep, Trace
from mousegame.maze import Level, LevelError, Tile
from mousegame.phrases import say
from mousegame.search import Search, solve

MOST_WORKSHEET_SIDE = 61  # past this, no pencil can number a tile


def check_worksheet(level: Level) -> None:
    if max(level.rows, level.cols) > MOST_WORKSHEET_SIDE:
        raise LevelError(
            say(
                "a worksheet needs tiles large enough to write in: at most {most} a side, not {rows}×{cols}",
                most=MOST_WORKSHEET_SIDE, rows=level.rows, cols=level.cols,
            )
        )  # fmt: skip


def handout(level: Level, solution: bool, worksheet: bool, progress: Callable[[float], object]) -> Handout:
    if worksheet:
        check_worksheet(level)
    if not (solution or worksheet):
        return Handout(level, _rules(level))
    search = solve(level)
    trace = Trace(_stack_steps(search), filled=solution) if worksheet else None
    if not solution:
        return Handout(level, _rules(level), trace=trace)
    return Handout(level, _rules(level), (_outcome(search),), search.route, trace=trace)


def rival_search(level: Level, crates: tuple[Tile, ...]) -> Search:
    return solve(level)


def _rules(level: Level) -> tuple[str, ...]:
    rules = []
    if level.is_feast:
        cheeses = len(level.cheeses)
        rules.append(
            say(
                "Feast: be first to the most cheeses. {need} of {count} win.",
                need=cheeses // 2 + 1,
                count=cheeses,
            )
        )
    if level.has_mud:
        rules.append(say("A step into mud takes three times as long."))
    return tuple(rules)


def _outcome(search: Search) -> str:
    if not search.found:
        return NO_ROUTE
    return say(
        "Depth-first search: route {length:,}, moves {moves:,}.", length=search.length, moves=search.moves
    )


def _stack_steps(search: Search) -> list[StackStep]:
    """A push for each advance, and for each backtrack a pop of the tile that it leaves."""
    tiles = [search.maze.tile(cell) for cell in search.trail]
    steps, size = [], 0
    for move, pushed in enumerate(search.advances.tolist()):
        size += 1 if pushed else -1
        steps.append(StackStep(pushed, tiles[move if pushed else move - 1], size))
    return steps if search.found else [*steps, StackStep(False, tiles[0], 0)]
