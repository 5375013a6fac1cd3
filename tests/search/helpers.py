"""Small mazes, and the classic programs in their plainest form to check answers against."""

import random
from dataclasses import replace
from itertools import pairwise

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from mousegame import Level, generate
from mousegame.maze import ORDERS
from mousegame.maze.cards import STEPS as CARD_STEPS
from mousegame.maze.cards import THREAD, Card
from mousegame.maze.rivals import CAST, rival_with

STEPS = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}


def seeded(examples):
    return settings(derandomize=True, deadline=None, database=None, max_examples=examples)


def drawn(picture, **fields):
    """A level from rows parted by spaces: # wall, ~ mud, M mouse, C cheese."""
    grid = np.array([list(row) for row in picture.split()])
    mouse, cheeses = tuple(np.argwhere(grid == "M")[0]), tuple(np.argwhere(grid == "C"))
    return Level(grid == "#", mouse, cheeses, **{"mud": grid == "~", **fields})


def room(rows, cols, **fields):
    """No walls, corner to corner."""
    return Level(np.zeros((rows, cols), dtype=bool), (0, 0), ((rows - 1, cols - 1),), **fields)


@st.composite
def levels(draw, side=9):
    """Strewn walls, or corridors with some loops; one to four cheeses anywhere; any order."""
    chance = random.Random(draw(st.integers(0, 2**32)))
    rows, cols = (max(chance.randint(1, side), chance.randint(1, side)) for _ in range(2))
    if min(rows, cols) >= 5 and chance.random() < 0.5:
        loops = chance.choice([0, 0.2, 0.5])
        walls = generate(rows, cols, "backtracker", chance.randrange(9999), loops).walls.copy()
    else:
        density = chance.choice([0, 0.1, 0.2, 0.3, 0.45])
        walls = np.array([[chance.random() < density for _ in range(cols)] for _ in range(rows)])
    tiles = [(chance.randrange(rows), chance.randrange(cols)) for _ in range(chance.choice([2, 2, 3, 5]))]
    for tile in tiles:
        walls[tile] = False
    return Level(walls, tiles[0], tuple(tiles[1:]), chance.choice(ORDERS))


@st.composite
def muddy_levels(draw, side=9):
    """Any of `levels`, with mud strewn anywhere, under the mouse and the cheeses too."""
    level = draw(levels(side))
    chance = np.random.default_rng(draw(st.integers(0, 2**32)))
    return replace(level, mud=chance.random(level.walls.shape) < chance.choice([0, 0.15, 0.4, 0.8]))


def pairs(tiles):
    return [(row, col) for row, col in np.asarray(tiles).tolist()]


def trail_of(search):
    return pairs(search.maze.tiles(search.trail))


def open_neighbours(level, tile):
    for letter in level.order:
        row, col = tile[0] + STEPS[letter][0], tile[1] + STEPS[letter][1]
        if 0 <= row < level.rows and 0 <= col < level.cols and not level.walls[row, col]:
            yield row, col


def recursive_search(level):
    """The route, and every tile that the mouse stands on in turn."""
    marked, walk = set(), [level.mouse]

    def visit(tile):
        marked.add(tile)
        if tile in level.cheeses:
            return [tile]
        for near in open_neighbours(level, tile):
            if near not in marked:
                walk.append(near)
                if rest := visit(near):
                    return [tile, *rest]
                walk.append(tile)
        return []

    return visit(level.mouse), walk


def brute_routes(level, so_far=None):
    so_far = so_far or [level.mouse]
    if so_far[-1] in level.cheeses:
        yield so_far
        return
    for near in open_neighbours(level, so_far[-1]):
        if near not in so_far:
            yield from brute_routes(level, [*so_far, near])


def steps_from(level, sources):
    steps, queue = dict.fromkeys(sources, 0), list(sources)
    for tile in queue:
        for near in open_neighbours(level, tile):
            if near not in steps:
                steps[near] = steps[tile] + 1
                queue.append(near)
    return steps


def costs_by_relaxing(level, source):
    costs, waiting = {source: 0}, [source]
    for tile in waiting:
        for near in open_neighbours(level, tile):
            cost = costs[tile] + (3 if level.mud[near] else 1)
            if cost < costs.get(near, cost + 1):
                costs[near] = cost
                waiting.append(near)
    return costs


def shortest_length(level):
    return steps_from(level, level.cheeses).get(level.mouse)


def is_walk(level, tiles):
    steps = pairwise(tiles)
    return tiles[0] == level.mouse and all(after in open_neighbours(level, before) for before, after in steps)


def is_route(level, tiles):
    eaten = [tile for tile in tiles if tile in level.cheeses]
    return is_walk(level, tiles) and len(set(tiles)) == len(tiles) and eaten == tiles[-1:]


def any_rival(chance):
    """One of the cast, or a random sure list."""
    if chance.random() < 0.7:
        return chance.choice(list(CAST.values()))
    steps = [*chance.sample(CARD_STEPS, chance.randint(1, 4)), "any"]
    return rival_with([*(Card(step, new=True) for step in steps), THREAD])
