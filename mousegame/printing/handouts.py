"""What to print or picture of a level: its kind's rules, and if they are asked for, its answers."""

from dataclasses import replace

from mousegame.kinds import kind_of, searches_among
from mousegame.lessons.habits import crumb_rule, search_rule, small_print
from mousegame.maze import Level, LevelError, Thing
from mousegame.maze.rivals import DFS
from mousegame.phrases import say
from mousegame.printing import Handout, StackStep, Trace
from mousegame.progress import Progress
from mousegame.race.printout import Solution
from mousegame.search import Search
from mousegame.search.dfs import first_to_cheese
from mousegame.search.route_text import NO_ROUTE

MOST_WORKSHEET_SIDE = 61  # past this, no pencil can number a tile


def _has_room_to_write(level: Level) -> bool:
    return max(level.rows, level.cols) <= MOST_WORKSHEET_SIDE


def _check_worksheet(level: Level) -> None:
    if not _has_room_to_write(level):
        raise LevelError(
            say(
                "a worksheet needs tiles large enough to write in: at most {most} a side, not {rows}×{cols}",
                most=MOST_WORKSHEET_SIDE, rows=level.rows, cols=level.cols,
            )
        )  # fmt: skip


def handout(level: Level, solution: bool, worksheet: bool, progress: Progress) -> Handout:
    if worksheet:
        _check_worksheet(level)
    printout = kind_of(level).printout(level, solution, progress)
    is_pair, rules, notes = len(level.rivals) > 1, printout.rules(), []
    if worksheet or printout.states_rivals_rule or level.rivals != (DFS,):
        rules += (search_rule(level, rival) for rival in level.rivals)
        notes = small_print(level, *level.rivals)
    if Thing.CRUMB in level.supply:
        rules.append(crumb_rule(level))
    if level.has_mud:
        rules.append(say("A step into mud takes three times as long."))
    if is_pair:
        notes.append(say("The two start together, pass through each other and share no marks."))
    if is_pair and worksheet:
        rules.append(say("Trace the search of {name}.", name=level.rivals[0].name))
    sheet = Handout(level, tuple(rules), notes=tuple(notes), is_pencil_puzzle=printout.is_pencil_puzzle)
    if not (solution or worksheet):
        return sheet
    searches = searches_among(level, printout.things)
    first = first_to_cheese(searches)
    search = searches[0] if worksheet else first  # the one that is drawn
    if worksheet:
        sheet = replace(sheet, trace=Trace(_stack_steps(search), filled=solution))
    if not solution:
        return sheet

    if (worksheet or printout.is_pencil_puzzle) and _has_room_to_write(level):
        sheet = replace(sheet, visits=tuple(map(search.maze.tile, search.trail[search.advances])))
    answer = printout.solution(first) if search.found else Solution((NO_ROUTE,), search.route)
    if search.found and is_pair:
        answer = Solution((*answer.sentences, _compare(searches, search)), search.route, answer.best)
    if search.found and not worksheet:
        answer = printout.with_best_way(answer, search)
    return replace(
        sheet, answers=answer.sentences, route=answer.route, best=answer.best, things=printout.things,
        rival=search.rival or DFS,
    )  # fmt: skip


def _compare(pair: tuple[Search, ...], drawn: Search) -> str:
    other = next(search for search in pair if search is not drawn)
    assert drawn.rival and other.rival
    return say(
        "{name}, whose route is drawn, takes {moves:,} moves, and {other} takes {others:,}.",
        name=drawn.rival.name, moves=drawn.moves, other=other.rival.name, others=other.moves,
    )  # fmt: skip


def _stack_steps(search: Search) -> list[StackStep]:
    """A push for each advance, and for each backtrack a pop of the tile that it leaves."""
    tiles = [search.maze.tile(cell) for cell in search.trail]
    steps, size = [], 0
    for move, pushed in enumerate(search.advances.tolist()):
        size += 1 if pushed else -1
        steps.append(StackStep(pushed, tiles[move if pushed else move - 1], size))
    return steps if search.found else [*steps, StackStep(False, tiles[0], 0)]
