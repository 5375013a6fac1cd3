"""Which search a program runs, when its routes are valid but not the ones asked for."""

from dataclasses import replace

from mousegame.maze import ORDERS, Ints, Level, Tile, directions
from mousegame.search.bfs import breadth_first
from mousegame.verify.orders import orders_that_find

_SMALL = 400  # tiles; a larger maze is not searched 24 times over


def why_not_depth_first(routes: list[tuple[Level, Ints]]) -> str:
    asked = routes[0][0].order
    if orders := _orders(routes):
        advice = f"It tries the directions in the order {_spelt(orders[0])}; "
        advice += f"the order asked for is {_spelt(asked)}."
        if asked[::-1] in orders:
            advice += " If it pushes all the neighbours at once, the last one pushed is the first one tried."
        return advice
    if all(len(route) == len(breadth_first(level).route) for level, route in routes):
        return (
            "It finds a shortest route, as breadth-first search does with a queue. The stack's route was "
            "asked for: follow one direction as far as it goes, and turn back only at a dead end."
        )
    small = [(level, route.tolist()) for level, route in routes if level.walls.size <= _SMALL]
    if small and any(
        all(list(map(list, push_all(replace(level, order=order)))) == route for level, route in small)
        for order in ORDERS
    ):
        return (
            "It pushes all the neighbours at once, and marks them as it does. Push one neighbour at a time, "
            "and keep with each tile on the stack the next direction to try."
        )
    return (
        "Its routes are valid, but not the depth-first search's. At every tile, start again from the first "
        f"direction of {_spelt(asked)}."
    )


def why_not_shortest(routes: list[tuple[Level, Ints]]) -> str:
    search = (
        "It takes the first route that depth-first search finds" if _orders(routes) else "It takes detours"
    )
    return f"{search}, but a shortest route was asked for. Breadth-first search, with a queue, finds one."


def push_all(level: Level) -> list[Tile]:
    """The route of breadth-first search's code with a stack in place of the queue."""
    stack, came_from = [level.mouse], {level.mouse: level.mouse}
    while stack:
        route = [stack.pop()]
        if level.cheese_mask[route[0]]:
            while route[-1] != level.mouse:
                route.append(came_from[route[-1]])
            return route[::-1]
        fresh = [tile for tile in level.neighbours(route[0]) if tile not in came_from]
        came_from |= dict.fromkeys(fresh, route[0])
        stack += fresh
    return []


def _orders(routes: list[tuple[Level, Ints]]) -> list[str]:
    """Those under which depth-first search gives every one of the routes."""
    return sorted(set(ORDERS).intersection(*(orders_that_find(level, route) for level, route in routes)))


def _spelt(order: str) -> str:
    return f"{', '.join(direction.word for direction in directions(order))} ({order})"
