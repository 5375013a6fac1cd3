"""Ways to find the cheese. A solver is a function from a Level to a Search."""

from importlib import import_module
from typing import NamedTuple

from mousegame.maze import Level, Rival
from mousegame.maze.cards import THREAD, read_cards, why_not_sure
from mousegame.maze.rivals import CARDS_SOLVER, CAST, rival_with
from mousegame.phrases import say
from mousegame.search.dfs import depth_first
from mousegame.search.record import Search

__all__ = ["SOLVERS", "Search", "built_in_names", "built_in_title", "rival_for", "search_with"]


class Solver(NamedTuple):
    title: str
    file: str  # in this folder; it is imported when the solver is first used
    function: str


SOLVERS = {
    "dfs": Solver(say("Depth-first"), "dfs", "depth_first"),
    "bfs": Solver(say("Breadth-first"), "bfs", "breadth_first"),
    "dijkstra": Solver(say("Dijkstra"), "dijkstra", "cheapest_first"),
    "astar": Solver(say("A*"), "astar", "a_star"),
    "wall": Solver(say("Wall follower"), "wall_follower", "follow_wall"),
}


def built_in_names() -> list[str]:
    return [*CAST | SOLVERS, CARDS_SOLVER + "LIST"]


def built_in_title(solver: str) -> str | None:
    """What to call one of SOLVERS, a rival or cards:LIST. None for anything else."""
    name = solver.lower()
    if name in SOLVERS:
        return SOLVERS[name].title
    if rival := rival_for(name):
        return rival.name
    return say("Your cards") if name.startswith(CARDS_SOLVER) else None


def rival_for(solver: str) -> Rival | None:
    """The rival that makes this solver's moves, if there is one."""
    name = solver.lower()
    if not name.startswith(CARDS_SOLVER):
        return CAST.get(name)
    cards = read_cards(name.removeprefix(CARDS_SOLVER))
    # With cards after its thread, a mouse in a sealed maze walks on where a rival stops.
    return None if why_not_sure(cards) or THREAD in cards[:-1] else rival_with(cards)


def search_with(level: Level, solver: str = "dfs") -> Search:
    if rival := rival_for(solver):
        return depth_first(level, rival)
    if solver.startswith(CARDS_SOLVER):
        from mousegame.search.card_mouse import run_cards

        return run_cards(level, read_cards(solver.removeprefix(CARDS_SOLVER)))[0]
    _, file, function = SOLVERS[solver]
    search: Search = getattr(import_module(f"{__name__}.{file}"), function)(level)
    return search
